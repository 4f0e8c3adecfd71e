"""How a game was set up and what has been played in it."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

from attrs import Factory, define

from realm.bots import bot_names
from realm.core.errors import require
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.rng import MAX_SEED

HUMAN = "human"


@define
class History:
    seed: int
    seats: tuple[str, ...]
    ironman: bool
    # Every seat's moves, the bots' too, so that a replay needs no bot.
    moves: list[str] = Factory(list)
    # One for the opening, then one for each move.
    marks: list[int] = Factory(list)
    # How many of the last moves may be taken back.
    undoable: int = 0
    # How many moves had been played when the game last moved to other packs.
    upgraded: int | None = None
    # How many moves had been played when the save came from an older format.
    migrated: int | None = None
    # The state, as JSON data, at the later of those two. Undo plays on from it.
    origin: dict[str, Any] | None = None

    def verify(self, game: AnyGame) -> None:
        require(0 <= self.seed <= MAX_SEED, "the seed is in range")
        require(len(self.marks) == len(self.moves) + 1, "the moves and their marks tally")
        require(0 <= self.undoable <= len(self.moves), "only played moves can be undone")
        fault = seating_fault(game, self.seats)
        require(not fault, f"the players can be seated, but {fault}")


def seating_fault(game: AnyGame, seats: Sequence[str]) -> str:
    """Why these players cannot sit at this game; empty if they can."""
    if len(seats) != game.seats():
        return f"the game has {game.seats()} seat(s), not {len(seats)}"
    if HUMAN not in seats:
        return "no seat is human"
    # Every game has an expert, and a game's bots are not imported merely to learn that.
    for seat in seats:
        if seat not in (HUMAN, "expert") and seat not in (bots := bot_names(game.name)):
            return f"there is no bot {seat!r} (the bots are {', '.join(bots)})"
    return ""


def mark(game: AnyGame, events: Sequence[Event]) -> int:
    """A fingerprint of what a move did and what it left open, for a replay to compare."""
    told = [[event.to_json() for event in events], [str(move) for move in game.legal()]]
    return zlib.crc32(json.dumps(told, sort_keys=True).encode())
