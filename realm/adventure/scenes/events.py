"""What a story reports."""

from attrs import define

from realm.adventure.rules.context import Roles
from realm.core.events import Event, Revealing


@define(repr=False, eq=False)
class SceneOpened(Revealing):
    """`lines` numbers those of its text that are told, and `earlier` counts its past openings."""

    type = "scene"
    scene: str
    hero: str
    lines: tuple[int, ...]
    earlier: int
    roles: Roles


@define(repr=False, eq=False)
class EndingReached(Revealing):
    type = "ending"
    ending: str


@define(repr=False, eq=False)
class Counted(Event):
    """A shown counter changed by `amount`, to `value`."""

    type = "count"
    hero: str
    counter: str
    amount: int
    value: int


@define(repr=False, eq=False)
class Rolled(Revealing):
    type = "rolled"
    roll: str
    result: int


@define(repr=False, eq=False)
class Surprised(Revealing):
    """Something has happened that the player could not foresee, and may not undo."""

    type = "surprise"


@define(repr=False, eq=False)
class DealBiased(Event):
    """Cards are kept away for some days or, with none, lured."""

    type = "bias"
    cards: str
    days: int | None
