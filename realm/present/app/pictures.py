"""What a picture-book adds to a page: the look of its entries, and the text of bare cards."""

from collections.abc import Iterator
from typing import Any

from realm.core.games import DUELS, RECORDS, TAVERN_GAMES
from realm.model.content import ENCOUNTER_KINDS, KINDS, Content
from realm.present.app.library import Library
from realm.present.page import as_data
from realm.present.pictured import SECRET_KINDS, aliases
from realm.present.text import Text
from realm.prose.cards import card_text
from realm.prose.wording import wording
from realm.prose.words import capital, paragraphs

# The kind of entry that a menu's question is about, by what it is asking.
_DECKS = tuple(duel.decks for duel in DUELS.values())
_ASKED = {
    "Hero": ("hero",),
    "Background": ("background",),
    "Campaign": ("campaign",),
    "Difficulty": ("difficulty",),
    "Deck": ("item", "deck", *_DECKS),
    "Other deck": _DECKS,
}
_GAME_ICONS = {
    "gambit": "goblin-head",
    "lanes": "sword-clash",
    "atlantis": "wave-crest",
    "horde": "imp-laugh",
}
_FIGHTERS = {"attack": ("attacker", "target"), "killed": ("who",)}


def illustrate(reply: dict[str, Any], content: Content, library: Library) -> None:
    """Fill in `pictures`: the icon and the art of each entry that has either, by `KIND/ID`."""
    page, pictures = reply["page"], dict[str, Any]()
    if reply["screen"] == "setup":
        _name_entries(page, content)
    if reply["game"] == "adventure":
        named = (word for event in reply["events"] for word in _named(event))
        reply["faces"] = {word: face for word in named if (face := _face(word, content))}
    shown = [page["blocks"], page["actions"], reply["log"], reply["panels"], reply["faces"]]
    for holder in _records([*shown, reply["news"]]):
        if (named_by := holder.get("entry")) and named_by[0] in SECRET_KINDS:
            holder["entry"] = [named_by[0], aliases(content).get(named_by[1], named_by[1])]
        for kind, key in filter(None, (holder.get("entry"), holder.get("terrain_entry"))):
            entry = content.table(kind).get(key) if kind in KINDS else None
            if kind == "game" and key in _GAME_ICONS:
                pictures[f"game/{key}"] = {"icon": _GAME_ICONS[key], "art": None}
            elif entry and (entry.icon or entry.art):
                art = library.art(kind, entry) if entry.art else None
                pictures[f"{kind}/{key}"] = {"icon": entry.icon or None, "art": art}
    if reply["game"] == "adventure":
        for holder in _records(page["blocks"]):
            if holder.get("kind") == "card" and holder["entry"]:
                _fill(holder, content)
    reply["pictures"] = pictures


def _named(event: dict[str, Any]) -> list[str]:
    """The cards of a deal, and those who strike or fall."""
    if event["type"] == "deal":
        return [turned["card"] for turned in event["revealed"]]
    return [event[field] for field in _FIGHTERS.get(event["type"], ()) if event.get(field)]


def _face(word: str, content: Content) -> dict[str, Any] | None:
    """Where a fight has several of one card, they are `wolf-1`, `wolf-2` and so on."""
    stem, _, number = word.rpartition("-")
    for key, mark in ((word, ""), (stem, f" {number}")):
        for kind in (*ENCOUNTER_KINDS, "hero", "ally"):
            if entry := content.table(kind).get(key):
                return {"name": entry.name + mark, "entry": [kind, key]}
    return None


def _name_entries(page: dict[str, Any], content: Content) -> None:
    """A menu's option is a word to type. Its button has the name and the picture."""
    for action in page["actions"]:
        verb, _, key = action["command"].rpartition(" ")
        if page["asking"] == "Game" and key in TAVERN_GAMES:
            action["entry"], action["label"] = ["game", key], RECORDS[key].title
            about = action["detail"]["text"].removeprefix(f"{action['label']}: ")
            action["detail"] = as_data(capital(about), Text)
        for kind in _ASKED.get(page["asking"], ()):
            if (entry := content.table(kind).get(key)) and (verb or kind != "item"):
                action["entry"] = [kind, key]
                action["label"] = action["label"] if verb else entry.name


def _fill(card: dict[str, Any], content: Content) -> None:
    kind, key = card["entry"]
    entry = content.table(kind).get(key) if kind in KINDS else None
    if entry is None:
        return
    card["flavour"] = card["flavour"] or "\n\n".join(paragraphs(entry.text))
    # A fighter's figures are as they stand now, and its card's own would contradict them.
    if not card["rules"] and (not card["figures"] or kind in ("item", "spell")):
        card["rules"] = [
            as_data(wording(content)(line), Text) for line in card_text(content, kind, entry)
        ]


def _records(data: Any) -> Iterator[dict[str, Any]]:
    """Every object that could name an entry."""
    waiting = [data]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict) and part.get("kind") == "map":
            yield from part["regions"]
            yield from (mark for clearing in part["clearings"] for mark in clearing["marks"])
        elif isinstance(part, dict) and "spans" not in part:
            yield part
            waiting += part.values()
