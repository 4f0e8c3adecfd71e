"""Save Atlantis in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.core.events import Event
from realm.core.moves import Move
from realm.present.atlantis import help, position, preview, telling
from realm.present.atlantis.seat_view import SeatView
from realm.present.blocks import (
    Block,
    Row,
    Table,
    prose,
)
from realm.present.input.spelling import Spellings
from realm.present.presenter import Command, Reply, Setting, Topics, VerbHelp
from realm.present.tavern.house import TavernPresenter, badge, in_force
from realm.present.tavern.suits import by_suit, face, heap, spoken_names
from realm.present.tavern.voice import Voice
from realm.present.text import Text
from realm.prose.playing_cards import card_name
from realm.prose.words import series
from realm.tavern.atlantis.events import Dealt
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.atlantis.state import PLAYERS
from realm.tavern.atlantis.verbs import END, PASS
from realm.tavern.cards import VALUE


class AtlantisPresenter(TavernPresenter[Atlantis]):
    about = "Outlast the others as your batteries run down."
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        "place": VerbHelp("place SQUARE", "Lay the deck's next card face down, as in `place e4`."),
        "play": VerbHelp("play CARD", "Play a card and activate its suit, as in `play 7D`."),
        "move": VerbHelp(
            "move SQUARE", "Step onto a face-down card and activate it, for 1 power unless free."
        ),
        "end": VerbHelp("end", "End your turn.", in_full=True),
        "counter": VerbHelp("counter CARD", "Cancel the card just played with a higher one."),
        "pay": VerbHelp("pay CARD", "Give up a card for stepping onto a J, Q or K.", in_full=True),
        "bomb": VerbHelp("bomb SQUARE", "Remove a card that nobody stands on."),
        "peek": VerbHelp("peek SQUARE", "Look at a face-down card, alone."),
        "reveal": VerbHelp("reveal", "Turn up the card that you looked at, without activating it."),
        "pass": VerbHelp("pass", "Decline to counter, bomb, peek or reveal.", in_full=True),
    }
    refusals: ClassVar[Mapping[str, str]] = {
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

    def _known(self, game: Atlantis) -> SeatView:
        return SeatView(game, Voice(self.content, self.names, self.viewer))

    def tell(self, game: Atlantis, event: Event, seat: int) -> Sequence[Text]:
        told = telling.tell(Voice(self.content, self.names, seat), event)
        return [told, *in_force(game)] if isinstance(event, Dealt) else [told]

    def blocks(self, game: Atlantis) -> Sequence[Block]:
        return position.blocks(self._known(game))

    def status(self, game: Atlantis) -> Sequence[Text]:
        powers = [str(diver.power) for diver in game.state.divers]
        own = powers.pop(self.viewer)
        deck = f"deck {len(game.state.deck)}"
        return [f"Power {own} against {', '.join(powers)}", deck, *badge(game)]

    def label(self, game: Atlantis, move: Move) -> str:
        if move.arg in VALUE:
            return f"{move.verb.title()}{' with' * (move.verb != 'play')} the {card_name(move.arg)}"
        return super().label(game, move)

    def detail(self, game: Atlantis, move: Move) -> Text:
        return preview.describe(self._known(game), move)

    def first(self, game: Atlantis) -> Sequence[Move]:
        return preview.shortlist(game, self._known(game))

    def obvious(self, game: Atlantis) -> Move | None:
        """Enter never spends a card, lets a diamond go by, or ends a turn with power to be had."""
        known, best = self._known(game), self.first(game)[0]
        if len(game.legal()) == 1 or known.phase in ("place", "peek", "reveal"):
            return best
        if known.phase == "act" and known.winning():
            return END
        if known.phase == "act" and game.steps() and (game.plague_loss() or not game.step_cost()):
            return None
        at_stake = known.view["chain"][:1] or known.hand * (known.power < game.rules.power - 1)
        diamond = any(card[-1] == "D" for card in at_stake)
        return best if best in (END, PASS) and not diamond else None

    def warning(self, game: Atlantis, move: Move) -> Text | None:
        known = self._known(game)
        held = [f"the {card_name(card)}" for card in known.hand if card[-1] == "D"]
        if move != END or not preview.doomed(known):
            return None
        if game.steps() and (known.plague_loss or not known.step_cost):
            return "You will be out when your next turn begins, and you can still move."
        if not held:
            return None
        return f"You will be out when your next turn begins, and you still hold {series(held)}."

    def topics(self) -> Topics:
        return help.topics(self.content)

    def spellings(self, game: Atlantis, before: Sequence[str]) -> Spellings:
        return spoken_names()

    def settings(self) -> Sequence[Setting]:
        counts = {word: (n, "") for word, n in zip(("two", "three", "four"), PLAYERS, strict=True)}
        return [Setting("players", "players", counts, "two")]

    def commands(self) -> Sequence[Command]:
        about = "The discards, and the cards that you have not seen."
        return [
            Command("hand", "hand", "What each card in your hand would do.", self._hand),
            Command("table", "table", "The players, and every card on the table.", self._table),
            Command(
                "deck", "deck", about, self._piles, aliases=("discards", "unseen"), always=True
            ),
        ]

    def _hand(self, game: Atlantis, _: Move) -> Reply:
        known = self._known(game)
        if not game.legal() or not known.hand:
            return Reply(prose([heap("Your hand", known.hand)]))
        rows = [
            Row(face(card), note=preview.card_in_hand(known, card)) for card in by_suit(known.hand)
        ]
        return Reply([Table("", rows)], "Your hand")

    def _table(self, game: Atlantis, _: Move) -> Reply:
        known = self._known(game)
        return Reply([position.players(known), *prose(position.told(known, True))], "The table")

    def _piles(self, game: Atlantis, _: Move) -> Reply:
        heaps = {"Discards": game.state.discards, "Not seen": self._known(game).unseen()}
        return Reply(prose(heap(title, cards) for title, cards in heaps.items()), "The deck")


PRESENTER = AtlantisPresenter
