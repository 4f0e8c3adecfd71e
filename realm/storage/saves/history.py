"""How a game was set up and what has been played in it."""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import Factory, has

from realm.bots import bot_names
from realm.core.errors import require
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.records import define
from realm.core.rng import MAX_SEED
from realm.core.stored import fields_by_key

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
    # The fields that the marks cover: those that each type of event had when it first happened.
    # A type can have several forms, since games share words.
    event_fields: dict[str, tuple[tuple[str, ...], ...]] = Factory(dict)
    # The paths of the state that are newer than the game. A replay fills them from its first move.
    added: tuple[str, ...] = ()

    def mark(self, game: AnyGame, events: Sequence[Event]) -> int:
        """A fingerprint of what a move did and what it left open, for a replay to compare."""
        told = [{"type": event.type, **self._covered(event, event.type)} for event in events]
        legal = [str(move) for move in game.legal()]
        return zlib.crc32(json.dumps([told, legal], sort_keys=True).encode())

    def _covered(self, value: Any, path: str) -> Any:
        if isinstance(value, str | int):
            return value
        if isinstance(value, list | tuple):
            return [self._covered(part, path) for part in value]
        if isinstance(value, dict):
            return {key: self._covered(part, path) for key, part in value.items()}
        if not has(type(value)):
            return value
        parts = fields_by_key(value)
        forms = self.event_fields.get(path, ())
        keys = next((form for form in forms if parts.keys() >= set(form)), None)
        if keys is None:
            keys = tuple(parts)
            self.event_fields[path] = (*forms, keys)
        return {key: self._covered(parts[key], f"{path}.{key}") for key in keys}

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


def differences(one: Any, other: Any, path: str = "state") -> Iterator[str]:
    """The paths at which two pieces of JSON data differ. A list's items share its path."""
    if one == other:
        return
    if type(one) is type(other) is dict:
        for key in one | other:
            yield from differences(one.get(key, ...), other.get(key, ...), f"{path}.{key}")
    elif type(one) is type(other) is list and len(one) == len(other):
        for pair in zip(one, other, strict=True):
            yield from differences(*pair, path)
    else:
        yield path
