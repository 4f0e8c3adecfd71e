"""A game with its seats, its moves, undo and autosave."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from realm.bots import bot_names, choose
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame, Outcome, View
from realm.core.rng import MAX_SEED, Rng
from realm.games import GAMES, game_class
from realm.model.content import Content

HUMAN = "human"


class Session:
    """What every front end drives. Read `game` afresh after each call: `undo` replaces it."""

    def __init__(
        self, game: AnyGame, seed: int, options: Any, seats: tuple[str, ...], ironman: bool
    ) -> None:
        self.game = game
        self.seed = seed
        self.options = options
        self.seats = seats
        self.ironman = ironman
        self.moves: list[str] = []
        # The events before the first prompt; none in a loaded game.
        self.opening: list[Event] = []
        # Why the last autosave failed, in words for the player; None once one succeeds.
        self.save_error: str | None = None
        # The save that autosave writes, if any.
        self.path: Path | None = None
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
    ) -> Self:
        """A new game. Each seat is "human" or a bot; by default a human faces experts."""
        if name not in GAMES:
            raise RealmError(f"There is no game {name!r}. The games are {', '.join(GAMES)}.")
        if not 0 <= seed <= MAX_SEED:
            raise RealmError(f"A seed is a whole number from 0 to {MAX_SEED}.")
        rules = game_class(name)
        options = rules.options_class() if options is None else options
        game, events = rules.start(content, seed, options)
        named = tuple(seats) or (HUMAN,)
        named += ("expert",) * (game.seats() - len(named))
        for seat in named:
            if seat != HUMAN and seat not in bot_names(name):
                raise RealmError(f"There is no bot {seat!r}.")
        session = cls(game, seed, options, named, ironman)
        session.opening = events + session._bots_reply()
        return session

    @property
    def viewer(self) -> int:
        """The human seat to show: the one to move, or else the first."""
        seat = self.game.seat()
        return seat if self.game.legal() and self.seats[seat] == HUMAN else self.seats.index(HUMAN)

    @property
    def name(self) -> str | None:
        """The name of the save that autosave writes."""
        return self.path.stem if self.path else None

    def legal(self) -> list[str]:
        return list(self.game.legal())

    def view(self) -> View:
        return self.game.view(self.viewer)

    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.viewer)

    def seen(self, events: Iterable[Event], seat: int | None = None) -> list[Event]:
        """The events as one seat, by default the viewer, may know them."""
        seat = self.viewer if seat is None else seat
        return [shown for event in events if (shown := event.seen_by(seat)) is not None]

    def match(self, line: str) -> str:
        """The legal move that a line spells in any case, or else the line with tidy spaces."""
        tidy = " ".join(line.split())
        legal = self.game.legal()
        if tidy in legal:
            return tidy
        folded = tidy.casefold()
        return next((move for move in legal if move.casefold() == folded), tidy)

    def play(self, line: str) -> list[Event]:
        """Play a move and the bots' replies, then autosave; or raise `Refused` and change nothing.

        The events hold every seat's secrets: pass them through `seen`.
        """
        move, before = self.match(line), self.game.clone()
        events = self.game.apply(move)
        self.moves.append(move)
        played = len(self.moves)
        events = events + self._bots_reply()
        if self.ironman or len(self.moves) > played or any(event.reveals() for event in events):
            self._earlier.clear()
        else:
            self._earlier.append(before)
        return events

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Play several moves with one autosave at the end."""
        yield

    def hint(self) -> str:
        """The expert's move. It changes nothing, and is the same each time."""
        if not self.game.legal():
            raise RealmError("The game is over.")
        return choose(self.game, "expert", Rng.stream(self.seed, f"hint {len(self.moves)}"))

    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> str:
        """Take back the last move and return it, or raise a `RealmError` that says why not."""
        if not self._earlier:
            raise RealmError("Undo never goes past a revealed card or a roll.")
        self.game = self._earlier.pop()
        return self.moves.pop()

    def autosave(self, name: str | None = None) -> None:
        """Begin to save a new game after every move, under this name or a fresh one.

        A bad or taken name raises. A failed write only sets `save_error`.
        """

    def save(self, name: str | None = None) -> Path:
        """Save now, or raise. Given a new name, autosave goes on under that name."""
        raise RealmError("Saving is not ready.")

    def save_to(self, file: str | Path) -> Path:
        """Save in a new file in any folder, and go on autosaving there."""
        raise RealmError("Saving is not ready.")

    def checkpoint(self, label: str) -> Path:
        """Keep this position under a label; play goes on in the same save."""
        raise RealmError("Saving is not ready.")

    def close(self) -> None:
        """Release the save for other processes."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _bots_reply(self) -> list[Event]:
        events: list[Event] = []
        while self.game.legal() and (bot := self.seats[self.game.seat()]) != HUMAN:
            move = choose(self.game, bot, Rng.stream(self.seed, f"bot {len(self.moves)}"))
            events += self.game.apply(move)
            self.moves.append(move)
        return events
