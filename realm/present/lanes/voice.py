"""How cards and creatures are named to one seat."""

from realm.present.tavern.duels import agreeing
from realm.present.tavern.voice import Voice
from realm.prose.words import name_of
from realm.tavern.lanes.events import Cause


class LanesVoice(Voice):
    def name(self, card: str) -> str:
        return self.content.lanes_card[card].name

    def creature(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self.name(card).removeprefix('The ')}"

    def cause(self, by: Cause | None) -> str:
        return name_of(self.content, *by) if by else "The calamity"

    def verb(self, card: str, deed: str) -> str:
        return agreeing(self.content, self.name(card), deed)

    def creature_does(self, seat: int, card: str, deed: str) -> str:
        return f"{self.creature(seat, card)} {self.verb(card, deed)}"

    def cause_does(self, by: Cause | None, deed: str) -> str:
        return f"{self.cause(by)} {agreeing(self.content, self.cause(by), deed)}"

    def owner(self, seat: int) -> str:
        """`yours`, `theirs` or `Player 2's`."""
        whose = self.whose(seat)
        return whose if whose.endswith("'s") else f"{whose}s"
