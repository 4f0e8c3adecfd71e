"""A piece of the turn still to come. A task that has answers is a question to the player."""

from collections.abc import Sequence
from typing import Any, ClassVar

from realm.core.moves import Move, Verb
from realm.core.records import frozen

# Every class of task, by the tag that it has in a save.
KINDS: dict[str, type["Task"]] = {}


@frozen
class Task:
    """The last on the agenda runs next. `game` is the adventure whose state holds it."""

    kind: ClassVar[str]
    # Every verb that can answer it.
    answers: ClassVar[Sequence[Verb[Any]]] = ()
    # Whether it goes on for the others when its hero has died.
    shared: ClassVar[bool] = False

    hero: int

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @property
    def cards(self) -> tuple[str, ...]:
        """What the question shows."""
        return ()

    def run(self, game: Any) -> bool:
        """Go on as far as possible, leaving the agenda when done. True if the player is asked."""
        raise NotImplementedError

    def verbs(self, game: Any) -> Sequence[Verb[Any]]:
        """Those of its answers that are open now."""
        return self.answers

    def moves(self, game: Any) -> list[Move]:
        moves: list[Move] = []
        for verb in self.verbs(game):
            moves += verb.listed(game)
        return moves

    def verify(self, game: Any) -> None:
        """Raise `ImpossibleState` unless it makes sense in this game."""
