"""What the front ends need to know about a game. Each game has one presenter."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.model.content import Content
from realm.shell.spelling import Spellings, card_spellings
from realm.shell.text import Line, Screen

G = TypeVar("G", bound=AnyGame)


class Verb(NamedTuple):
    """A move of the game, for help and completion."""

    syntax: str
    help: str


class Reply(NamedTuple):
    lines: Sequence[Line]
    # For `--json`; with none, the lines are sent as one `text` event.
    events: Sequence[dict[str, Any]] = ()


class Command(NamedTuple):
    """A shell command with its syntax, help, aliases and completion.

    It has `show`, which looks at the game, or `steps`, which stands for several moves. Both take
    the game and the rest of the line as typed, and raise `RealmError` with a message on bad input.
    `steps` returns a function that is handed the last move's events (none at first) and gives the
    next move, or None to stop, or a `Reply` that says why it stops.
    """

    name: str
    syntax: str
    help: str
    show: Callable[[Any, str], Reply] | None = None
    steps: Callable[[Any, str], Callable[[Sequence[Event]], str | Reply | None]] | None = None
    aliases: tuple[str, ...] = ()
    # The arguments worth offering now, each with its details.
    complete: Callable[[Any], Mapping[str, str]] | None = None


class Presenter(ABC, Generic[G]):
    """`realm.shell.render.GAME.PRESENTER` is the subclass for GAME."""

    title: ClassVar[str]
    # By the move's first word.
    verbs: ClassVar[Mapping[str, Verb]]
    # By `Refused.rule`: templates for `str.format` over its facts.
    refusals: ClassVar[Mapping[str, str]]
    # Whether the scene shows secrets, so that a shared keyboard must be handed over first.
    hands: ClassVar[bool] = True

    def __init__(self, content: Content, screen: Screen) -> None:
        self.content = content
        # The front end keeps these current.
        self.screen = screen
        self.names: Sequence[str] = ("You",)
        self.viewer = 0

    def reader(self, game: G) -> int:
        """The seat that a command answers. Once the game is over, `seat` may be a bot's."""
        return game.seat() if game.legal() else self.viewer

    def note(self, event: Event) -> None:
        """Remember an event that is not going to be told, for commands that look back."""

    @abstractmethod
    def tell(self, game: G, event: Event, seat: int) -> Sequence[Line]:
        """One event, as seen by the seat. `game` is already past the whole move."""

    @abstractmethod
    def scene(self, game: G, seat: int) -> Sequence[Line]:
        """The position, shown before a prompt; it leaves room for the options at 80×24."""

    @abstractmethod
    def status(self, game: G, seat: int) -> str:
        """The bottom bar."""

    @abstractmethod
    def describe(self, game: G, move: str) -> str:
        """A few words on what a legal move would do."""

    @abstractmethod
    def topics(self) -> Mapping[str, Callable[[], Sequence[Line]]]:
        """Help by lower-case word: `rules`, and each rule, keyword and card."""

    def recap(self, game: G) -> Sequence[Line]:
        """What a player who returns to a saved game will have forgotten, in a few lines."""
        return ()

    def options(self, game: G) -> Sequence[str]:
        """The few sensible moves or commands to number, best first."""
        return game.legal()[:6]

    def menu(self, game: G) -> Hashable:
        """Which list the player is picking from, such as a shop's; None if each pick ends it.

        While this stays the same, so does the number of every option.
        """
        return None

    def spellings(self, game: G, before: Sequence[str]) -> Spellings:
        """The names that may be typed after these words."""
        return card_spellings(self.content)

    def obvious(self, game: G) -> str | None:
        """The move or command that Enter alone takes at a terminal: only what is plainly safe."""
        legal = game.legal()
        return legal[0] if len(legal) == 1 else None

    def warning(self, game: G, move: str) -> str | None:
        """Why a player at a terminal should confirm this move, if it looks fatal."""
        return None

    def commands(self) -> Sequence[Command]:
        return ()

    def refusal(self, refused: Refused) -> str:
        return self.refusals[refused.rule].format(**refused.facts)
