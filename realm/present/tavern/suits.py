"""Ordinary playing cards, drawn or spoken."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest

from realm.present.input.spelling import Spellings, spellings
from realm.prose.words import series
from realm.tavern.cards import JOKER, PACK, PIPS, REDS
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Line, Screen, Span

SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_ORDER = {card: place for place, card in enumerate((*PACK, JOKER))}


def name(card: str, screen: Screen) -> str:
    """`Q♥`, `QH`, or `queen of hearts` for a screen reader."""
    rank, suit = card[:-1], card[-1]
    if card == JOKER:
        return "joker" if screen.plain else card
    if screen.plain:
        return f"{_RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}s"
    return rank + PIPS[suit] if screen.unicode else card


@cache
def spoken() -> Spellings:
    """Every card by the name that a plain screen gives it."""
    return spellings((name(card, Screen()), card) for card in (*PACK, JOKER))


def the(card: str, screen: Screen) -> str:
    """A card's name inside a sentence."""
    return "the " * screen.plain + name(card, screen)


def names(cards: Iterable[str], screen: Screen) -> str:
    each = [name(card, screen) for card in cards]
    return series(each) if screen.plain or not each else " ".join(each)


def face(card: str, screen: Screen, width: int = 0) -> Span:
    style = "gold" if card == JOKER else "red" if card in REDS else ""
    text = name(card, screen)
    return style, " " * (width - cells(text)) + text


def pip(suit: str, screen: Screen) -> Span:
    return "red" if "A" + suit in REDS else "", PIPS[suit] if screen.unicode else suit


def faces(cards: Sequence[str], screen: Screen) -> list[Span]:
    if screen.plain or not cards:
        return [("", names(cards, screen))]
    return [span for card in cards for span in (("", " "), face(card, screen))][1:]


def by_suit(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=_ORDER.__getitem__)


def heap(title: str, cards: Iterable[str], screen: Screen) -> Line:
    return [("title", f"{title}: "), *faces(by_suit(cards), screen), ("", ".")]


def side_by_side(left: Sequence[list[Span]], right: Sequence[list[Span]], at: int) -> list[Line]:
    """Two drawings as one, with the second beginning at a column."""
    return [
        Drawn([*first, ("", " " * (at - cells(flat(first)))), *second] if second else first)
        for first, second in zip_longest(left, right, fillvalue=list[Span]())
    ]
