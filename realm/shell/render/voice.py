"""How the players of a tavern game are named to one seat."""

from collections.abc import Sequence

from attrs import frozen

from realm.model.content import Content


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
        player = self.player(seat)
        if player == "You":
            return f"You {verb}"
        return f"{player} {verb}{'es' if verb.endswith(('s', 'o', 'sh', 'ch')) else 's'}"

    def whose(self, seat: int) -> str:
        if self.player(seat) == "You":
            return "your"
        alone = len(self.names) <= 2 and self.player(1 - seat) == "You"
        return "their" if alone else f"{self.player(seat)}'s"
