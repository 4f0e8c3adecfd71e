"""What the land reports."""

from realm.core.events import Event, Revealing, event


@event
class Crossed(Event):
    """A path took its toll."""

    type = "crossing"
    hero: str
    kind: str
    forced: bool


@event
class Glimpsed(Revealing):
    type = "glimpse"
    clearing: str
    edge: str
    text: str


@event
class Looked(Event):
    type = "look"
    hero: str
    name: str
    text: str
    # Whether looking did something, which the player could not have known.
    acted: bool

    def reveals(self) -> bool:
        return self.acted


@event
class SitePrinted(Event):
    """A site has come onto the map with its region."""

    type = "landmark"
    card: str
    clearing: str
