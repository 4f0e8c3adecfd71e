"""What the land reports."""

from attrs import define

from realm.core.events import Event, Revealing


@define(repr=False, eq=False)
class Crossed(Event):
    """A path took its toll."""

    type = "crossing"
    hero: str
    kind: str
    forced: bool


@define(repr=False, eq=False)
class Glimpsed(Revealing):
    type = "glimpse"
    clearing: str
    edge: str
    text: str


@define(repr=False, eq=False)
class Looked(Event):
    type = "look"
    hero: str
    name: str
    text: str
    # Whether looking did something, which the player could not have known.
    acted: bool

    def reveals(self) -> bool:
        return self.acted


@define(repr=False, eq=False)
class SitePrinted(Event):
    """A site has come onto the map with its region."""

    type = "landmark"
    card: str
    clearing: str
