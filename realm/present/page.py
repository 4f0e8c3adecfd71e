"""A page: all that a front end needs to draw one screen, and the same as JSON data."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, get_args

from realm.core.moves import Move
from realm.present.blocks import Block
from realm.present.map_block import Point
from realm.present.text import Text, spans, spoken


class Action(NamedTuple):
    """Something to send back. `detail` gives its price, its odds or its result."""

    command: Move
    label: str
    detail: Text = ""
    # Why it cannot be taken now.
    closed: str | None = None
    # Whether to put it first: a terminal numbers these in order, the closed ones too.
    first: bool = False
    # Whether it is safe enough for Enter alone to take.
    default: bool = False
    # What a keyboard is shown in place of the command, if that names a thing only by its id.
    typed: str = ""
    # The price of a ware that is closed only for want of it.
    price: str = ""

    def line(self) -> str:
        return self.typed or str(self.command)


class Page(NamedTuple):
    title: str
    blocks: Sequence[Block] = ()
    actions: Sequence[Action] = ()
    # How the game stands, in a few parts of which the first matter most.
    status: Sequence[Text] = ()
    # Who or what is being asked, if that needs saying.
    asking: str = ""

    def numbered(self) -> list[Action]:
        return [action for action in self.actions if action.first]

    def default(self) -> Action | None:
        return next((action for action in self.actions if action.default), None)


def as_data(part: Any, shape: Any = None) -> Any:
    """JSON data. A move is its text, and a `Text` its bare words with their spans."""
    if shape is Text:
        parts = [{"role": role, "text": text} for role, text in spans(part)]
        return {"text": spoken(part), "spans": parts}
    if isinstance(part, Move):
        return str(part)
    if not isinstance(part, (list, tuple)):
        return part
    if hasattr(part, "_fields"):
        data = {"kind": type(part).__name__.lower()} if isinstance(part, Block) else {}
        for (name, inner), value in zip(_fields(type(part)), part, strict=True):
            data[name] = value if inner in _PLAIN else as_data(value, inner)
        return data
    if shape is _LINE:
        return list(map(list, part))
    inner = _item(shape)
    return [as_data(each, inner) for each in part]


# A large map has tens of thousands of values, so each annotation is read only once.
_PLAIN = (str, int, bool)
_LINE = Sequence[Point]


def _own(shape: Any) -> Any:
    """The one object among those equal to it that `as_data` looks for."""
    return next((known for known in (Text, _LINE) if shape == known), shape)


@cache
def _fields(record: type) -> list[tuple[str, Any]]:
    return [(name, _own(shape)) for name, shape in record.__annotations__.items()]


@cache
def _item(shape: Any) -> Any:
    return _own(next(iter(get_args(shape)), None))
