"""Playing a game again from its seed and its moves."""

from collections.abc import Iterator
from typing import NamedTuple

from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.model.content import Content
from realm.storage.saves.history import mark
from realm.storage.saves.writing import Saved, to_json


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


def replay(saved: Saved, content: Content | None = None) -> Iterator[Step]:
    """Each step that comes out as it did; raises `Differs` at the first that does not."""
    history, game = saved.history, saved.game
    content = content or game.content
    for number, move in enumerate(["", *history.moves]):
        seat = game.seat() if number else 0
        try:
            if number:
                events = game.apply(move)
            else:
                game, events = type(game).start(content, history.seed, saved.options)
        except Refused as refused:
            raise Differs(number, move, f"the rules refuse it ({refused})") from None
        if mark(game, events) != history.marks[number]:
            raise Differs(number, move, "it turns out differently")
        yield Step(number, seat, move, events, game)
    if to_json(game.state) != to_json(saved.game.state):
        raise Differs(number, move, "it ends in a position other than the saved one")


def undoable_positions(saved: Saved) -> list[AnyGame]:
    """The position before each undoable move. A save holds their number; a replay finds them."""
    last = len(saved.history.moves)
    wanted = range(last - saved.history.undoable, last)
    try:
        return [step.game.clone() for step in replay(saved) if step.number in wanted]
    except Differs:
        raise RealmError(
            "This game no longer replays, so undo stops where it was loaded."
        ) from None
