"""A player's own deck: a TOML file with a `[cards]` table of `id = copies`."""

from pathlib import Path
from typing import Annotated

from realm.model.content import KINDS, Content
from realm.model.fields import Copies, Ref
from realm.storage.faults import Fault, Invalid, quoted
from realm.storage.packs.files import read_document
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.problems import PackError, Report
from realm.storage.scope import Scope
from realm.storage.words import folded


def read_deck(path: Path, content: Content, kind: str) -> dict[str, int]:
    report = Report()
    document = read_document(path, report)
    hooks = PackHooks(Scope({each: content.table(each) for each in KINDS}))
    form = dict[Annotated[str, Ref(kind)], Copies]
    cards: dict[str, int] | None = None
    fix = "a deck is one table, [cards], with a line `id = copies` for each card"
    for key, table in document.data.items():
        if folded(key) != "cards" or cards is not None:
            report.fault(document.place, Fault((key,), f"{quoted(key)} is stray", fix, in_key=True))
            continue
        try:
            cards = hooks.hook(form)(table, form)
        except Invalid as error:
            for fault in error.faults:
                report.fault(document.place.at(key), fault)
    deck = {card: copies for card, copies in (cards or {}).items() if copies}
    if not deck and not report.failed:
        report.error(document.place, "the deck has no cards", fix)
    report.tell_doubts()
    if report.failed:
        raise PackError(report.problems)
    return deck
