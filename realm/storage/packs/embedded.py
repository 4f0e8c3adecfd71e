"""Reads the content that a save carries."""

from typing import Any

from realm.model.content import KINDS, Content, Pack
from realm.storage.faults import Fault, Invalid, described, expected, quoted
from realm.storage.packs.building import build
from realm.storage.packs.hooks import PackHooks
from realm.storage.scope import Scope
from realm.storage.shapes import SETTINGS_CLASSES
from realm.storage.words import as_word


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


def read_embedded(data: Any) -> Content:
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
    if errors := [fault for fault in faults if fault.severity == "error"]:
        raise Invalid(errors)
    return content
