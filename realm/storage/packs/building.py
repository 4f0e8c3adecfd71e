"""Turns merged tables into content."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from realm.core.games import TAVERN_GAMES
from realm.model.content import ENTRY_CLASSES, KINDS, Content, Pack
from realm.model.settings import Settings
from realm.storage.faults import LOST, Fault, Invalid, Unreadable
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.memory import Memory
from realm.storage.packs.playable import faults_of
from realm.storage.shapes import SETTINGS_CLASSES
from realm.storage.words import folded

# The fields of each entry by kind and id, `settings` being a kind; None for a broken entry.
Tables = Mapping[str, Mapping[str, Any]]


def _choices(tables: Tables) -> set[str]:
    """Every `CARD.WORD` that `chose` can name."""
    return {
        f"{name}.{folded(word)}"
        for kind in ("scene", "traveller", "site")
        for name, table in tables[kind].items()
        if table and type(table.get("choices")) is dict
        for word in table["choices"]
    }


def build(
    packs: Sequence[Pack], tables: Tables, hooks: PackHooks, memory: Memory | None = None
) -> tuple[Content, list[Fault]]:
    """The content and its faults. If there are any, parts are `LOST` and it is only for checks."""
    scope = hooks.scope
    ids = {"game": TAVERN_GAMES, **{kind: tables[kind] for kind in KINDS}}
    scope.ids = {**ids, "choice": _choices(tables)}
    faults: list[Fault] = []

    def read(cls: type, kind: str, name: str, **given: str) -> Any:
        table = tables[kind].get(name, {})

        def built() -> Any:
            hook: Any = hooks.hook(cls)
            return hook(table, cls, **given)

        try:
            if table is None:
                return LOST
            return memory.entry((kind, name), table, scope, built) if memory else built()
        except Invalid as error:
            faults.extend(fault.under(kind, name) for fault in error.faults)
            return error.salvage

    entries: dict[str, Any] = {kind: {} for kind in KINDS}
    # Keywords come first, because their rules say which of them take a number.
    for kind in sorted(KINDS, key=lambda kind: kind != "keyword"):
        scope.in_keyword = kind == "keyword"
        for name in tables[kind]:
            entries[kind][name] = read(ENTRY_CLASSES[kind], kind, name, id=name)
            if scope.in_keyword:
                with suppress(Unreadable):
                    scope.learn(entries[kind][name])
    settings = {name: read(cls, "settings", name) for name, cls in SETTINGS_CLASSES.items()}
    if scope.partial:
        # What could not be read may have changed any of them.
        settings = dict.fromkeys(settings, LOST)
    content = Content(packs=tuple(packs), settings=Settings(**settings), **entries)
    return content, [*faults, *faults_of(content, scope.partial)]
