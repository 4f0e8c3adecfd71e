"""Help on every rule, keyword and card of the adventure. A page is worded when it is asked for."""

from functools import partial

from realm.model.content import KINDS, Content, derived
from realm.model.fields import Entry
from realm.model.gear import Keyword
from realm.present.blocks import Block, Card, Prose, Row, Table, prose
from realm.present.presenter import Topics
from realm.present.text import Span, headed
from realm.prose.cards import card_text
from realm.prose.manual import OVERVIEW, RULES, SYNONYMS, rule_page
from realm.prose.rules import rules_text, takes_number
from realm.prose.words import capital, names, paragraphs, sentence

# The word that lists the entries of a kind. Where it is also a rule, the list follows the rule.
_LISTS = {
    "keywords": "keyword", "terrains": "terrain", "heroes": "hero", "monsters": "monster",
    "items": "item", "spells": "spell", "hirelings": "ally", "perks": "perk", "boons": "boon",
    "traps": "trap", "sites": "site", "travellers": "traveller", "quests": "quest",
    "factions": "faction", "regions": "region", "nemeses": "nemesis", "campaigns": "campaign",
    "difficulties": "difficulty", "decks": "deck",
}  # fmt: skip
_TAVERN_KINDS = [kind for kind in KINDS if kind not in _LISTS.values()]


def topics(content: Content) -> Topics:
    words = [*RULES, *SYNONYMS, *_lists(content), *_cards(content)]
    pages = {word: partial(_page, content, word) for word in words}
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


def _page(content: Content, word: str) -> list[Block]:
    """Whatever goes by this word: a rule, a list and cards may share one."""
    rule = SYNONYMS.get(word, word)
    blocks = [_rule(content, rule)] if rule in RULES else []
    blocks += [_list(content, word)] if word in _lists(content) else []
    return blocks + [_card(content, kind, entry) for kind, entry in _cards(content).get(word, ())]


def _rule(content: Content, word: str) -> Block:
    return Prose([("title", f"{capital(word)}. "), *typed(rule_page(content, word))])


def _overview(content: Content) -> list[Block]:
    more = Prose(typed("Type `help topics` for the other rules."))
    return [*(_rule(content, word) for word in OVERVIEW), more]


def _index(content: Content) -> list[Block]:
    rules = headed("Rules", ", ".join(sorted(RULES)) + ".")
    lists = headed("Lists", ", ".join(sorted(_lists(content))) + ".")
    how = typed("Type `help` and one of these, or any card or move; or type `help commands`.")
    return prose([rules, lists, how])


def _list(content: Content, word: str) -> Block:
    kind = _LISTS[word]
    entries = sorted(content.table(kind).values(), key=lambda entry: entry.name)
    if kind not in ("keyword", "terrain"):
        return Prose(headed(f"All {word}", ", ".join(entry.name for entry in entries) + "."))
    rows = [
        Row(
            entry.name + " X" * (isinstance(entry, Keyword) and takes_number(entry)),
            note=" ".join(rules_text(content, entry.rules)),
            entry=(kind, entry.id),
        )
        for entry in entries
    ]
    return Table("", rows)


def _card(content: Content, kind: str, entry: Entry) -> Card:
    numbers, *rules = card_text(content, kind, entry)
    if kind == "hero" and (deck := content.hero[entry.id].deck):
        cards = [item for item, copies in deck.items() for _ in range(copies)]
        rules.append(f"Gear deck: {names(content, 'item', cards)}.")
    flavour = "\n\n".join(paragraphs(entry.text))
    face = [sentence(numbers), *rules]
    return Card(entry.name, rules=face, flavour=flavour, entry=(kind, entry.id))
