"""Ordinary playing cards in a text."""

from collections.abc import Iterable
from functools import cache

from realm.present.input.spelling import Spellings, spellings
from realm.present.text import PLAYING_CARD, Span, Text, headed, joined
from realm.prose.playing_cards import card_name
from realm.tavern.cards import JOKER, PACK

CARDS = (*PACK, JOKER)


def face(card: str) -> list[Span]:
    return [(PLAYING_CARD, card)]


def the(card: str) -> list[Span]:
    return [("", "the "), *face(card)]


def listed(parts: Iterable[Text]) -> list[Span]:
    *most, last = list(parts) or ["none"]
    return joined([joined(most), last], " and ")


def faces(cards: Iterable[str]) -> list[Span]:
    return listed(map(face, cards))


def sentence(role: str, *parts: Text) -> list[Span]:
    """The parts in a row, with the role given to those that are bare words."""
    return [span for p in parts for span in ([(role, p)] if isinstance(p, str) else p)]


def by_suit(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=CARDS.index)


def heap(title: str, cards: Iterable[str]) -> Text:
    return [*headed(title, faces(by_suit(cards))), ("", ".")]


@cache
def spoken_names() -> Spellings:
    return spellings((card_name(card), card) for card in CARDS)
