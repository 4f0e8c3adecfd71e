"""Save Atlantis at the prompt."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from realm.core.events import Event
from realm.present.atlantis import help, preview, table, telling
from realm.present.atlantis.sight import SeatView
from realm.present.input.spelling import Spellings
from realm.present.presenter import Command, Presenter, Reply, Verb
from realm.present.tavern import suits
from realm.present.tavern.voice import Voice
from realm.tavern.atlantis.game import Atlantis
from realm.terminal.text import Line


class AtlantisPresenter(Presenter[Atlantis]):
    title: ClassVar[str] = "Save Atlantis"
    verbs: ClassVar[Mapping[str, Verb]] = {
        "place": Verb("place SQUARE", "Lay the deck's next card face down, as in `place e4`."),
        "play": Verb("play CARD", "Play a card and activate its suit, as in `play 7D`."),
        "move": Verb("move SQUARE", "Spend 1 power to step onto a face-down card and activate it."),
        "end": Verb("end", "End your turn."),
        "counter": Verb("counter CARD", "Cancel the card just played with a higher one."),
        "pay": Verb("pay CARD", "Give up a card for stepping onto a J, Q or K."),
        "bomb": Verb("bomb SQUARE", "Remove a card that nobody stands on."),
        "peek": Verb("peek SQUARE", "Look at a face-down card, alone."),
        "reveal": Verb("reveal", "Turn up the card that you looked at, without activating it."),
        "pass": Verb("pass", "Decline to counter, bomb, peek or reveal."),
    }
    refusals: ClassVar[Mapping[str, str]] = {
        "game_over": "The game is over.",
        "players": "Save Atlantis takes {fewest} to {most} players, not {players}.",
        "must_place": "First lay the deck's next card, with `place SQUARE`.",
        "must_act": "You can `play` a card, `move`, or `end` your turn.",
        "must_counter": "A card has been played: `counter` it, or `pass`.",
        "must_pay": "First `pay` a card for stepping onto a J, Q or K.",
        "must_bomb": "Your spade is waiting: `bomb` a square, or `pass`.",
        "must_peek": "Your club is waiting: `peek` at a square, or `pass`.",
        "must_reveal": "First `reveal` the card that you looked at, or `pass`.",
        "one_word": "Type `{verb}` by itself.",
        "needs_card": "`{verb}` takes a card, written like 7D, 10S or QH.",
        "not_in_hand": "You do not hold {card}.",
        "too_low": "{card} is not higher than {beneath}, so it cannot counter it.",
        "needs_square": "`{verb}` takes a square, from a1 to {last}.",
        "square_taken": "There is already a card on {square}.",
        "not_beside_card": "{square} shares no side with a card.",
        "no_card": "There is no card on {square}.",
        "occupied": "Somebody is standing on {square}.",
        "face_up": "The card on {square} is already face up.",
        "not_adjacent": "{square} shares no side with your square, {here}.",
        "low_power": "Moving needs 2 power: your last point cannot be spent.",
    }

    def _sight(self, game: Atlantis, seat: int) -> SeatView:
        return SeatView(game, self._voice(seat), self.screen)

    def _voice(self, seat: int) -> Voice:
        return Voice(self.content, self.names, seat)

    def tell(self, game: Atlantis, event: Event, seat: int) -> Sequence[Line]:
        return telling.tell(self._voice(seat), event, self.screen)

    def scene(self, game: Atlantis, seat: int) -> Sequence[Line]:
        return table.scene(self._sight(game, seat))

    def status(self, game: Atlantis, seat: int) -> str:
        sight = self._sight(game, seat)
        rivals = [str(other["power"]) for n, other in enumerate(sight.players) if n != seat]
        return f"Power {sight.power} against {', '.join(rivals)} | deck {sight.view['deck']}"

    def describe(self, game: Atlantis, move: str) -> str:
        return preview.describe(self._sight(game, game.seat()), move)

    def options(self, game: Atlantis) -> Sequence[str]:
        return preview.shortlist(game, self._sight(game, game.seat()))

    def obvious(self, game: Atlantis) -> str | None:
        """Enter never spends a card, lets a diamond go by, or ends a turn with power to be had."""
        sight, legal = self._sight(game, game.seat()), game.legal()
        best = preview.shortlist(game, sight)[0]
        if len(legal) == 1 or sight.phase in ("place", "peek", "reveal"):
            return best
        if sight.phase == "act" and sight.winning():
            return "end"
        at_stake = sight.view["chain"][:1] or sight.hand * (sight.power < game.rules.power - 1)
        diamond = any(card[-1] == "D" for card in at_stake)
        return best if best in ("end", "pass") and not diamond else None

    def warning(self, game: Atlantis, move: str) -> str | None:
        sight = self._sight(game, game.seat())
        diamonds = [card for card in sight.hand if card[-1] == "D"]
        if move != "end" or not diamonds or not preview.doomed(sight):
            return None
        held = suits.names(diamonds, self.screen)
        return f"You will be out when your next turn begins, and you still hold {held}."

    def topics(self) -> Mapping[str, Callable[[], Sequence[Line]]]:
        return help.topics(self.content.settings.atlantis, self.screen)

    def spellings(self, game: Atlantis, before: Sequence[str]) -> Spellings:
        return suits.spoken()

    def commands(self) -> Sequence[Command]:
        about = "The discards, and the cards that you have not seen."
        return [
            Command("hand", "hand", "What each card in your hand would do.", show=self._hand),
            Command("table", "table", "Show the players and the whole table.", show=self._table),
            Command("deck", "deck", about, show=self._piles, aliases=("discards", "unseen")),
        ]

    def _hand(self, game: Atlantis, _: str) -> Reply:
        sight = self._sight(game, self.reader(game))
        if not game.legal():
            return Reply([suits.heap("Your hand", sight.hand, self.screen)])
        lines: list[Line] = [
            [suits.face(card, self.screen), ("", f": {preview.card_in_hand(sight, card)}.")]
            for card in suits.by_suit(sight.hand)
        ]
        return Reply(lines or ["You hold no cards."])

    def _table(self, game: Atlantis, _: str) -> Reply:
        return Reply(table.everything(self._sight(game, self.reader(game))))

    def _piles(self, game: Atlantis, _: str) -> Reply:
        sight = self._sight(game, self.reader(game))
        heaps = {"Discards": sight.view["discards"], "Not seen": sight.unseen()}
        return Reply([suits.heap(title, cards, self.screen) for title, cards in heaps.items()])


PRESENTER = AtlantisPresenter
