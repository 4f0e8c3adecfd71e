"""What the rules report. The shell writes the sentences."""

from typing import TYPE_CHECKING, Any, ClassVar

from realm.core.records import deferred
from realm.core.stored import plain

__all__ = ["Event", "Revealing", "event"]


class Event:
    """Base of what `Game.apply` returns. Each is declared with `@event`."""

    __slots__ = ()
    type: ClassVar[str]

    # Written once here: generating these two for each event slows the start-up.
    def __repr__(self) -> str:
        return f"{self.__class__.__name__}({plain(self)})"

    def __eq__(self, other: object) -> bool:
        return other.__class__ is self.__class__ and plain(other) == plain(self)

    def reveals(self) -> bool:
        """Whether this showed a hidden card or a roll, which `undo` may not pass."""
        return False

    def seen_by(self, seat: int) -> "Event | None":
        """This event as one seat may know it: whole, with secrets blanked, or not at all."""
        return self

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **plain(self)}


class Revealing(Event):
    __slots__ = ()

    def reveals(self) -> bool:
        return True


if TYPE_CHECKING:
    # Type checkers know an attrs class only by its decorator.
    from attrs import define as event
else:
    event = deferred
