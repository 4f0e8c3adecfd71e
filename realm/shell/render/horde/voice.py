"""How players and monsters are named to one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.model.content import Content
from realm.tavern.horde.cards import ENEMY, OWN


class Voice(NamedTuple):
    content: Content
    names: Sequence[str]
    seat: int

    def player(self, seat: int) -> str:
        if seat < len(self.names):
            return self.names[seat]
        return "You" if seat == self.seat else "Your opponent"

    def does(self, seat: int, verb: str) -> str:
        player = self.player(seat)
        if player == "You":
            return f"You {verb}"
        return f"{player} {verb}{'es' if verb.endswith(('s', 'o')) else 's'}"

    def whose(self, seat: int) -> str:
        if self.player(seat) == "You":
            return "your"
        return "their" if self.player(1 - seat) == "You" else f"{self.player(seat)}'s"

    def name(self, card: str) -> str:
        return self.content.horde_monster[card].name

    def monster(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self.name(card)}"

    def label(self, seat: int, column: int) -> str:
        return (OWN if seat == self.seat else ENEMY)[column]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
