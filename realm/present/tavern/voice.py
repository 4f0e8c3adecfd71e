"""How the players of a tavern game are named to one seat."""

from collections.abc import Sequence

from attrs import frozen

from realm.model.content import Content
from realm.prose.words import clause, possessive


@frozen
class Voice:
    content: Content
    names: Sequence[str]
    seat: int

    def player(self, seat: int) -> str:
        if seat < len(self.names):
            return self.names[seat]
        return "You" if seat == self.seat else "Your opponent"

    def does(self, seat: int, verb: str) -> str:
        """`You pass`, or `Player 2 passes`."""
        return clause(self.content, self.player(seat), verb)

    def whose(self, seat: int) -> str:
        if self.player(seat) == "You":
            return "your"
        alone = len(self.names) <= 2 and self.player(1 - seat) == "You"
        return "their" if alone else possessive(self.player(seat))
