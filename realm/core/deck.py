"""A face-down pile with its discards."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from operator import itemgetter

from attrs import Factory

from realm.core.records import define
from realm.core.rng import Rng

_THIN, _CUTS = 24, 3


@cache
def _riffle(size: int) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
    """One shuffle of so many cards, always the same. Between random cuts it mixes them well."""
    order = list(range(size))
    Rng(size).shuffle(order)
    return itemgetter(*order)


@lru_cache(maxsize=32)
def _sorted(pile: tuple[str, ...]) -> tuple[str, ...]:
    """Most moves leave a pile as it was."""
    return tuple(sorted(pile))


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
        if not self.pile:
            self.pile, self.discards = self.discards, []
            rng.shuffle(self.pile)
        return self.pile.pop() if self.pile else None

    def cards(self) -> list[str]:
        return self.pile + self.discards

    def redeal(self, rng: Rng) -> None:
        """Forget the order: sorting first leaves no trace of it in the result."""
        if (size := len(self.pile)) <= _THIN:
            self.pile.sort()
            rng.shuffle(self.pile)
            return
        # Bots redeal for every move, and a true shuffle of a thick pile is slow.
        pile = _sorted(tuple(self.pile))
        for _ in range(_CUTS):
            cut = rng.below(size)
            pile = _riffle(size)(pile[cut:] + pile[:cut])
        self.pile = list(pile)

    def clone(self) -> "Deck":
        return Deck(self.pile[:], self.discards[:])
