"""Help pages of rules, cards and decks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from realm.core.deck import spread
from realm.core.games import GameRecord
from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.blocks import Block, Card, prose
from realm.present.tavern.duels import flavour, pile
from realm.present.tavern.house import house_page
from realm.present.text import Text, headed, styled
from realm.prose.house import added_rules

Topic = Callable[[], Sequence[Block]]


class Rules:
    """A game's rules by their words, each a template over `facts`."""

    def __init__(self, templates: Mapping[str, str], facts: Mapping[str, object]) -> None:
        self._templates, self._facts = templates, facts

    def page(self, *words: str) -> list[Block]:
        return prose(self._templates[word].format_map(self._facts) for word in words)

    def topics(
        self,
        content: Content,
        game: str,
        synonyms: Mapping[str, str],
        overview: Sequence[str],
        more: str,
    ) -> dict[str, Topic]:
        """A page for each word, `rules` for the overview, and `house`."""
        words = {word: word for word in self._templates} | dict(synonyms)
        found: dict[str, Topic] = {word: partial(self.page, rule) for word, rule in words.items()}
        pointer = prose([styled("dim", f"More help: house, {more}.")])
        added = " ".join(added_rules(content, game))
        besides = prose([headed("At this table", added)] if added else [])
        found |= dict.fromkeys(("house", "house-rules"), partial(house_page, content, game))
        return found | {"rules": lambda: self.page(*overview) + besides + pointer}


def face_of(kind: str, entry: Entry, rules: Sequence[Text]) -> Card:
    return Card(entry.name, rules=rules, flavour=flavour(entry), entry=(kind, entry.id))


def entry_topics(
    entries: Mapping[str, Any], page: Callable[[Any], Sequence[Block]]
) -> dict[str, Topic]:
    """A page for each entry, under its id and under its name."""
    spelt = {"-".join(entry.name.casefold().split()): entry for entry in entries.values()}
    return {word: partial(page, entry) for word, entry in (spelt | dict(entries)).items()}


def deck_topics(content: Content, record: GameRecord, rule: Sequence[Block]) -> dict[str, Topic]:
    """A page for each ready deck, and `decks` for the rule that they all keep."""
    decks = content.table(record.decks)

    def page(deck: Any) -> list[Block]:
        return [
            face_of(record.decks, deck, [pile(content, record.cards, "cards", spread(deck.cards))])
        ]

    overview = [
        *(headed(deck.id, flavour(deck) or deck.name) for deck in decks.values()),
        styled("dim", "Choose one with --deck ID, or bring a file of your own with --deck FILE."),
        styled("dim", "A file has the line [cards], then ID = COPIES for each; see help cards."),
    ]
    return entry_topics(decks, page) | {"decks": lambda: [*rule, *prose(overview)]}


def sharing(*shelves: Mapping[str, Topic]) -> dict[str, Topic]:
    """Help pages together. A word that is both a card and a rule gives both."""

    def page(word: str) -> list[Block]:
        return [block for shelf in shelves if word in shelf for block in shelf[word]()]

    return {word: partial(page, word) for shelf in shelves for word in shelf}
