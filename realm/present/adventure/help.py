"""Help on every rule, keyword and card of the adventure. A page is worded when it is asked for."""

from collections.abc import Callable, Sequence
from functools import partial

from realm.model.content import KINDS, Content, derived
from realm.model.fields import Entry
from realm.model.gear import Keyword
from realm.prose.cards import card_text
from realm.prose.manual import OVERVIEW, RULES, SYNONYMS, rule_page
from realm.prose.rules import rules_text, takes_number
from realm.prose.words import capital, names, paragraphs, sentence
from realm.terminal.console import Option
from realm.terminal.panel import listing
from realm.terminal.text import Line, Screen, Span

Page = Callable[[], Sequence[Line]]

# The word that lists the entries of a kind. Where it is also a rule, the list follows the rule.
_LISTS = {
    "keywords": "keyword", "terrains": "terrain", "heroes": "hero", "monsters": "monster",
    "items": "item", "spells": "spell", "hirelings": "ally", "perks": "perk", "boons": "boon",
    "traps": "trap", "sites": "site", "travellers": "traveller", "quests": "quest",
    "factions": "faction", "regions": "region", "nemeses": "nemesis", "campaigns": "campaign",
    "difficulties": "difficulty", "decks": "deck",
}  # fmt: skip
_TAVERN_KINDS = [kind for kind in KINDS if kind not in _LISTS.values()]


def topics(content: Content, screen: Screen) -> dict[str, Page]:
    words = [*RULES, *SYNONYMS, *_lists(content), *_cards(content)]
    pages: dict[str, Page] = {word: partial(_page, content, screen, word) for word in words}
    return pages | {"rules": partial(_overview, content), "topics": partial(_index, content)}


def typed(text: str) -> list[Span]:
    """Our own prose, in which backquotes mark what the player can type."""
    return [("move" if n % 2 else "", part) for n, part in enumerate(text.split("`")) if part]


def _lists(content: Content) -> list[str]:
    return [word for word, kind in _LISTS.items() if content.table(kind)]


@derived
def _cards(content: Content) -> dict[str, list[tuple[str, Entry]]]:
    """By id and by name. A tavern game's card gives way to one of the adventure's."""
    found: dict[str, list[tuple[str, Entry]]] = {}
    for kind in (*_LISTS.values(), *_TAVERN_KINDS):
        for entry in content.table(kind).values():
            name = " ".join(entry.name.casefold().split())
            for word in dict.fromkeys((entry.id, name, name.removeprefix("the "))):
                if word and (kind not in _TAVERN_KINDS or word not in found):
                    found.setdefault(word, []).append((kind, entry))
    return found


def _page(content: Content, screen: Screen, word: str) -> list[Line]:
    """Whatever goes by this word: a rule, a list and cards may share one."""
    lines = _rule(content, SYNONYMS.get(word, word)) if word in RULES or word in SYNONYMS else []
    if word in _lists(content):
        lines += _list(content, screen, word)
    for kind, entry in _cards(content).get(word, ()):
        lines += _card(content, kind, entry)
    return lines


def _rule(content: Content, word: str) -> list[Line]:
    return [[("title", f"{capital(word)}. "), *typed(rule_page(content, word))]]


def _overview(content: Content) -> list[Line]:
    lines = [line for word in OVERVIEW for line in (*_rule(content, word), "")]
    return [*lines, typed("Type `help topics` for the other rules.")]


def _index(content: Content) -> list[Line]:
    return [
        [("title", "Rules: "), ("", ", ".join(sorted(RULES)) + ".")],
        [("title", "Lists: "), ("", ", ".join(sorted(_lists(content))) + ".")],
        typed("Type `help` and one of these, or any card or move; or type `help commands`."),
    ]


def _list(content: Content, screen: Screen, word: str) -> list[Line]:
    if word not in ("keywords", "terrains"):
        entries = content.table(_LISTS[word]).values()
        listed = ", ".join(sorted(entry.name for entry in entries))
        return [[("title", f"All {word}: "), ("", f"{listed}.")]]
    rows = [
        Option(
            entry.name + " X" * (isinstance(entry, Keyword) and takes_number(entry)),
            " ".join(rules_text(content, entry.rules)),
        )
        for entry in (content.keyword if word == "keywords" else content.terrain).values()
    ]
    return listing(sorted(rows), screen, numbers=False)


def _card(content: Content, kind: str, entry: Entry) -> list[Line]:
    numbers, *rules = card_text(content, kind, entry)
    lines: list[Line] = [[("title", entry.name), ("", f": {sentence(numbers)}")]]
    lines += [f"  {rule}" for rule in rules]
    if kind == "hero" and (deck := content.hero[entry.id].deck):
        cards = [item for item, copies in deck.items() for _ in range(copies)]
        lines.append(f"  Gear deck: {names(content, 'item', cards)}.")
    prose = "\n\n".join(f"  {paragraph}" for paragraph in paragraphs(entry.text))
    return [*lines, [("dim", prose)]] if prose else lines
