"""Small pieces of English."""

from collections import Counter
from collections.abc import Iterable

from realm.model.content import Content, encounters

GAME_NAMES = {
    "gambit": "Goblin Gambit",
    "lanes": "Lanes",
    "atlantis": "Save Atlantis",
    "horde": "Monster Horde",
}


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def series(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) if text.endswith((".", "!", "?")) else f"{capital(text)}."


def name_of(content: Content, kind: str, key: str) -> str:
    """An entry's name, or a free word. A kind may also be `game`, `ware` or `encounter`."""
    if kind == "game":
        return GAME_NAMES.get(key, key)
    if kind == "ware":
        kind = "spell" if key in content.spell else "item"
    entries = encounters(content) if kind == "encounter" else getattr(content, kind, {})
    return entries[key].name if key in entries else key.replace("-", " ")


def names(content: Content, kind: str, keys: Iterable[str]) -> str:
    """`Wolf x2 and Rat`."""
    return series(
        name_of(content, kind, key) + (f" x{copies}" if copies > 1 else "")
        for key, copies in Counter(keys).items()
        if copies
    )
