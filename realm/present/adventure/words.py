"""Where each feature declares the words of its verbs, questions, shops and events."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.talents.day import is_free
from realm.core.events import Event
from realm.core.moves import Move
from realm.model.rules import Effects
from realm.present.adventure import staying
from realm.present.adventure.position import Position, Prospect
from realm.present.blocks import Block, Told
from realm.present.presenter import Command, VerbHelp
from realm.present.text import Span, Text
from realm.present.voice import Voice

E = TypeVar("E", bound=Event)
T = TypeVar("T")
OfMove = Callable[[Position, Move], T]


class VerbWords(NamedTuple):
    help: VerbHelp
    # A template's field is the kind of entry that the argument names, as in `Buy {ware}`.
    label: str | OfMove[str]
    detail: OfMove[str]
    stays: bool
    outcomes: OfMove[list[Effects]]
    fight: OfMove[Prospect | None] | None


class PageParts(NamedTuple):
    """A question's or a shop's share of a page. With no `first`, the legal moves are listed."""

    title: str
    blocks: Sequence[Block] = ()
    first: Sequence[Move] = ()
    closed: Sequence[Move] = ()


class QuestionWords(NamedTuple):
    page: Callable[[Position], PageParts]
    # What must be done before anything else, as in `loot, or pass`.
    demand: str


class Shop(NamedTuple):
    """Stepping up to one puts its moves first."""

    help: str
    is_open: Callable[[Position], bool]
    gist: Callable[[Position], str]
    page: Callable[[Position], PageParts]
    # Its place among the options, which a shop with nothing in stock does not take.
    order: int
    in_stock: Callable[[Position], object] = lambda _position: True


class Telling(NamedTuple):
    """What the teller of one event has at hand."""

    voice: Voice
    game: Adventure
    # The kind and id of all that this sitting has introduced.
    introduced: set[tuple[str, str]]
    # By the `id` of an event of this move: the small changes that its line tells.
    gathered: Mapping[int, Sequence[Event]]

    def first(self, kind: str, key: str) -> bool:
        new = (kind, key) not in self.introduced
        self.introduced.add((kind, key))
        return new

    def flavour(self, kind: str, key: str) -> list[Span]:
        """To end a line with, the first time that a card is met."""
        text = self.voice.content.table(kind)[key].text
        return [("dim", f" {text}")] if text and self.first(kind, key) else []


Teller = Callable[[Telling, E], Sequence[Told]]

VERBS: dict[str, VerbWords] = {}
# By rule: a sentence with the reason, then what to do instead. See refusals.py for the fields.
REFUSALS: dict[str, str] = {}
QUESTIONS: dict[type[Any], QuestionWords] = {}
SHOPS: dict[str, Shop] = {}
TELLERS: dict[type[Event], Teller[Any]] = {}

# What features add to the hero's move and to the journal, to the sheet, and to the status line.
HERE: list[Callable[[Position], Sequence[Block]]] = []
JOURNAL: list[Callable[[Position], Sequence[Block]]] = []
SHEET: list[Callable[[Position, Adventurer], Sequence[Block]]] = []
STATUS: list[Callable[[Position], Sequence[Text]]] = []
# The moves that they put first at the hero's move: those that press, and those that fill a list.
PRESSING: list[Callable[[Position], Sequence[Move]]] = []
SPARE: list[Callable[[Position], Sequence[Move]]] = []
# Each is handed a way to the position of a game.
COMMANDS: list[Callable[[Callable[[Adventure], Position]], Command]] = []


def verb(
    syntax: str,
    about: str,
    label: str | OfMove[str],
    *,
    refusals: Mapping[str, str] | None = None,
    in_full: bool = False,
    stays: bool = False,
    outcomes: OfMove[list[Effects]] = lambda _position, _move: [()],
    fight: OfMove[Prospect | None] | None = None,
) -> Callable[[OfMove[str]], OfMove[str]]:
    """Declares a verb over the function that gives its detail.

    It `stays` if it spends the turn where the hero stands. `outcomes` are its known effects, for
    each way that luck may fall, the unlucky first. If it walks into a `fight`, its detail says so.
    """

    def declare(detail: OfMove[str]) -> OfMove[str]:
        usage = VerbHelp(syntax, about, in_full)
        VERBS[syntax.partition(" ")[0]] = VerbWords(usage, label, detail, stays, outcomes, fight)
        REFUSALS.update(refusals or {})
        return detail

    return declare


def question(task: type[Any], demand: str) -> Callable[[Callable[[Position], PageParts]], object]:
    return lambda page: QUESTIONS.setdefault(task, QuestionWords(page, demand))


def tells(event: type[E]) -> Callable[[Teller[E]], Teller[E]]:
    return lambda teller: TELLERS.setdefault(event, teller)


def label_of(position: Position, move: Move) -> str:
    label = VERBS[move.verb].label
    if not isinstance(label, str):
        return label(position, move)
    kind = label.partition("{")[2].partition("}")[0]
    voice = position.voice
    name = voice.spot(move.arg) if kind == "place" else voice.name(kind, move.arg)
    return label.format_map({kind: name})


def detail_of(position: Position, move: Move) -> str:
    """With the fight that it summons, and what the turns that it costs may bring."""
    words = VERBS[move.verb]
    detail = words.detail(position, move)
    if words.fight:
        return detail
    stays = words.stays and not is_free(position.game, position.hero, move.verb)
    detail += "; takes no time" * (stays != words.stays)
    return detail + staying.risks(position, words.outcomes(position, move), stays)


def fight_after(position: Position, move: Move) -> Prospect | None:
    """The fight with known foes that a move leads to, or may."""
    words = VERBS[move.verb]
    if words.fight:
        return words.fight(position, move)
    stays = words.stays and not is_free(position.game, position.hero, move.verb)
    return staying.worst_fight(position, words.outcomes(position, move), stays)
