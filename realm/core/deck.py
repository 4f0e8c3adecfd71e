"""A face-down pile with its discards."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from attrs import Factory

from realm.core.records import define
from realm.core.rng import Rng


@lru_cache(maxsize=128)
def _mixed(pile: tuple[str, ...]) -> list[str]:
    """Sorting first leaves no trace of the order in the result."""
    cards = sorted(pile)
    return [cards[at] for at in _riffle(len(cards))]


@cache
def _riffle(size: int) -> list[int]:
    order = list(range(size))
    Rng(size).shuffle(order)
    return order


def redealt(pile: list[str], rng: Rng) -> list[str]:
    """The same cards in an order that tells nothing, with any as likely as another on top.

    Bots redeal for every move, and a true shuffle is slow. This cuts a mix that is kept.
    """
    if len(pile) < 2:
        return pile
    cards, cut = _mixed(tuple(pile)), rng.below(len(pile))
    return cards[cut:] + cards[:cut]


def spread(copies: Mapping[str, int]) -> list[str]:
    """Every copy of every card, sorted so that the order of a pack's files never matters."""
    return [card for card in sorted(copies) for _ in range(copies[card])]


@define(slots=True)
class Deck:
    """The top card is the last of `pile`."""

    pile: list[str]
    discards: list[str] = Factory(list)

    @classmethod
    def shuffled(cls, cards: Iterable[str], rng: Rng) -> "Deck":
        deck = cls(list(cards))
        rng.shuffle(deck.pile)
        return deck

    def draw(self, rng: Rng) -> str | None:
        """The top card, after shuffling the discards into an empty pile; None if both are empty."""
        if self.pile:
            return self.pile.pop()
        self.pile, self.discards = self.discards, []
        rng.shuffle(self.pile)
        return self.pile.pop() if self.pile else None

    def cards(self) -> list[str]:
        return self.pile + self.discards

    def clone(self) -> "Deck":
        twin = object.__new__(Deck)
        twin.pile, twin.discards = self.pile[:], self.discards[:]
        return twin
