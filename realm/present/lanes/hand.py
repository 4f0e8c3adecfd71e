"""A player's hand, in the order that it is shown."""

from collections import Counter
from typing import NamedTuple

from realm.model.lanes import LanesCard
from realm.tavern.lanes.game import Lanes


class Held(NamedTuple):
    card: LanesCard
    copies: int
    playable: bool

    def name(self) -> str:
        return self.card.name + f" x{self.copies}" * (self.copies > 1)


def held(game: Lanes, seat: int) -> list[Held]:
    """The cheapest first."""
    moves = [move.split() for move in game.legal() if seat == game.seat()]
    playable = {words[1] for words in moves if words[0] in ("summon", "cast")}
    cards = [
        Held(game.content.lanes_card[key], copies, key in playable)
        for key, copies in Counter(game.state.sides[seat].hand).items()
    ]
    return sorted(cards, key=lambda it: (it.card.ritual > 0, it.card.cost, it.card.name))
