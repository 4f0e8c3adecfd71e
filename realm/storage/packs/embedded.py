"""Reads the content that a save carries."""

from functools import partial
from typing import Any

from realm.model.content import ENTRY_CLASSES, KINDS, Content, Pack
from realm.model.fields import Entry
from realm.model.settings import Settings
from realm.storage.faults import Fault, Invalid, described, expected, quoted
from realm.storage.shapes import SETTINGS_CLASSES, Shape
from realm.storage.strict import Hook, StrictHooks, within
from realm.storage.words import as_word


class _ContentHooks(StrictHooks):
    """Only types and safe text. A limit may be tighter than it was when the game began."""

    def number(self, shape: Shape) -> Hook:
        return super().number(shape._replace(marks=()))

    def text(self, shape: Shape) -> Hook:
        line = super().text(shape)

        def hook(value: Any, _: Any) -> Any:
            line(value.replace("\n", " ") if type(value) is str else value, None)
            return value

        return hook

    def entries(self, cls: type[Entry], tables: dict[str, Any], _: Any) -> dict[str, Entry]:
        read: Any = self.hook(cls)
        return {name: within(name, partial(read, id=name), each) for name, each in tables.items()}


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


def read_embedded(data: Any, as_pack: bool) -> Content:
    if type(data) is not dict:
        raise expected("a table of content", data)
    if faults := _layout_faults(data):
        raise Invalid(faults)
    hooks = _ContentHooks()
    packs = within("packs", hooks.hook(tuple[Pack, ...]), data.get("packs"))
    tables = {kind: data.get(kind, {}) for kind in (*KINDS, "settings")}
    if as_pack:
        return _as_pack(packs, tables)
    settings = within("settings", hooks.hook(Settings), tables["settings"])
    entries = {
        kind: within(kind, partial(hooks.entries, cls), tables[kind])
        for kind, cls in ENTRY_CLASSES.items()
    }
    return Content(packs=packs, settings=settings, **entries)


def _as_pack(packs: tuple[Pack, ...], tables: dict[str, Any]) -> Content:
    from realm.storage.packs.building import build
    from realm.storage.packs.hooks import PackHooks
    from realm.storage.scope import Scope

    content, faults = build(packs, tables, PackHooks(Scope({})))
    if errors := [fault for fault in faults if fault.severity == "error"]:
        raise Invalid(errors)
    return content
