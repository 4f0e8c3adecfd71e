"""What meetings with monsters report."""

from attrs import define

from realm.core.events import Event


@define(repr=False, eq=False)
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


@define(repr=False, eq=False)
class Lured(Event):
    """`into` holds a trap, or the other prowlers. `left` are those who live through it."""

    type = "lure"
    clearing: str
    into: tuple[str, ...]
    left: tuple[str, ...]


@define(repr=False, eq=False)
class Routed(Event):
    type = "rout"
    rout: str
    foes: tuple[str, ...]


@define(repr=False, eq=False)
class Defeated(Event):
    """`revived` says that the others won or got away, so that the defeat took nothing."""

    type = "defeat"
    heroes: tuple[str, ...]
    defeat: str
    foes: tuple[str, ...]
    revived: bool
