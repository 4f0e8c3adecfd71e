"""One game played at random, with undo, saving and loading, and checked after every move."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.adventure.game import Adventure
from realm.bots import choose
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.playing import Playing
from realm.session.session import Session
from realm.storage.codec import to_json
from soak.games import secrets
from soak.games.ledger import Ledger
from soak.trials import Counts, expect

# Picked evenly among moves, a game would be all shopping.
_KEEN = {"go": 4, "explore": 3, "raid": 5, "try": 3, "talk": 2, "attack": 3}
# For so many moves after a load, the game that was saved is played beside it.
_BESIDE = 10


class Habits(NamedTuple):
    """The most moves to make; then how often, in a thousand moves, each thing is done."""

    moves: int
    pages: int
    loads: int
    undos: int = 100
    # Moves by the greedy bot, which gets further into a campaign than chance does.
    greedy: int = 0


def any_move(game: AnyGame, rng: Rng) -> Move:
    verbs = sorted({move.verb for move in game.legal()})
    verb = rng.choice([verb for verb in verbs for _ in range(_KEEN.get(verb, 1))])
    return rng.choice([move for move in game.legal() if move.verb == verb])


class Player:
    def __init__(self, session: Session, seed: int, habits: Habits, counts: Counts) -> None:
        self._habits, self._counts, self._rng = habits, counts, Rng.stream(seed, "soak")
        game = session.game
        self._ledger = Ledger(game) if isinstance(game, Adventure) else None
        # A load gives equal content, whose secrets need not be found again.
        self._content = game.content
        self._saved: AnyGame | None = None
        self._loaded_at = 0
        self._sit(session)

    def play(self) -> None:
        try:
            self._check_position()
            for _ in range(self._habits.moves):
                if not self.session.game.legal():
                    break
                self._turn()
            secrets.check_page(self.session, self._rng, reading=False)
        except Exception as error:
            moves = self.session.moves
            error.add_note(f"(after {len(moves)} moves, the last {moves[-3:]})")
            raise
        finally:
            self.session.close()
        self._counts["pages"] += 1
        self._counts["games ended" if self.session.outcome() else "games stopped unfinished"] += 1

    def _sit(self, session: Session) -> None:
        self.session, self._screen = session, Playing(session)
        narrate = session.listener
        assert narrate

        def listener(events: list[Event]) -> None:
            narrate(events)
            self._check_move(events)

        session.listener = listener

    def _happens(self, in_a_thousand: int) -> bool:
        return self._rng.below(1000) < in_a_thousand

    def _turn(self) -> None:
        session, habits, move = self.session, self._habits, self._choose()
        before = to_json(session.game.state) if self._happens(habits.undos) else None
        if self._happens(habits.pages):
            secrets.check_page(session, self._rng, reading=self._happens(250))
            self._counts["pages"] += 1
            answer = self._screen.answer(str(move))
            expect(answer.moved and not answer.error, f"`{move}` was refused: {answer.error}")
        else:
            session.play(move)
        secrets.check_words(self._screen.news(), self._content)
        if self._happens(habits.loads):
            self._load()
        if before and self.session.can_undo():
            self._undo(before)

    def _choose(self) -> Move:
        game = self.session.game
        if self._happens(self._habits.greedy):
            return choose(game, "greedy", self._rng)
        # Chance alone would never see a wager through.
        inner = game.inner()
        return any_move(
            inner if inner and inner.legal() and self._happens(970) else game, self._rng
        )

    def _undo(self, before: bytes) -> None:
        error = self._screen.answer("undo").error
        expect(not error, f"undo was refused: {error}")
        expect(to_json(self.session.game.state) == before, "undo gave another position")
        self._saved = None
        if self._ledger:
            self._ledger.undo()
        self._counts["undos"] += 1

    def _load(self) -> None:
        with self.session as old:
            path = old.save()
        new = Session.load(path)
        self._sit(new)
        expect(to_json(new.game.state) == to_json(old.game.state), "a load gave another position")
        expect(new.history == old.history, "a load gave another history")
        expect((new.legal(), new.view()) == (old.legal(), old.view()), "a load changed the view")
        # Left open, it would write at every move.
        new.close()
        self._saved, self._loaded_at = old.game, len(new.moves)
        self._counts["saves loaded"] += 1

    def _check_move(self, events: Sequence[Event]) -> None:
        game, moves = self.session.game, self.session.moves
        self._counts["moves"] += 1
        self._check_position()
        if self._ledger and isinstance(game, Adventure):
            self._ledger.check(game, events)
        if self._saved and len(moves) <= self._loaded_at + _BESIDE:
            alike = self._saved.apply(self._saved.read(moves[-1])) == events
            expect(alike, "a loaded game went on otherwise than the one that was saved")

    def _check_position(self) -> None:
        game = self.session.game
        legal, seats = game.legal(), range(game.seats())
        over = {game.outcome(seat) is not None for seat in seats}
        expect(over == {not legal}, "there must be either a legal move or an outcome")
        expect(len(set(legal)) == len(legal), "a move is listed twice")
        game.verify()
        # An adventure's second seat sees nothing but a wager.
        for seat in seats if game.inner() or not self._ledger else seats[:1]:
            secrets.check_view(game, seat, self._rng)
