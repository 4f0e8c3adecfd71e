"""Playing a game again from its seed and its moves."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from realm.core.errors import ImpossibleState, RealmError, Refused
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.model.content import Content
from realm.storage.codec import stored
from realm.storage.faults import Invalid
from realm.storage.saves.history import differences
from realm.storage.saves.vetting import vet, vetting
from realm.storage.saves.writing import Saved
from realm.storage.strict import strict_converter


class Step(NamedTuple):
    """The opening is number 0 and has no move. The next step changes `game`."""

    number: int
    seat: int
    move: str
    events: list[Event]
    game: AnyGame


class Differs(RealmError):
    """The first move at which a replay parts from the game that was saved."""

    def __init__(self, number: int, move: str, how: str) -> None:
        where = f"move {number} ({move})" if number else "the opening"
        super().__init__(f"The replay differs at {where}: {how}.")
        self.number = number
        self.move = move
        self.how = how


class RulesChanged(Differs):
    """A difference in a game that was begun with an older version of Realm."""

    def __init__(self, cause: Differs) -> None:
        super().__init__(cause.number, cause.move, f"the rules have changed here ({cause.how})")

    def __str__(self) -> str:
        return f"{super().__str__()} An older Realm began this game; its save is sound."


def replay(saved: Saved, content: Content | None = None) -> Iterator[Step]:
    """Each step that comes out as it did; raises `Differs` at the first that does not."""
    history = saved.history
    try:
        yield from _from_the_start(saved, content or saved.game.content)
    except Differs as differs:
        if history.migrated is None or content:
            raise
        raise RulesChanged(differs) from None


def _from_the_start(saved: Saved, content: Content) -> Iterator[Step]:
    try:
        game, events = type(saved.game).start(content, saved.history.seed, saved.options)
    except Refused as refused:
        raise Differs(0, "", f"the rules refuse it ({refused})") from None
    if saved.history.mark(game, events) != saved.history.marks[0]:
        raise Differs(0, "", "it turns out differently")
    yield Step(0, 0, "", events, game)
    yield from _onward(saved, game, 0)


def _onward(saved: Saved, game: AnyGame, played: int) -> Iterator[Step]:
    history = saved.history
    for number, move in enumerate(history.moves[played:], played + 1):
        seat = game.seat()
        try:
            events = game.apply(game.read(move))
        except Refused as refused:
            raise Differs(number, move, f"the rules refuse it ({refused})") from None
        if history.mark(game, events) != history.marks[number]:
            raise Differs(number, move, "it turns out differently")
        yield Step(number, seat, move, events, game)
    newer = tuple(f"{path}." for path in history.added)
    apart = differences(stored(game.state), stored(saved.game.state))
    if not all(f"{path}.".startswith(newer) for path in apart):
        last = history.moves[-1] if history.moves else ""
        raise Differs(len(history.moves), last, "it ends in a position other than the saved one")


def _from_the_origin(saved: Saved) -> Iterator[Step]:
    """The steps since the last migration or upgrade, which today's rules and packs played."""
    history, rules = saved.history, type(saved.game)
    played = max(history.migrated or 0, history.upgraded or 0)
    with vetting():
        state: Any = strict_converter().structure(history.origin, rules.state_class)
        game = rules(saved.game.content, state)
        game.fill_in(history.seed)
        vet(game)
        yield Step(played, 0, "", [], game)
        yield from _onward(saved, game, played)


def undoable_positions(saved: Saved) -> list[AnyGame]:
    """The position before each undoable move. A save holds their number; a replay finds them."""
    last = len(saved.history.moves)
    wanted = range(last - saved.history.undoable, last)
    steps = replay(saved) if saved.history.origin is None else _from_the_origin(saved)
    with suppress(Differs, ImpossibleState, Invalid):
        positions = [step.game.clone() for step in steps if step.number in wanted]
        if len(positions) == len(wanted):
            return positions
    raise RealmError("This game no longer replays, so undo stops where it was loaded.")
