"""How monsters and columns are named to one seat."""

from realm.present.tavern.duels import agreeing
from realm.present.tavern.voice import Voice
from realm.tavern.horde.cards import ENEMY, OWN


class HordeVoice(Voice):
    def name(self, card: str) -> str:
        return self.content.horde_monster[card].name

    def monster(self, seat: int, card: str) -> str:
        return f"{self.whose(seat)} {self.name(card)}"

    def verb(self, card: str, deed: str) -> str:
        return agreeing(self.content, self.name(card), deed)

    def label(self, seat: int, column: int) -> str:
        return (OWN if seat == self.seat else ENEMY)[column]
