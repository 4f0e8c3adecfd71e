"""Content as JSON data, for a save to carry. The order of keys matters."""

from functools import cache
from typing import Any

from realm.model.content import KINDS, Content, Pack
from realm.storage.faults import Fault, Invalid, described, quoted
from realm.storage.packs.building import build
from realm.storage.packs.hooks import PackHooks
from realm.storage.phrases import WRITERS
from realm.storage.scope import Scope
from realm.storage.shapes import SETTINGS_CLASSES, fields_of
from realm.storage.strict import expected
from realm.storage.words import as_word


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
    data: dict[str, Any] = as_written(content)
    return data


def _layout_faults(data: dict[str, Any]) -> list[Fault]:
    faults = []
    for kind, entries in data.items():
        if kind not in (*KINDS, "settings", "packs"):
            faults.append(Fault((), f"no kind {quoted(kind)}"))
        elif kind != "packs" and type(entries) is not dict:
            faults.append(Fault((kind,), f"expected a table, not {described(entries)}"))
        elif kind != "packs":
            for name, table in entries.items():
                if as_word(name) != name or (kind == "settings" and name not in SETTINGS_CLASSES):
                    faults.append(Fault((kind,), f"{quoted(name)} cannot be an id here"))
                elif table is None:
                    faults.append(Fault((kind, name), "expected a table, not nothing"))
    return faults


def content_from_data(data: Any) -> Content:
    """Check the data as fully as a pack's files are checked; raises `Invalid`."""
    if type(data) is not dict:
        raise expected("a table of content", data)
    if faults := _layout_faults(data):
        raise Invalid(faults)
    hooks = PackHooks(Scope({}))
    try:
        packs = hooks.converter.structure(data.get("packs"), tuple[Pack, ...])
    except Invalid as error:
        raise Invalid([fault.under("packs") for fault in error.faults]) from None
    tables = {kind: data.get(kind, {}) for kind in (*KINDS, "settings")}
    content, faults = build(packs, tables, hooks)
    if faults:
        raise Invalid(faults)
    return content
