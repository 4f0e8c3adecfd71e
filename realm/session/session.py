"""A game with its seats, its moves, undo and autosave."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from realm.bots import choose
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame, Outcome, View
from realm.core.games import GAMES, game_class
from realm.core.moves import Move
from realm.core.rng import MAX_SEED, Rng
from realm.model.content import Content
from realm.session.saver import Saver
from realm.storage.saves.history import HUMAN, History, seating_fault
from realm.storage.saves.protocol import SaveStore
from realm.storage.saves.writing import Saved

__all__ = ["HUMAN", "Session", "rules_of"]


def rules_of(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise RealmError(f"There is no game {name!r}. The games are {', '.join(GAMES)}.")
    return game_class(name)


class Session:
    """What every front end drives. Read `game` afresh after each call: `undo` replaces it."""

    def __init__(self, saved: Saved, saver: Saver | None = None) -> None:
        self.game = saved.game
        self.options = saved.options
        self.id = saved.id
        self.history = history = saved.history
        self.seed, self.seats, self.ironman = history.seed, history.seats, history.ironman
        self.moves = history.moves
        # The events before the first prompt; none in a loaded game.
        self.opening: list[Event] = []
        # Called with each move's events while `game` is just past that move. The autosave comes
        # later, so a front end shows nothing until `play` returns.
        self.listener: Callable[[list[Event]], None] | None = None
        self.resumed = False
        self._saver = saver or Saver()
        self._batching = self._unsaved = False
        # The positions before the last undoable moves. A loaded game has yet to rebuild them.
        self._earlier: list[AnyGame] = []

    @classmethod
    def start(
        cls,
        name: str,
        content: Content,
        seed: int,
        options: Any = None,
        seats: Sequence[str] = (),
        ironman: bool = False,
        store: SaveStore | None = None,
    ) -> Self:
        """A new game. Each seat is "human" or a bot; by default a human faces experts.

        Its saves go to `store`, by default the saves folder.
        """
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise RealmError(f"A seed is a whole number from 0 to {MAX_SEED}.")
        rules = rules_of(name)
        options = rules.options_class() if options is None else options
        game, events = rules.start(content, seed, options)
        players = tuple(seats) or (HUMAN,)
        players += ("expert",) * (game.seats() - len(players))
        if fault := seating_fault(game, players):
            raise RealmError(f"These players cannot be seated: {fault}.")
        history = History(seed, players, bool(ironman))
        history.marks.append(history.mark(game, events))
        session = cls(Saved(game, options, history, id=os.urandom(8).hex()), Saver(store))
        session.opening = events + session._bots_reply()
        return session

    @classmethod
    def load(
        cls, name_or_file: str | Path, previous: bool = False, store: SaveStore | None = None
    ) -> Self:
        """Resume a save, or its previous copy, and go on autosaving.

        A checkpoint or a previous copy stays as it is: play goes on under a fresh name.
        """
        saver = Saver(store)
        session = cls(saver.open(name_or_file, previous), saver)
        session.resumed = True
        session.opening = session._bots_reply()
        return session

    @property
    def viewer(self) -> int:
        """The human seat to show: the one to move, or else the first."""
        seat = self.game.seat()
        return seat if self.game.legal() and self.seats[seat] == HUMAN else self.seats.index(HUMAN)

    @property
    def path(self) -> Path | None:
        """The file that autosave writes, if any."""
        return self._saver.path

    @property
    def name(self) -> str | None:
        return self.path.stem if self.path else None

    @property
    def address(self) -> str:
        """What `load` takes to resume this game: its name if that finds it, or else its path."""
        return self._saver.address

    @property
    def save_error(self) -> str | None:
        """Why the last autosave failed, in words for the player; None once one succeeds."""
        return self._saver.error

    def legal(self) -> list[str]:
        return [str(move) for move in self.game.legal()]

    def view(self) -> View:
        return self.game.view(self.viewer)

    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.viewer)

    def seen(self, events: Iterable[Event], seat: int | None = None) -> list[Event]:
        """The events as one seat, by default the viewer, may know them."""
        seat = self.viewer if seat is None else seat
        return [shown for event in events if (shown := event.seen_by(seat)) is not None]

    def resolve(self, move: Move | str) -> Move:
        """The form in which a move or a line would be played, or raise `Refused`."""
        return self.game.resolve(self.game.read(move) if isinstance(move, str) else move)

    def play(self, move: Move | str) -> list[Event]:
        """Play a move and the bots' replies, then autosave; or raise `Refused` and change nothing.

        The events hold every seat's secrets: pass them through `seen`.
        """
        move = self.resolve(move)
        before, played = self.game.clone(), len(self.moves)
        try:
            events = self._apply(move) + self._bots_reply()
        except BaseException:
            # Ctrl-C while a bot thinks must not leave half a turn behind.
            self.game = before
            self._forget_from(played)
            raise
        answered = len(self.moves) > played + 1
        if self.ironman or answered or any(event.reveals() for event in events):
            self._earlier.clear()
            self.history.undoable = 0
        else:
            self._earlier.append(before)
            self.history.undoable += 1
        self._changed()
        return events

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Play several moves with one autosave at the end."""
        was, self._batching = self._batching, True
        try:
            yield
        finally:
            self._batching = was
            if self._unsaved:
                self._changed()

    def hint(self) -> str:
        return str(self.advice())

    def advice(self) -> Move:
        """The expert's move. It changes nothing, and is the same each time."""
        from realm.bots.advice import advice

        if not self.game.legal():
            raise RealmError("The game is over.")
        return advice(self.game, Rng.stream(self.seed, f"hint {len(self.moves)}"))

    def can_undo(self) -> bool:
        return self.history.undoable > 0

    def undo(self) -> str:
        """Take back the last move and return it, or raise a `RealmError` that says why not."""
        if self.ironman:
            raise RealmError("An ironman game has no undo.")
        if not self.moves:
            raise RealmError("There is no move to undo.")
        stops = self.history.migrated, self.history.upgraded
        if not self.can_undo() and len(self.moves) in stops:
            raise RealmError("Undo stops where the game moved to a newer Realm or to other packs.")
        if not self.can_undo():
            raise RealmError("Undo never goes past a revealed card, a roll or an opponent's move.")
        if not self._earlier:
            from realm.session.replay import undoable_positions

            self._earlier = undoable_positions(self.saved())
        move = self.moves[-1]
        self.game = self._earlier.pop()
        self._forget_from(len(self.moves) - 1)
        self.history.undoable -= 1
        self._changed()
        return move

    def autosave(self, name: str | None = None) -> None:
        """Begin to save a new game after every move, under this name or a fresh one.

        A bad or taken name raises. A failed write only sets `save_error`.
        """
        self._saver.begin(self.saved(), name)

    def save(self, name: str | None = None) -> Path:
        """Save now, or raise. Given a new name, autosave goes on under that name."""
        return self._saver.save(self.saved(), name)

    def save_to(self, file: str | Path) -> Path:
        """Save in a new file in any folder, and go on autosaving there."""
        return self._saver.save_to(self.saved(), file)

    def checkpoint(self, label: str) -> Path:
        """Keep this position under a label; play goes on in the same save."""
        return self._saver.checkpoint(self.saved(), label)

    def upgrade(self, content: Content) -> None:
        """Go on under other packs; or raise with what would break, and change nothing."""
        from realm.session.upgrade import moved

        saved = moved(self.saved(), content)
        if self.path:
            self._saver.save_upgraded(self.saved(), saved)
        self.game, self.history = saved.game, saved.history
        self._earlier.clear()

    def succeeded_by(self, saved: Saved, stem: str | None = None) -> Self:
        """Go on as `saved`, in this save or in a new one. Nothing is written until it is saved."""
        return type(self)(saved, self._saver.branch(stem) if stem else self._saver)

    def flush(self) -> None:
        """Autosave now. A failure only sets `save_error`."""
        self._saver.autosave(self.saved())

    def saved(self) -> Saved:
        return Saved(self.game, self.options, self.history, id=self.id)

    def close(self) -> None:
        """Release the save for other processes."""
        self._saver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _apply(self, move: Move) -> list[Event]:
        events = self.game.apply(move)
        self.moves.append(str(move))
        self.history.marks.append(self.history.mark(self.game, events))
        if self.listener:
            self.listener(events)
        return events

    def _bots_reply(self) -> list[Event]:
        """A bot's luck comes from the seed and the move's number, so a save needs none of it."""
        events: list[Event] = []
        while self.game.legal() and (bot := self.seats[self.game.seat()]) != HUMAN:
            rng = Rng.stream(self.seed, f"bot {len(self.moves)}")
            events += self._apply(choose(self.game, bot, rng, in_earnest=True))
        return events

    def _forget_from(self, played: int) -> None:
        del self.moves[played:], self.history.marks[played + 1 :]

    def _changed(self) -> None:
        self._unsaved = self._batching
        if not self._batching:
            self._saver.autosave(self.saved())
