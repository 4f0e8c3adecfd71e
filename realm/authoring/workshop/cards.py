"""An author's own entries, as the cards that a player would see."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from realm.authoring.show import origin
from realm.model.content import KINDS, Content
from realm.model.fields import Entry
from realm.model.scenes import Scene
from realm.present.blocks import Card, Figure
from realm.present.page import as_data
from realm.prose.cards import card_text
from realm.prose.kinds import words_of
from realm.prose.wording import wording
from realm.prose.words import capital, paragraphs, sentence
from realm.storage.codec import as_written
from realm.storage.packs.loading import Loaded
from realm.storage.packs.sheets.source import SheetSource

_FIGHTERS = ("monster", "ally", "hero")


def browse(
    loaded: Loaded, art: Callable[[str, Entry], str | None], kind: str, search: str, most: int
) -> dict[str, Any]:
    """The first cards of this kind, or of any, that have every word of the search."""
    content = loaded.playable()
    found = [(each, entry) for each in KINDS for entry in own(loaded, each, search)]
    counts = Counter(each for each, _ in found)
    chosen = [pair for pair in found if kind in ("", pair[0])]
    shown = chosen[: max(most, 0)]
    return {
        "kinds": [
            {"kind": each, "label": capital(words_of(each).plural), "count": count}
            for each, count in counts.items()
        ],
        "cards": [
            {"card": as_data(_card(content, each, entry)), **placed(loaded, each, entry.id)}
            for each, entry in shown
        ],
        "more": len(chosen) - len(shown),
        "pictures": {
            f"{each}/{entry.id}": {
                "icon": entry.icon or None,
                "art": art(each, entry) if entry.art else None,
            }
            for each, entry in shown
        },
    }


def own(loaded: Loaded, kind: str, search: str) -> list[Entry]:
    """Those that the named packs add or change, and in which each word is written somewhere."""
    words = search.casefold().split()

    def matches(entry: Entry) -> bool:
        written = json.dumps([kind, entry.id, as_written(entry)], ensure_ascii=False).casefold()
        return all(word in written for word in words)

    assert loaded.content
    entries = loaded.content.table(kind).values()
    return [e for e in entries if loaded.owns(kind, e.id) and (not words or matches(e))]


def placed(loaded: Loaded, kind: str, key: str) -> dict[str, str]:
    draft = loaded.stack.drafts[kind][key]
    assert draft
    pack, _, file, line = origin(loaded, draft.place)
    folder = "" if {pack} == set(loaded.asked) else f"{pack}/"
    joint = ", row " if isinstance(draft.place.source, SheetSource) else ":"
    return {"kind": kind, "id": key, "place": f"{folder}{file}{joint}{line}"}


def _card(content: Content, kind: str, entry: Any) -> Card:
    if isinstance(entry, Scene):
        rules = [choice.text for choice in entry.choices.values()]
        text = " ".join(entry.lines()[0].variants()[:1]) if entry.lines() else ""
    else:
        rules = [sentence(wording(content)(line)) for line in card_text(content, kind, entry)]
        text = entry.text
    figures = []
    if kind in _FIGHTERS:
        stats = ("hp", "attacks", "damage", "armor")
        figures = [Figure(stat, n) for stat in stats if (n := getattr(entry, stat, 0))]
    flavour = "\n\n".join(paragraphs(text))
    return Card(entry.name, figures, rules=rules, flavour=flavour, entry=(kind, entry.id))
