"""What a game must say of itself to be shown. Each game has one presenter."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.games import RECORDS
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.blocks import Block, Told
from realm.present.input.spelling import Spellings, card_spellings
from realm.present.text import Text
from realm.prose.words import capital

G = TypeVar("G", bound=AnyGame)

Topics = Mapping[str, Callable[[], Sequence[Block]]]


class VerbHelp(NamedTuple):
    syntax: str
    help: str
    # Whether it gives something up, so that a short form never stands for it.
    in_full: bool = False


class Reply(NamedTuple):
    """With a title, the blocks open as a page of their own. Without one they are a remark."""

    blocks: Sequence[Block] = ()
    title: str = ""
    # For `--json`; with none, the blocks are sent as one `text` event.
    events: Sequence[dict[str, Any]] = ()
    # Whether the answer is the position's own page, as on stepping up to a shop.
    position: bool = False


class Doubt(NamedTuple):
    """Why a line must be confirmed. Once `accept` has been called, `again` carries it out."""

    warning: Text
    again: Move
    accept: Callable[[], None] = lambda: None


# Handed the last move's events (none at first), it gives the next move, or None to stop, or a
# `Reply` that says why it stops, or a `Doubt` to ask whether to go on.
Step = Callable[[Sequence[Event]], Move | Reply | Doubt | None]


class Command(NamedTuple):
    """Something to type that is not a move of the game.

    It has `run`, which plays nothing, or `steps`, which stands for several moves. Both take the
    game and the command as typed, and raise `RealmError` with a message on bad input. With both,
    `run` answers the bare word.
    """

    name: str
    syntax: str
    help: str
    run: Callable[[Any, Move], Reply] | None = None
    steps: Callable[[Any, Move], Step] | None = None
    aliases: tuple[str, ...] = ()
    # The arguments worth offering now, each with its details; "" stands for none.
    complete: Callable[[Any], Mapping[str, Text]] | None = None
    # Whether it writes, deletes or gives something up, so that a short form never stands for it.
    in_full: bool = False
    # Whether the rest of the line is one argument, kept as it was typed.
    verbatim: bool = False
    # Whether every page offers it, as it does the sheet or the journal.
    always: bool = False


class Setting(NamedTuple):
    """A field of a game's options that the menu asks about: each word, its value and its gist."""

    field: str
    label: str
    choices: Mapping[str, tuple[Any, str]]
    default: str


class Presenter(ABC, Generic[G]):
    """Only `note`, `tell` and commands may change what it remembers, so pages are repeatable."""

    # One line for the menu.
    about: ClassVar[str] = ""
    verbs: ClassVar[Mapping[str, VerbHelp]]
    # By `Refused.rule`: templates for `str.format` over its facts.
    refusals: ClassVar[Mapping[str, str]]
    # Whether a page shows secrets, so that a shared screen must be handed over first.
    hands: ClassVar[bool] = True

    def __init__(self, content: Content) -> None:
        self.content = content
        # What each seat is called, and the seat that is reading. `Presenters` keeps them current.
        self.names: Sequence[str] = ("You",)
        self.viewer = 0

    def lacks(self, word: str) -> bool:
        """Whether these packs have no use for a move or a command, so that help leaves it out."""
        return False

    def usage(self, verb: str) -> VerbHelp:
        """A verb's help, as it applies to these packs."""
        return self.verbs[verb]

    def note(self, game: G, event: Event) -> None:
        """Remember an event as the viewer saw it, whether or not it is going to be told."""

    @abstractmethod
    def tell(self, game: G, event: Event, seat: int) -> Sequence[Told]:
        """One event, as seen by the seat. `game` is already past the whole move."""

    def heard(self) -> None:
        """All that was told has been handed to the reader, and can no longer be reworded."""

    def title(self, game: G) -> str:
        return RECORDS[game.name].title

    @abstractmethod
    def blocks(self, game: G) -> Sequence[Block]:
        """The position, as the viewer may know it."""

    @abstractmethod
    def status(self, game: G) -> Sequence[Text]:
        """How the game stands, in a few short parts of which the first matter most."""

    def panels(self, game: G) -> Mapping[str, Sequence[Block]]:
        """By name, what a large screen keeps in view beside every page, such as the map."""
        return {}

    def opponent(self, game: G) -> str:
        """Who holds the other seat of the game within this one, if they have a name."""
        return ""

    def player(self, game: G) -> str:
        """Which of several who share a seat is playing the game within this one."""
        return ""

    def frame(self, game: G) -> Sequence[Block]:
        """What heads the page of a game within this one."""
        return ()

    def label(self, game: G, move: Move) -> str:
        """What a button for a move or a command says."""
        return capital(str(move))

    def former_label(self, game: G, move: Move) -> str:
        """The same for a move that is no longer on offer, and only keeps its place."""
        return capital(str(move))

    def typed(self, game: G, move: Move) -> str:
        """A line that also makes this move, where the move's own words would say too little."""
        return ""

    @abstractmethod
    def detail(self, game: G, move: Move) -> Text:
        """A few words on what a legal or a closed move would cost and do."""

    @abstractmethod
    def topics(self) -> Topics:
        """Help by lower-case word: `rules`, and each rule, keyword and card."""

    def topics_in(self, game: G) -> Topics:
        """With what has been met in this game."""
        return self.topics()

    def recap(self, game: G) -> Sequence[Block]:
        """What a player who returns to a saved game will have forgotten, in a few lines."""
        return ()

    def first(self, game: G) -> Sequence[Move]:
        """The few sensible moves or commands to put first, the best leading."""
        return game.legal()[:6]

    def closed(self, game: G) -> Sequence[Move]:
        """Moves to show although a rule forbids them now. The rule gives the reason."""
        return ()

    def menu(self, game: G) -> Hashable:
        """Which list the player is picking from, such as a shop's; None if each pick ends it.

        While this stays the same, so does the number of every option.
        """
        return None

    def spellings(self, game: G, before: Sequence[str]) -> Spellings:
        """The names that may be typed after these words."""
        return card_spellings(self.content)

    def obvious(self, game: G) -> Move | None:
        """The move or command that Enter alone takes: only what is plainly safe."""
        legal = game.legal()
        return legal[0] if len(legal) == 1 else None

    def warning(self, game: G, move: Move) -> Text | None:
        """Why a person should confirm this move, if it looks fatal."""
        return None

    def commands(self) -> Sequence[Command]:
        return ()

    def settings(self) -> Sequence[Setting]:
        """What the menu asks before a game, beside its opponent and decks."""
        return ()

    def refusal(self, refused: Refused) -> str:
        """Raises `KeyError` for another game's rule."""
        return self.refusals[refused.rule].format(**refused.facts)

    def reason(self, refused: Refused) -> str:
        """Why a move on show is closed, without what to do instead. "" takes it off show."""
        return self.refusal(refused)

    def price(self, move: Move, refused: Refused) -> str:
        """What a ware costs, if it is closed for want of that."""
        return ""
