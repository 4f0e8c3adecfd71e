"""One seat's view, which is all that the words and drawings are made from."""

from math import comb

from realm.core.moves import Move
from realm.present.tavern.voice import Voice
from realm.prose.words import series
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.cards import FACES, PACK, VALUE

# The phases in which any square of the table may be picked.
ON_TABLE = ("place", "bomb", "peek")


class SeatView:
    def __init__(self, game: Atlantis, voice: Voice) -> None:
        self.voice, self.rules, self.beside = voice, game.rules, game.beside
        self.seat = voice.seat
        self.view = view = game.view(self.seat)
        self.table, self.players, self.hand = view["table"], view["players"], view["hand"]
        self.phase: str = view["phase"]
        self.power: int = self.players[self.seat]["power"]
        self.here: str | None = self.players[self.seat]["square"]
        self.step_cost, self.plague_loss = game.step_cost(), game.plague_loss()
        self.moves = game.legal() if game.seat() == self.seat else []

    def who(self, seats: list[int]) -> str:
        if len(seats) == len(self.players) > 2:
            return "everyone"
        return series("you" if seat == self.seat else self.voice.player(seat) for seat in seats)

    def moves_with(self, word: str) -> list[Move]:
        return [move for move in self.moves if move.arg == word]

    def rivals(self) -> list[int]:
        """The other players who are still in the game."""
        return [n for n, player in enumerate(self.players) if player["power"] and n != self.seat]

    def standing_on(self, square: str) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player["square"] == square]

    def next_to(self, square: str) -> list[int]:
        near = self.beside[square]
        return [seat for seat, player in enumerate(self.players) if player["square"] in near]

    def unseen(self) -> list[str]:
        view = self.view
        known = {*self.hand, *view["discards"], *view["sunk"], *view["chain"]}
        known.update(laid["card"] for laid in self.table.values())
        return [card for card in PACK if card not in known]

    def risk(self, card: str) -> int:
        """The percent chance that some rival holds a higher card, if hands are random."""
        if card in FACES:
            return 0
        unseen = self.unseen()
        held = sum(player["cards"] for player in self.players) - len(self.hand)
        lower = sum(VALUE[other] <= VALUE[card] for other in unseen)
        hands = comb(len(unseen), held)
        beaten = hands - comb(lower, held)
        return 100 if beaten == hands else min(-(-100 * beaten // hands), 99)

    def winning(self) -> bool:
        """Whether every rival would be out before the reader's next turn."""
        return all(self.players[seat]["power"] == 1 for seat in self.rivals())

    def outlasting(self) -> int:
        """Who wins if nobody gains or spends any more power."""
        seats, active = len(self.players), self.view["active"]
        order = [(active + 1 + step) % seats for step in range(seats)]
        last: int = max(reversed(order), key=lambda seat: self.players[seat]["power"])
        return last
