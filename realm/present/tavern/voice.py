"""How the players and cards of a tavern game are named to one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.model.content import Content
from realm.prose.words import capital, clause, is_plural, name_of, possessive

_SINGULAR = {word: word for word in ("is", "has", "s", "it", "its", "itself")} | {"them": "it"}
_PLURAL = dict(
    zip(_SINGULAR, ("are", "have", "", "they", "their", "themselves", "them"), strict=True)
)


class Voice(NamedTuple):
    content: Content
    names: Sequence[str]
    seat: int
    # The kind of a duel's cards.
    kind: str = ""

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

    def role(self, seat: int) -> str:
        return "hero" if seat == self.seat else "foe"

    def harm(self, seat: int) -> str:
        """The role of news that is bad for that seat."""
        return "bad" if seat == self.seat else "good"

    def name(self, card: str) -> str:
        return name_of(self.content, self.kind, card)

    def creature(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self.name(card).removeprefix('The ')}"

    def agreeing(self, name: str, deed: str) -> str:
        """A deed, written as for "you", in the form that follows this name."""
        return clause(self.content, name, deed).removeprefix(f"{capital(name)} ")

    def verb(self, card: str, deed: str) -> str:
        return self.agreeing(self.name(card), deed)

    def creature_does(self, seat: int, card: str, deed: str) -> str:
        return f"{self.creature(seat, card)} {self.verb(card, deed)}"

    def forms(self, name: str) -> dict[str, str]:
        """The fields with which a template agrees with a card's name."""
        return _PLURAL if is_plural(self.content, name) else _SINGULAR
