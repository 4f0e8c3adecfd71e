"""What a story reports."""

from realm.adventure.rules.context import Roles
from realm.core.events import Event, Revealing, event


@event
class SceneOpened(Revealing):
    """`lines` numbers those of its text that are told, and `earlier` counts its past openings."""

    type = "scene"
    scene: str
    hero: str
    lines: tuple[int, ...]
    earlier: int
    roles: Roles


@event
class EndingReached(Revealing):
    type = "ending"
    ending: str


@event
class Counted(Event):
    """A shown counter changed by `amount`, to `value`."""

    type = "count"
    hero: str
    counter: str
    amount: int
    value: int


@event
class Rolled(Revealing):
    type = "rolled"
    roll: str
    result: int


@event
class Surprised(Revealing):
    """Something has happened that the player could not foresee, and may not undo."""

    type = "surprise"


@event
class DealBiased(Event):
    """Cards are kept away for some days or, with none, lured."""

    type = "bias"
    cards: str
    days: int | None
