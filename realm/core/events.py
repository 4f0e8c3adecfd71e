"""What the rules report. The shell writes the sentences."""

from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import define

from realm.core.stored import plain

__all__ = ["Event", "Revealing", "event"]

_DEFINING = RLock()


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


def _deferred(cls: Any) -> Any:
    """`attrs.define`, put off until the first use: the first prompt needs few of the events."""
    pending = _Pending(cls)

    def first_init(self: Event, *args: Any, **kwargs: Any) -> None:
        pending.define().__init__(self, *args, **kwargs)

    cls.__attrs_attrs__, cls.__init__ = pending, first_init
    return cls


class _Pending:
    """Stands for the fields of an event class, until attrs puts the real ones in its place."""

    def __init__(self, cls: type) -> None:
        self._cls = cls

    def define(self) -> Any:
        with _DEFINING:
            if vars(self._cls)["__attrs_attrs__"] is self:
                # Without slots, attrs completes the class and does not make another.
                define(self._cls, slots=False, init=True, repr=False, eq=False)
        return self._cls

    def __get__(self, *_: object) -> Any:
        return self.define().__attrs_attrs__


if TYPE_CHECKING:
    # Type checkers know an attrs class only by its decorator.
    from attrs import define as event
else:
    event = _deferred
