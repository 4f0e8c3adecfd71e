"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.moves import Move, Verb, parse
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
    # Every verb of the game, open now or not.
    verbs: ClassVar[Sequence[Verb[Any]]]

    def __init__(self, content: C, state: S) -> None:
        self.content = content
        self.state = state
        # What the move being played has brought about so far.
        self.events: list[Event] = []
        self._legal: list[Move] | None = None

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
    def open_verbs(self) -> Sequence[Verb[Self]]:
        """The verbs that answer the question being asked; none when the game is over."""

    @abstractmethod
    def out_of_place(self, move: Move) -> Refused:
        """The rule against a move whose verb is not open, or is no verb at all."""

    def inner(self) -> "Game[Any, Any] | None":
        """The game being played inside this one, if any."""
        return None

    def face_up(self) -> Any:
        """The part being played, if nothing in it is hidden, as in a fight. Do not change it."""
        return None

    def inner_seat(self, seat: int) -> int:
        """The seat of the inner game whose cards this seat holds."""
        return seat

    def in_force(self) -> C:
        """The content as this game's options have changed it."""
        return self.content

    def fill_in(self, seed: int) -> None:
        """Give a loaded state each random stream and tally that is newer than its save."""

    def summary(self) -> View:
        """What the list of saves shows: `heroes`, `day` and `campaign`, where a game has them."""
        return {}

    def legal(self) -> list[Move]:
        """The moves open now; empty exactly when the game is over. Do not change the list."""
        if self._legal is None:
            self._legal = self._moves()
        return self._legal

    def moved_to(self, content: C) -> Self:
        """A copy under other content. `verify` tells whether play can go on there."""
        return type(self)(content, self.clone().state)

    def read(self, line: str) -> Move:
        """A typed line as a move: the legal one that it spells in any case, if there is one."""
        folded = " ".join(line.split()).casefold()
        spelt = (move for move in self.legal() if str(move).casefold() == folded)
        return next(spelt, None) or parse(line, self._links)

    def resolve(self, move: Move) -> Move:
        """The form in which a move would be played. Raises `Refused` if it cannot be."""
        legal = self.legal()
        if move in legal:
            return move
        if not legal:
            raise Refused("game_over")
        return self._admit(move)

    def apply(self, move: Move) -> list[Event]:
        """Play a move, or raise `Refused` and change nothing."""
        if move not in (self._legal or ()):
            move = self.resolve(move)
        self._legal, self.events = None, []
        self._play(move)
        return self.events

    def _moves(self) -> list[Move]:
        moves: list[Move] = []
        for verb in self.open_verbs():
            moves += verb.listed(self)
        return moves

    def _admit(self, move: Move) -> Move:
        return self._verb(move).resolve(self, move)

    def _play(self, move: Move) -> None:
        self._verb(move).play(self, move)

    def _verb(self, move: Move) -> Verb[Self]:
        word = move.verb
        for verb in self.open_verbs():
            if verb.word == word:
                return verb
        raise self.out_of_place(move)

    def _links(self, word: str) -> list[str]:
        verbs = [verb for game in (self.inner(), self) if game for verb in game.verbs]
        return [link for verb in verbs if verb.word == word for link in verb.links]


AnyGame = Game[Any, Any]
