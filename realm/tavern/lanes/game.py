"""A game of Lanes."""

from collections.abc import Sequence
from typing import Self

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import Outcome, View
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.base import BaseLanes
from realm.tavern.lanes.decks import deck_faults
from realm.tavern.lanes.state import LANES, SLOTS, LanesOptions, LanesState, Side
from realm.tavern.lanes.verbs import ATTACK, END, IN_BATTLE, SHIFT, VERBS, card_moves
from realm.tavern.lanes.verify import verify
from realm.tavern.lanes.view import redeal, view
from realm.tavern.variants import under

_PLAYS = {verb.word: verb.play for verb in VERBS}


class Lanes(BaseLanes):
    name = "lanes"
    state_class = LanesState
    options_class = LanesOptions
    verbs = VERBS
    deck_faults = staticmethod(deck_faults)

    @classmethod
    def start(cls, content: Content, seed: int, options: LanesOptions) -> tuple[Self, list[Event]]:
        ruled = under(content, options.variant)
        rules = ruled.settings.lanes
        rng = Rng.stream(seed, "deal")
        sides = []
        for cards in cls.seat_decks(ruled, options.decks, Rng.stream(seed, "decks")):
            deck = list(cards)
            rng.shuffle(deck)
            hand, deck = deck[: rules.hand], deck[rules.hand :]
            sides.append(Side(cards, deck, hand, [None] * len(SLOTS), rules.life, rules.barrier))
        drawn = rng.sample(sorted(content.lanes_objective), rules.objectives)
        objectives = [*drawn, *[None] * (LANES - len(drawn))]
        rng.shuffle(objectives)
        first = rng.below(2)
        sides[1 - first].barrier += rules.second_barrier
        state = LanesState(sides, tuple(objectives), first, first, variant=options.variant)
        game = cls(content, state)
        game.events.append(ev.Dealt(first, game.state.objectives))
        game.begin_turn(first)
        return game, game.events

    def seat(self) -> int:
        return self.state.active

    def outcome(self, seat: int) -> Outcome | None:
        winner = self.state.winner
        return None if winner is None else "won" if winner == seat else "lost"

    def view(self, seat: int) -> View:
        return view(self.state, seat)

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        game = self.clone()
        redeal(game.state, seat, rng)
        return game

    def verify(self) -> None:
        verify(self.in_force(), self.state)

    def open_verbs(self) -> Sequence[Verb[BaseLanes]]:
        return () if self.state.winner is not None else IN_BATTLE if self.state.battle else VERBS

    def out_of_place(self, move: Move) -> Refused:
        return Refused("battle_begun" if move.verb in _PLAYS else "unknown_move")

    def _moves(self) -> list[Move]:
        if self.state.winner is not None:
            return []
        if self.state.battle:
            return [*ATTACK.offers(self), END]
        moves = card_moves(self)
        moves += SHIFT.offers(self)
        moves += ATTACK.offers(self)
        moves.append(END)
        return moves

    def _play(self, move: Move) -> None:
        _PLAYS[move.verb](self, move)
        if self.state.winner is not None:
            self.events.append(ev.Won(self.state.winner))
