"""A face-down pile with its discards."""

from collections.abc import Iterable, Mapping

from attrs import Factory, define

from realm.core.rng import Rng


def spread(copies: Mapping[str, int]) -> list[str]:
    """Every copy of every card, sorted so that the order of a pack's files never matters."""
    return [card for card in sorted(copies) for _ in range(copies[card])]


@define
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
        self.pile.sort()
        rng.shuffle(self.pile)

    def clone(self) -> "Deck":
        return Deck(self.pile[:], self.discards[:])
