"""What meetings with monsters report."""

from realm.core.events import Event, event


@event
class Tried(Event):
    type = "try"
    hero: str
    approach: str
    foes: tuple[str, ...]
    chance: int
    # None for a capture, which is settled once the fight is won.
    success: bool | None

    def reveals(self) -> bool:
        return self.success is not None and self.chance < 100


@event
class Lured(Event):
    """`into` holds a trap, or the other prowlers. `left` are those who live through it."""

    type = "lure"
    clearing: str
    into: tuple[str, ...]
    left: tuple[str, ...]


@event
class Routed(Event):
    type = "rout"
    rout: str
    foes: tuple[str, ...]


@event
class Defeated(Event):
    """`revived` says that the others won or got away, so that the defeat took nothing."""

    type = "defeat"
    heroes: tuple[str, ...]
    defeat: str
    foes: tuple[str, ...]
    revived: bool
