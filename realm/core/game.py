"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.rng import Rng

Outcome = Literal["won", "lost", "draw"]
View = dict[str, Any]

C = TypeVar("C")
S = TypeVar("S")


class Game(ABC, Generic[C, S]):
    """Rules over frozen `content` and a `state` of attrs classes, which is all that a save holds.

    A game never waits: a pending choice is part of the state.
    """

    name: ClassVar[str]
    state_class: ClassVar[type]
    options_class: ClassVar[type]

    def __init__(self, content: C, state: S) -> None:
        self.content = content
        self.state = state
        self._legal: list[str] | None = None

    @classmethod
    @abstractmethod
    def start(cls, content: C, seed: int, options: Any) -> tuple[Self, list[Event]]:
        """A new game and its opening events. Raises `Refused` for options that break a rule."""

    @abstractmethod
    def seats(self) -> int:
        """How many seats there are."""

    @abstractmethod
    def seat(self) -> int:
        """Whose move it is."""

    @abstractmethod
    def outcome(self, seat: int) -> Outcome | None:
        """None for every seat until the whole game is over."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """JSON data for what the seat may know."""

    @abstractmethod
    def clone(self) -> Self:
        """An independent copy that shares whatever is frozen."""

    @abstractmethod
    def imagine(self, seat: int, rng: Rng) -> Self:
        """A copy with all that the seat cannot know redealt, random streams included.

        Two games that look alike to the seat give equal copies for equal `rng`.
        """

    @abstractmethod
    def verify(self) -> None:
        """Raise `ImpossibleState` unless play can go on from this state with every card in it."""

    @abstractmethod
    def _moves(self) -> list[str]:
        """The one place where legality is decided; empty exactly when the game is over."""

    @abstractmethod
    def _play(self, move: str) -> list[Event]:
        """Carry out a move that is listed or admitted."""

    @abstractmethod
    def _admit(self, move: str) -> str:
        """Given an unlisted move, return the form to play, or raise `Refused` with the rule."""

    def inner(self) -> "Game[Any, Any] | None":
        """The game being played inside this one, with the same seat numbers, if any."""
        return None

    def legal(self) -> list[str]:
        """The moves open now, as typed. The list is shared: do not change it."""
        if self._legal is None:
            self._legal = self._moves()
        return self._legal

    def moved_to(self, content: C) -> Self:
        """A copy under other content. `verify` tells whether play can go on there."""
        return type(self)(content, self.clone().state)

    def resolve(self, move: str) -> str:
        """The form in which a move would be played. Raises `Refused` if it cannot be."""
        legal = self.legal()
        if move in legal:
            return move
        if not legal:
            raise Refused("game_over")
        return self._admit(move)

    def apply(self, move: str) -> list[Event]:
        """Play a move, or raise `Refused` and change nothing."""
        move = self.resolve(move)
        self._legal = None
        return self._play(move)


AnyGame = Game[Any, Any]
