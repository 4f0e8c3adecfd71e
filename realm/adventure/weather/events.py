"""What the sky and the calendar report."""

from realm.core.events import Event, Revealing, event


@event
class Foretold(Revealing):
    type = "weather"
    today: str
    ahead: tuple[str, ...]
    changed: bool


@event
class SeasonBegan(Event):
    type = "season"
    season: str


@event
class FeastBegan(Event):
    type = "feast"
    season: str


@event
class Excused(Event):
    """The weather has lengthened the way to a quest, and its time has been stretched to match."""

    type = "quest_extended"
    quest: str
    last_day: int
