"""A game of Save Atlantis."""

from collections.abc import Sequence
from typing import Self

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import Outcome, View
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.atlantis import events as ev
from realm.tavern.atlantis.base import BaseAtlantis
from realm.tavern.atlantis.squares import square_at
from realm.tavern.atlantis.state import PLAYERS, AtlantisOptions, AtlantisState, Diver
from realm.tavern.atlantis.verbs import BY_PHASE
from realm.tavern.atlantis.verify import verify
from realm.tavern.atlantis.view import redeal, view
from realm.tavern.cards import PACK
from realm.tavern.variants import under

_VERBS = {verb.word: verb for verbs in BY_PHASE.values() for verb in verbs}
_PLAYS = {word: verb.play for word, verb in _VERBS.items()}
_OFFERS = {phase: [verb.offers for verb in verbs] for phase, verbs in BY_PHASE.items()}


class Atlantis(BaseAtlantis):
    name = "atlantis"
    state_class = AtlantisState
    options_class = AtlantisOptions
    verbs = tuple(_VERBS.values())

    @classmethod
    def start(
        cls, content: Content, seed: int, options: AtlantisOptions
    ) -> tuple[Self, list[Event]]:
        if options.players not in PLAYERS:
            raise Refused("players", players=options.players, fewest=PLAYERS[0], most=PLAYERS[-1])
        rules = under(content, options.variant).settings.atlantis
        rng = Rng.stream(seed, "deal")
        deck = list(PACK)
        rng.shuffle(deck)
        middle = square_at(rules.size // 2, rules.size // 2)
        divers = [
            Diver(rules.power, middle, [deck.pop() for _ in range(rules.hand)])
            for _ in range(options.players)
        ]
        first = rng.below(options.players)
        state = AtlantisState(divers, deck, {middle: deck.pop()}, {}, first, first, first)
        state.variant = options.variant
        game = cls(content, state)
        game.events.append(ev.Dealt(options.players, first, middle))
        game.begin_turn(first)
        game.carry_on()
        return game, game.events

    def seats(self) -> int:
        return len(self.state.divers)

    def seat(self) -> int:
        return self.state.asked

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.phase != "over":
            return None
        return "won" if self.state.divers[seat].square else "lost"

    def view(self, seat: int) -> View:
        return view(self.state, self.rules, seat)

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        game = self.clone()
        redeal(game.state, seat, rng)
        return game

    def verify(self) -> None:
        verify(self)

    def open_verbs(self) -> Sequence[Verb[BaseAtlantis]]:
        return BY_PHASE[self.state.phase]

    def out_of_place(self, move: Move) -> Refused:
        return Refused(f"must_{self.state.phase}")

    def _admit(self, move: Move) -> Move:
        # No verb here has clauses, but an adventure around the game may have parsed some.
        return super()._admit(Move(move.verb, move.words()[1:]))

    def _moves(self) -> list[Move]:
        moves: list[Move] = []
        for offers in _OFFERS[self.state.phase]:
            moves += offers(self)
        return moves

    def _play(self, move: Move) -> None:
        self.state.phase = "act"
        _PLAYS[move.verb](self, move)
        self.carry_on()
