"""Content as JSON, for a save or the cache to hold. The order of keys matters."""

import json
from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any, Union

from realm.core.records import declared, default_of, hint_of, is_record
from realm.model.content import ENTRY_CLASSES, KINDS, Content, derived
from realm.storage.codec import as_written, to_json
from realm.storage.phrases import PARSERS
from realm.storage.shapes import Shape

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
        lines, name = content_lines(self), b'"%s":' % key.encode()
        for start, end in self._spans:
            if lines.startswith(name, start):
                data = json.loads(lines[start + len(name) : end])
                if key in ENTRY_CLASSES:
                    return _entries(ENTRY_CLASSES[key], data, late_keys(self)[key])
                return _restored(Content, key, data)
        return default_of(Content, key)

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        """Where each line starts and ends. To split them would keep a second copy."""
        lines, spans, start = content_lines(self), [], 0
        while (end := lines.find(b"\n", start)) >= 0:
            spans.append((start, end))
            start = end + 1
        return [*spans, (start, len(lines))]


def _when_asked(cls: type, name: str, restore: Callable[[Any], Any]) -> None:
    attribute = cached_property(restore)
    attribute.__set_name__(cls, name)
    setattr(cls, name, attribute)


for _key in ("packs", "settings", *KINDS):
    _when_asked(CachedContent, _key, partial(CachedContent.restore, key=_key))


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
        inner = _restorer(args[1])
        return inner and (lambda table: {key: inner(each) for key, each in table.items()})
    if origin is Union:
        arm = next(filter(None, map(_restorer, args)), None)
        plain = {type(None), int} | ({str} & {Shape.of(arg).origin for arg in args})
        return arm and (lambda value: value if type(value) in plain else arm(value))
    return _record(origin) if is_record(origin) else None


@cache
def _phrase(cls: type) -> Callable[[str], Any]:
    return cache(PARSERS[cls])


def _record(cls: type) -> Callable[..., Any]:
    """No `__init__` is called, since to compile one for each class takes longer than the rest."""

    def restore(table: dict[str, Any], **given: Any) -> Any:
        values = _defaults(cls) | given
        for key, value in table.items():
            name, inner = _field_at(cls, key)
            values[name] = inner(value) if inner else value
        if hasattr(cls, "__slots__"):
            return cls(**values)
        record: Any = object.__new__(cls)
        object.__setattr__(record, "__dict__", values)
        return record

    return restore


def _name(cls: type, key: str) -> str:
    return key if key in declared(cls) else f"{key}_"


@cache
def _field_at(cls: type, key: str) -> tuple[str, Callable[[Any], Any] | None]:
    """Only for the keys that are met, as most fields are left at their defaults."""
    name = _name(cls, key)
    return name, _restorer(hint_of(cls, name))


def _restored(cls: type, key: str, value: Any) -> Any:
    _, restorer = _field_at(cls, key)
    return restorer(value) if restorer else value


@derived
def late_keys(content: Content) -> dict[str, list[str]]:
    """By kind, the fields that are more than a copy of what is written."""
    return {kind: _late_in(cls) for kind, cls in ENTRY_CLASSES.items()}


def _late_in(cls: type) -> list[str]:
    keys = (name.rstrip("_") for name in declared(cls))
    return [key for key in keys if _field_at(cls, key) != (key, None)]


def _entries(cls: type, tables: dict[str, dict[str, Any]], keys: list[str]) -> dict[str, Any]:
    """An entry's plain fields are set at once, and each of the others when it is first read.

    A new game looks over every scene and monster, but at few of their choices and rules.
    """
    if hasattr(cls, "__slots__"):
        return {id: _record(cls)(table, id=id) for id, table in tables.items()}
    defaults, entries, late = _defaults(cls), {}, set().union(*tables.values()).intersection(keys)
    for key in late:
        _teach(cls, key)
    for id, table in tables.items():
        values = {**defaults, **table, "id": id, "_written": table}
        for key in late.intersection(table):
            del values[key]
            values.pop(f"{key}_", None)
        entry: Any = object.__new__(cls)
        object.__setattr__(entry, "__dict__", values)
        entries[id] = entry
    return entries


@cache
def _defaults(cls: type) -> dict[str, Any]:
    """A record never changes, so even an empty table can be shared.

    Required fields are here too, as an attribute is found sooner under the class's own string.
    """
    return {name: _default(cls, name) for name in declared(cls)}


def _default(cls: type, name: str) -> Any:
    """A record that is left out is restored from nothing, which calls no `__init__` either."""
    factory = getattr(declared(cls)[name][1], "factory", None)
    return _record(factory)({}) if factory and is_record(factory) else default_of(cls, name)


@cache
def _teach(cls: type, key: str) -> None:
    _when_asked(cls, _name(cls, key), lambda entry: _restored(cls, key, entry._written[key]))
