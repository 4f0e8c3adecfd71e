"""The turn: moves, the choices within them, interrupts and the end."""

from collections.abc import Sequence
from typing import ClassVar, Self

from realm.core.events import Event
from realm.core.game import Game, Outcome, View
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.duels import seat_decks
from realm.tavern.horde.actions import perform
from realm.tavern.horde.admit import admit
from realm.tavern.horde.board import Table
from realm.tavern.horde.cards import COLUMN, Move, cards_of
from realm.tavern.horde.choices import choices, listed
from realm.tavern.horde.decks import deck_faults, ready_decks
from realm.tavern.horde.events import Began, Ended, Fizzled, Passed, TurnBegan, Used
from realm.tavern.horde.options import HordeOptions
from realm.tavern.horde.state import Ending, HordeState, Play, Side
from realm.tavern.horde.verify import verify
from realm.tavern.horde.view import redeal, view


class Horde(Game[Content, HordeState]):
    name: ClassVar[str] = "horde"
    state_class: ClassVar[type] = HordeState
    options_class: ClassVar[type] = HordeOptions

    def __init__(self, content: Content, state: HordeState) -> None:
        super().__init__(content, state)
        self.cards = cards_of(content)

    @classmethod
    def start(cls, content: Content, seed: int, options: HordeOptions) -> tuple[Self, list[Event]]:
        settings = content.settings.horde
        shuffles = Rng.stream(seed, "horde")
        dice, first = Rng(shuffles.next()), shuffles.below(2)
        sides = []
        ready, lots = ready_decks(content), Rng(shuffles.next())
        for brought in seat_decks(content, options.decks, ready, deck_faults, lots):
            sides.append(Side(brought, [None] * settings.columns, list(brought)))
            shuffles.shuffle(sides[-1].deck)
        sudden = settings.sudden_death if options.sudden_death is None else options.sudden_death
        state = HordeState(sides, shuffles, dice, sudden, first, [False] * settings.columns)
        game = cls(content, state)
        table = Table(game.cards, state)
        table.events.append(Began(first, sudden))
        for seat in (first, 1 - first):
            for column in range(settings.columns):
                table.refill(seat, column, "setup")
        table.events.append(TurnBegan(first, 1))
        game._carry_on(table)
        return game, table.events

    def seats(self) -> int:
        return 2

    def seat(self) -> int:
        return 1 - self.state.active if self.state.attack else self.state.active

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
        return type(self)(self.content, redeal(self.content, self.state, seat, rng))

    def verify(self) -> None:
        verify(self.cards, self.state)

    def choosing(self) -> Play | None:
        """The move or interrupt that waits for its next action's target."""
        state = self.state
        return state.interrupt if state.attack else state.move

    def move_of(self, play: Play) -> Move:
        return self.cards[play.card].moves[play.move]

    def _choices(self, play: Play, move: Move) -> Sequence[str]:
        action = move.actions[play.step]
        return choices(self.cards, self.state, play.seat, play.column, move, action, move.named)

    def _moves(self) -> list[str]:
        if self.state.ending:
            return []
        if play := self.choosing():
            # Only an imagined game can lack a choice here, when the redeal took a named monster.
            found = self._choices(play, self.move_of(play))
            return [f"target {choice}" for choice in found if choice] or ["target"]
        return listed(self.cards, self.state)

    def _admit(self, move: str) -> str:
        return admit(self.cards, self.state, self.seat(), self.legal(), move)

    def _play(self, move: str) -> list[Event]:
        table = Table(self.cards, self.state)
        if move == "end":
            self._next_turn(table)
        elif move == "allow":
            self._land(table)
        elif play := self.choosing():
            if choice := move.partition(" ")[2]:
                self._step(table, play, self.move_of(play), choice)
        else:
            self._begin(table, *move.split(" ", 3)[1:])
        self._carry_on(table)
        return table.events

    def _begin(self, table: Table, label: str, word: str, choice: str = "") -> None:
        state, seat, column = self.state, self.seat(), COLUMN[label]
        user = state.sides[seat].at(column)
        move = self.cards[user.card].by_word[word]
        user.pp -= move.pp
        play = Play(seat, column, user.card, move.index)
        interrupt = seat != state.active
        if interrupt:
            state.interrupt = play
        else:
            state.move = play
            state.acted[column] = True
        table.events.append(
            Used(seat, column, user.card, move.name, move.actions, move.pp, interrupt)
        )
        self._step(table, play, move, choice)

    def _step(self, table: Table, play: Play, move: Move, choice: str) -> None:
        play.step += 1
        perform(table, play, move, move.actions[play.step - 1], choice)

    def _land(self, table: Table) -> None:
        state = self.state
        play, attack = state.move, state.attack
        assert play is not None and attack is not None
        state.attack = state.interrupt = None
        if not play.broken:
            table.land(play, attack)

    def _carry_on(self, table: Table) -> None:
        """Play on until somebody has a real choice, or the game ends."""
        state = self.state
        while not (state.ending or (table.thinned and self._judge(table))):
            if play := self.choosing():
                move = self.move_of(play)
                if not play.broken and play.step < len(move.actions):
                    found = self._choices(play, move)
                    if len(found) > 1:
                        return
                    if found:
                        self._step(table, play, move, found[0])
                    else:
                        action = move.actions[play.step]
                        table.events.append(Fizzled(play.seat, play.column, play.card, action))
                        play.step += 1
                elif state.attack:
                    self._land(table)
                else:
                    state.move = None
            elif len(moves := listed(self.cards, state)) > 1:
                self._legal = moves
                return
            elif state.attack:
                self._land(table)
            else:
                self._next_turn(table)

    def _next_turn(self, table: Table) -> None:
        state, settings = self.state, self.cards.settings
        if False in state.acted:
            slots = state.sides[state.active].slots
            if idle := [at for at, acted in enumerate(state.acted) if slots[at] and not acted]:
                table.events.append(Passed(state.active, idle))
        if state.turn >= 2 * settings.turn_limit:
            self._end(table, "turn_limit", None)
            return
        for monster in state.sides[state.active].slots:
            if monster:
                monster.boost = 0
        state.turn += 1
        state.active = 1 - state.active
        state.acted = [False] * settings.columns
        for monster in state.sides[state.active].slots:
            if monster:
                monster.boost = 0
                if (most := self.cards[monster.card].pp) > monster.pp:
                    monster.pp = min(monster.pp + settings.pp_regain, most)
        table.events.append(TurnBegan(state.active, state.round()))

    def _judge(self, table: Table) -> bool:
        """End the game if an unfilled slot has beaten somebody."""
        table.thinned = False
        state = self.state
        standing = state.standing()
        if len(standing) == 2:
            return False
        ending: Ending = "sudden_death" if state.sudden_death else "wiped_out"
        self._end(table, ending, standing[0] if standing else None)
        return True

    def _end(self, table: Table, ending: Ending, winner: int | None) -> None:
        state = self.state
        state.ending, state.winner = ending, winner
        state.move = state.attack = state.interrupt = None
        table.events.append(Ended(ending, winner))
