"""Attrs objects as JSON data, and what a state's annotations can say to the codec."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from attrs import fields, has

STATE_OF_GAME = object()
# The state of the game that the record's field `game` names in the registry.
GameState = Annotated[Any, STATE_OF_GAME]


def fields_by_key(value: Any) -> dict[str, Any]:
    """A field such as `class_` loses its underscore."""
    cls: type = type(value)
    return {key: getattr(value, name) for key, name in _keys(cls)}


def plain(value: Any, record: Callable[[Any], Any] = fields_by_key) -> Any:
    """JSON data. `record` says how one attrs object is written, leaving its parts to this walk."""
    cls = type(value)
    if cls is str or cls is int or value is None:
        return value
    if isinstance(value, list | tuple):
        return [plain(part, record) for part in value]
    if isinstance(value, dict):
        return {key: plain(part, record) for key, part in value.items()}
    return plain(record(value), record) if has(cls) else value


@cache
def _keys(cls: type) -> list[tuple[str, str]]:
    return [(field.name.rstrip("_"), field.name) for field in fields(cls)]
