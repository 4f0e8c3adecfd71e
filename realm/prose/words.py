"""Small pieces of English."""

import re
from collections import Counter
from collections.abc import Iterable

from realm.core.games import RECORDS, TAVERN_GAMES
from realm.model.content import Content, derived, encounters

GAME_NAMES = {name: RECORDS[name].title for name in TAVERN_GAMES}

_THIRD_PERSON = {"are": "is", "have": "has"}
# What follows the noun that a name is about: `Cloud of Bats`, `Wolf 2`, `Agnes the Bold`.
_AFTER_HEAD = re.compile(r"(,| \(| (of|the|at|in|on|from|with|to|for|who|that) | x?\d+$).*")
_ONE = re.compile(
    r"^(an?|one|sir|dame|lord|lady|king|queen|saint|captain|brother|sister|father|mother) \S+$"
    r"|^an? |(ss|us|is|['\u2019]s)$"
    r"|\b(agnes|atlas|chaos|charles|giles|hans|james|jonas|lucas|miles|nicholas|silas|thomas)$"
)
_MANY = re.compile(r" (and|&) |(s|folk|people|children|brethren|mice|geese|oxen|(?<![ao])men)$")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def series(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) if text.endswith((".", "!", "?")) else f"{capital(text)}."


def is_plural(content: Content, name: str) -> bool:
    """Whether a shown name takes a plural verb: as its card says, or else as it looks."""
    stated = _stated_plurals(content)
    for known in (name, re.sub(r" \d+$", "", name)):
        if known in stated:
            return stated[known]
    head = _AFTER_HEAD.sub("", name.casefold())
    return head.endswith("women") or bool(_MANY.search(head) and not _ONE.search(head))


@derived
def _stated_plurals(content: Content) -> dict[str, bool]:
    cards = (*content.hero.values(), *content.ally.values(), *content.monster.values())
    return {c.name: p for c in cards if (p := getattr(c, "plural", None)) is not None}


def clause(content: Content, subject: str, deed: str) -> str:
    """`Knight walks on`, `The Sisters walk on`. The deed opens with its verb, as for "you"."""
    verb = re.split(r"\W", deed)[0]
    rest = deed.removeprefix(verb)
    if subject.casefold() != "you" and not is_plural(content, subject):
        stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
        ending = "es" if stem.endswith(("s", "sh", "ch", "x", "o")) else "s"
        verb = _THIRD_PERSON.get(verb, stem + ending)
    return f"{capital(subject)} {verb}{rest}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") and not name.endswith("ss") else f"{name}'s"


def kind_of(tag: str) -> str:
    """A tag as the player knows it: `the wolf kind`."""
    return f"the {tag.replace('-', ' ')} kind"


def tags_text(tags: tuple[str, ...]) -> list[str]:
    return [f"Kind: {', '.join(tags).replace('-', ' ')}."] if tags else []


def hit_points_text(left: int, most: int) -> str:
    return f"{left}/{most} hp"


def paragraphs(text: str) -> list[str]:
    """An author's text: a blank line ends a paragraph, and any other line break is a space."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def name_of(content: Content, kind: str, key: str) -> str:
    """An entry's name, or a free word. A kind may also be `game`, `ware` or `encounter`."""
    if kind == "game":
        return GAME_NAMES.get(key, key)
    if kind == "ware":
        kind = next((k for k in ("spell", "action", "ground") if key in content.table(k)), "item")
    if kind == "encounter" and key in content.scene and content.scene[key].danger:
        return "something afoot"
    if "|" in kind:
        kind = next((each for each in kind.split("|") if key in content.table(each)), kind)
    entries = encounters(content) if kind == "encounter" else getattr(content, kind, {})
    return entries[key].name if key in entries else key.replace("-", " ")


_STOPS = ("?", "!", '?"', '!"')


def introduced(label: str, rest: str) -> str:
    """`Label: rest`, with no colon after a question or a cry."""
    if not (label and rest):
        return label or rest
    return f"{label}{'' if label.endswith(_STOPS) else ':'} {rest}"


def names(content: Content, kind: str, keys: Iterable[str]) -> str:
    """`Wolf x2 and Rat`."""
    return series(
        name_of(content, kind, key) + (f" x{copies}" if copies > 1 else "")
        for key, copies in Counter(keys).items()
        if copies
    )
