"""Content as JSON data, for a save or the cache to hold. The order of keys matters."""

from collections.abc import Callable
from functools import cache
from typing import Any, Union

import attrs

from realm.model.content import Content
from realm.storage.phrases import PARSERS, WRITERS
from realm.storage.shapes import ENTRY_CLASSES, Shape, fields_of

_DATA = f"{__name__}.data"


@cache
def _defaults(cls: type) -> list[tuple[str, str, Any]]:
    return [(key, field.attribute.name, field.default) for key, field in fields_of(cls).items()]


def as_written(value: Any) -> Any:
    """A model value as a pack would write it, without the fields that are at their defaults."""
    cls: type = type(value)
    if cls is str or cls is int or cls is bool or value is None:
        return value
    if cls is tuple:
        return [as_written(item) for item in value]
    if cls is dict:
        return {key: as_written(item) for key, item in value.items()}
    if cls in WRITERS:
        return WRITERS[cls](value)
    return {
        key: as_written(item)
        for key, name, default in _defaults(cls)
        if (item := getattr(value, name)) != default
    }


def content_to_data(content: Content) -> dict[str, Any]:
    """The data may be shared: do not change it."""
    data: dict[str, Any] = content.memo.get(_DATA) or as_written(content)
    return data


def restored(data: dict[str, Any]) -> Content:
    """The inverse of `content_to_data`. It checks nothing, so it is not for anybody's files."""
    content: Content = _record(Content)(data)
    content.memo[_DATA] = data
    return content


def _restorer(annotation: Any) -> Callable[[Any], Any] | None:
    """What turns written data into a value of this type; None if the two are the same."""
    origin, args, _ = Shape.of(annotation)
    if origin in PARSERS:
        return _phrase(origin)
    if origin is tuple:
        item = _restorer(args[0])
        return tuple if item is None else lambda items: tuple(map(item, items))
    if origin is dict:
        if args[1] in ENTRY_CLASSES.values():
            entry = _record(args[1])
            return lambda table: {key: entry(each, id=key) for key, each in table.items()}
        inner = _restorer(args[1])
        return inner and (lambda table: {key: inner(each) for key, each in table.items()})
    if origin is Union:
        arm = next(filter(None, map(_restorer, args)), None)
        return arm and (lambda value: value if value is None or type(value) is int else arm(value))
    return _record(origin) if attrs.has(origin) else None


@cache
def _phrase(cls: type) -> Callable[[str], Any]:
    return cache(PARSERS[cls])


@cache
def _record(cls: type) -> Callable[..., Any]:
    fields = {
        key: (f.attribute.alias or key, _restorer(f.type)) for key, f in fields_of(cls).items()
    }

    def restore(table: dict[str, Any], **given: Any) -> Any:
        for key, value in table.items():
            name, inner = fields[key]
            given[name] = inner(value) if inner else value
        return cls(**given)

    return restore
