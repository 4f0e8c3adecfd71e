"""A game of Monster Horde."""

from collections.abc import Sequence
from typing import Self

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import Outcome, View
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.horde.actions import perform
from realm.tavern.horde.base import BaseHorde
from realm.tavern.horde.cards import COLUMN
from realm.tavern.horde.decks import deck_faults
from realm.tavern.horde.events import Began, Fizzled, TurnBegan
from realm.tavern.horde.state import HordeOptions, HordeState, Side
from realm.tavern.horde.verbs import ALLOW, ATTACKED, CHOOSING, END, ON_TURN, next_choices, openings
from realm.tavern.horde.verify import verify
from realm.tavern.horde.view import redeal, view
from realm.tavern.variants import under

_VERBS = {verb.word: verb for verb in (*ON_TURN, *ATTACKED, *CHOOSING)}


class Horde(BaseHorde):
    name = "horde"
    state_class = HordeState
    options_class = HordeOptions
    verbs = tuple(_VERBS.values())
    deck_faults = staticmethod(deck_faults)

    @classmethod
    def start(cls, content: Content, seed: int, options: HordeOptions) -> tuple[Self, list[Event]]:
        ruled = under(content, options.variant)
        settings = ruled.settings.horde
        shuffles = Rng.stream(seed, "horde")
        dice, first = Rng(shuffles.next()), shuffles.below(2)
        sides = []
        for brought in cls.seat_decks(ruled, options.decks, Rng(shuffles.next())):
            sides.append(Side(brought, [None] * settings.columns, list(brought)))
            shuffles.shuffle(sides[-1].deck)
        sudden = settings.sudden_death if options.sudden_death is None else options.sudden_death
        state = HordeState(sides, shuffles, dice, sudden, first, [False] * settings.columns)
        state.variant = options.variant
        game = cls(content, state)
        game.events.append(Began(first, sudden))
        for seat in (first, 1 - first):
            for column in range(settings.columns):
                game.refill(seat, column, "setup")
        game.events.append(TurnBegan(first, 1))
        game._carry_on()
        return game, game.events

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.ending is None:
            return None
        if self.state.winner is None:
            return "draw"
        return "won" if self.state.winner == seat else "lost"

    def view(self, seat: int) -> View:
        return view(self.cards, self.state, seat)

    def clone(self) -> Self:
        twin = type(self)(self.content, self.state.clone())
        twin._legal = self._legal
        return twin

    def imagine(self, seat: int, rng: Rng) -> Self:
        return type(self)(self.content, redeal(self, seat, rng))

    def verify(self) -> None:
        verify(self.cards, self.state)

    def open_verbs(self) -> Sequence[Verb[BaseHorde]]:
        if self.state.ending:
            return ()
        return CHOOSING if self.choosing() else ATTACKED if self.state.attack else ON_TURN

    def out_of_place(self, move: Move) -> Refused:
        if move.verb not in _VERBS:
            return Refused("unknown_move")
        if self.choosing():
            return Refused("target_first", choices=", ".join(map(str, self.legal())))
        if move.verb == "target":
            return Refused("nothing_to_target")
        return Refused("answer_first" if self.state.attack else "no_attack")

    def _admit(self, move: Move) -> Move:
        """`use` and `pass` serve in either player's turn, and `use` may go unsaid."""
        begin, idle = ATTACKED if self.state.attack else ON_TURN
        if move.verb in COLUMN and move.args:
            move = Move("use", move.words())
        verb = {"use": begin.word, "pass": idle.word}.get(move.verb, move.verb)
        return super()._admit(move._replace(verb=verb))

    def _play(self, move: Move) -> None:
        _VERBS[move.verb].play(self, move)
        self._carry_on()

    def _carry_on(self) -> None:
        """Play on until somebody has a real choice, or the game ends."""
        state = self.state
        while not (state.ending or (self.thinned and self.judge())):
            if play := self.choosing():
                move = self.move_of(play)
                if not play.broken and play.step < len(move.actions):
                    found = next_choices(self, play)
                    if len(found) > 1:
                        return
                    if found:
                        perform(self, play, move, found[0])
                    else:
                        action = move.actions[play.step]
                        self.events.append(Fizzled(play.seat, play.column, play.card, action))
                        play.step += 1
                elif state.attack:
                    self.land_waiting()
                else:
                    state.move = None
            elif moves := openings(self):
                moves.append(ALLOW if state.attack else END)
                self._legal = moves
                return
            elif state.attack:
                self.land_waiting()
            else:
                self.next_turn()
