"""How cards and creatures are named to one seat."""

from realm.prose.words import name_of
from realm.shell.render.voice import Voice
from realm.tavern.lanes.events import Cause


class LanesVoice(Voice):
    def name(self, card: str) -> str:
        return self.content.lanes_card[card].name

    def creature(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self.name(card).removeprefix('The ')}"

    def cause(self, by: Cause | None) -> str:
        return name_of(self.content, *by) if by else "The calamity"

    def owner(self, seat: int) -> str:
        """`yours`, `theirs` or `Player 2's`."""
        whose = self.whose(seat)
        return whose if whose.endswith("'s") else f"{whose}s"
