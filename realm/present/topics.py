"""Help on every rule, keyword and card of the adventure. A page is worded when it is asked for."""

from functools import lru_cache, partial

from realm.model.content import ADVENTURE_KINDS, KINDS, Content
from realm.model.fields import Entry
from realm.present.blocks import Block, Card, Prose, Row, Table, prose
from realm.present.pictured import SECRET_KINDS, pictured
from realm.present.presenter import Topics
from realm.present.text import Span, headed
from realm.prose.cards import card_text
from realm.prose.kinds import words_of
from realm.prose.manual import OVERVIEW, RULES, SYNONYMS, rule_page
from realm.prose.rules import rules_text
from realm.prose.services import is_absent, trimmed
from realm.prose.words import capital, names, paragraphs, sentence

# The cards that are a spoiler until they are met. An approach is one if it is a named monster's.
_STORY = ("traveller", "quest", "site", "settlement", "fortune", "nemesis", "lieutenant")
Met = frozenset[tuple[str, str]]


def topics(content: Content, met: Met = frozenset()) -> Topics:
    """`met` has the kind and id of each story card that may be told of."""
    rules = [word for word in (*RULES, *SYNONYMS) if _in_force(content, word)]
    words = [*rules, *_lists(content, met), *_cards(content, met)]
    pages = {word: partial(_page, content, met, word) for word in words}
    return pages | {"rules": partial(_overview, content), "topics": partial(_index, content, met)}


def _in_force(content: Content, word: str) -> bool:
    rule = SYNONYMS.get(word, word)
    if rule not in RULES or is_absent(content, word) or is_absent(content, rule.split()[0]):
        return False
    return bool(trimmed(content, RULES[rule]))


def typed(text: str) -> list[Span]:
    """Our own prose, in which backquotes mark what the player can type."""
    return [("move" if n % 2 else "", part) for n, part in enumerate(text.split("`")) if part]


def _lists(content: Content, met: Met) -> dict[str, str]:
    """The kinds, by the word that lists each. Where that is also a rule, the list follows it."""
    return {words_of(kind).plural: kind for kind in ADVENTURE_KINDS if _known(content, met, kind)}


def _known(content: Content, met: Met, kind: str) -> list[Entry]:
    if is_absent(content, kind if kind in ADVENTURE_KINDS else "wager"):
        return []
    in_help = words_of(kind)(content).in_help
    return [
        entry
        for entry in content.table(kind).values()
        if (kind, entry.id) in met or (in_help(entry) and not is_story(content, kind, entry))
    ]


def is_story(content: Content, kind: str, entry: Entry) -> bool:
    return kind in _STORY or (kind == "approach" and bool(content.approach[entry.id].monsters))


@lru_cache(maxsize=2)
def _cards(content: Content, met: Met) -> dict[str, list[tuple[str, Entry]]]:
    """By id and by name. A tavern game's card gives way to one of the adventure's."""
    found: dict[str, list[tuple[str, Entry]]] = {}
    for kind in dict.fromkeys((*ADVENTURE_KINDS, *KINDS)):
        for entry in _known(content, met, kind):
            name = " ".join(entry.name.casefold().split())
            # A scene's id never reaches the player.
            key = name if kind in SECRET_KINDS else entry.id
            for word in dict.fromkeys((key, name, name.removeprefix("the "))):
                if word and (kind in ADVENTURE_KINDS or word not in found):
                    found.setdefault(word, []).append((kind, entry))
    return found


def _page(content: Content, met: Met, word: str) -> list[Block]:
    """Whatever goes by this word: a rule, a list and cards may share one."""
    rule = SYNONYMS.get(word, word)
    blocks = [_rule(content, rule)] if _in_force(content, word) else []
    blocks += [_list(content, met, word)] if word in _lists(content, met) else []
    cards = _cards(content, met).get(word, ())
    return blocks + [_card(content, kind, entry) for kind, entry in cards if kind != "scene"]


def _rule(content: Content, word: str) -> Block:
    return Prose([("title", f"{capital(word)}. "), *typed(rule_page(content, word))])


def _overview(content: Content) -> list[Block]:
    more = Prose(typed("See `help topics` for the other rules."))
    return [*(_rule(content, word) for word in OVERVIEW if _in_force(content, word)), more]


def _index(content: Content, met: Met) -> list[Block]:
    rules = headed("Rules", ", ".join(sorted(r for r in RULES if _in_force(content, r))) + ".")
    lists = headed("Lists", ", ".join(sorted(_lists(content, met))) + ".")
    how = typed("Ask `help` about one of these, or any card or move; or see `help commands`.")
    return prose([rules, lists, how])


def _list(content: Content, met: Met, word: str) -> Block:
    kind = _lists(content, met)[word]
    if kind not in ("keyword", "terrain"):
        listed = sorted(entry.name for entry in _known(content, met, kind))
        some = len(listed) < len(content.table(kind)) and any(each == kind for each, _ in met)
        return Prose(
            headed(f"{capital(word)} known" if some else f"All {word}", ", ".join(listed) + ".")
        )
    heading = words_of(kind)(content).heading
    rows = [
        Row(heading(entry), (), " ".join(rules_text(content, entry.rules)), (kind, entry.id))
        for entry in (content.keyword if kind == "keyword" else content.terrain).values()
    ]
    return Table("", sorted(rows))


def _card(content: Content, kind: str, entry: Entry) -> Card:
    numbers, *rules = card_text(content, kind, entry)
    if kind == "hero" and (deck := content.hero[entry.id].deck):
        cards = [item for item, copies in deck.items() for _ in range(copies)]
        rules.append(f"Gear deck: {names(content, 'item', cards)}.")
    flavour = "\n\n".join(paragraphs(entry.text))
    face = [sentence(numbers), *rules]
    return Card(entry.name, rules=face, flavour=flavour, entry=pictured(kind, entry))
