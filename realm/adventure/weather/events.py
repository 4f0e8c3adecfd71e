"""What the sky and the calendar report."""

from attrs import define

from realm.core.events import Event, Revealing


@define(repr=False, eq=False)
class Foretold(Revealing):
    type = "weather"
    today: str
    ahead: tuple[str, ...]
    changed: bool


@define(repr=False, eq=False)
class SeasonBegan(Event):
    type = "season"
    season: str


@define(repr=False, eq=False)
class FeastBegan(Event):
    type = "feast"
    season: str


@define(repr=False, eq=False)
class Excused(Event):
    """The weather has lengthened the way to a quest, and its time has been stretched to match."""

    type = "quest_extended"
    quest: str
    last_day: int
