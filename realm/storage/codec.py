"""The one writer, for packs, saves and the cache. `strict` reads what it writes.

It runs before the first prompt and after every move, so it builds no converter.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from realm.core.records import frozen
from realm.core.stored import plain
from realm.storage.phrases import WRITERS
from realm.storage.shapes import TAG, fields_of, is_tagged
from realm.world.land import Land
from realm.world.pieces import Clearing, Path, Tile


@frozen
class Pieces:
    """What is stored of a `Land`. Its graph is laid again from them."""

    tiles: tuple[Tile, ...]
    clearings: tuple[Clearing, ...]
    paths: tuple[Path, ...]


def one_level(value: Any) -> Any:
    """A phrase's text, or a record's fields by key. The fields are left as they are."""
    cls: type = type(value)
    return _writer(cls)(value)


def stored(value: Any) -> Any:
    """A value as JSON data."""
    return plain(value, one_level)


def as_written(value: Any) -> Any:
    """A model value as a pack would write it, without the fields that are at their defaults."""
    return plain(value, _without_defaults)


def to_json(value: Any) -> bytes:
    return _ENCODER.encode(value).encode()


@cache
def _writer(cls: type) -> Callable[[Any], Any]:
    if cls in WRITERS:
        return WRITERS[cls]
    fields = fields_of(Pieces if cls is Land else cls)
    names = [(TAG, TAG)] if is_tagged(cls) else []
    names += [(key, field.attribute.name) for key, field in fields.items()]
    return lambda value: {key: getattr(value, name) for key, name in names}


@cache
def _defaults(cls: type) -> dict[str, Any]:
    return {key: field.default for key, field in fields_of(cls).items()}


def _without_defaults(value: Any) -> Any:
    cls: type = type(value)
    written = one_level(value)
    if cls in WRITERS:
        return written
    defaults = _defaults(cls)
    return {key: part for key, part in written.items() if part != defaults[key]}


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=one_level)
