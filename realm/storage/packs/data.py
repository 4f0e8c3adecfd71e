"""Content as JSON, for a save or the cache to hold. The order of keys matters."""

import json
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, Union

import attrs

from realm.model.content import ENTRY_CLASSES, KINDS, Content
from realm.storage.codec import as_written, to_json
from realm.storage.phrases import PARSERS
from realm.storage.shapes import Shape, fields_of

_LINES = f"{__name__}.lines"


def content_to_data(content: Content) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(content_json(content))
    return data


def content_json(content: Content) -> bytes:
    return b"{%s}" % content_lines(content).replace(b"\n", b",")


def content_lines(content: Content) -> bytes:
    """A line `"kind":{...}` for each table, so that one can be read without the others."""
    if _LINES not in content.memo:
        tables = as_written(content).items()
        content.memo[_LINES] = b"\n".join(to_json({key: table})[1:-1] for key, table in tables)
    lines: bytes = content.memo[_LINES]
    return lines


class CachedContent(Content):
    """Content that restores each table when it is first asked for."""

    def restore(self, key: str) -> Any:
        field, start = fields_of(Content)[key], b'"%s":' % key.encode()
        for line in self._lines:
            if line.startswith(start):
                restorer = _restorer(field.type)
                assert restorer
                return restorer(json.loads(line[len(start) :]))
        return field.default

    @cached_property
    def _lines(self) -> list[bytes]:
        return content_lines(self).split(b"\n")


def _when_asked(key: str) -> None:
    table = cached_property(lambda content: content.restore(key))
    table.__set_name__(CachedContent, key)
    setattr(CachedContent, key, table)


for _key in ("packs", "settings", *KINDS):
    _when_asked(_key)


def restored(lines: bytes) -> Content:
    """The inverse of `content_lines`. It checks nothing, so it is not for anybody's files."""
    content = object.__new__(CachedContent)
    object.__setattr__(content, "memo", {_LINES: lines})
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
        plain = {type(None), int} | ({str} & {Shape.of(arg).origin for arg in args})
        return arm and (lambda value: value if type(value) in plain else arm(value))
    return _record(origin) if attrs.has(origin) else None


@cache
def _phrase(cls: type) -> Callable[[str], Any]:
    return cache(PARSERS[cls])


@cache
def _record(cls: type) -> Callable[..., Any]:
    # Only for the keys that are met, as most fields are left at their defaults.
    @cache
    def field_at(key: str) -> tuple[str, Callable[[Any], Any] | None]:
        field = fields_of(cls)[key]
        return field.attribute.alias or key, _restorer(field.type)

    def restore(table: dict[str, Any], **given: Any) -> Any:
        for key, value in table.items():
            name, inner = field_at(key)
            given[name] = inner(value) if inner else value
        return cls(**given)

    return restore
