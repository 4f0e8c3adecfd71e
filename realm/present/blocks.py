"""What a page is made of. A block's `kind` in JSON is the name of its class, in lower case."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from realm.core.moves import Move
from realm.present.map_block import Map
from realm.present.text import Span, Text


class Prose(NamedTuple):
    """One paragraph."""

    text: Text


class Passage(NamedTuple):
    """A piece of story, to be read like a page of a book."""

    title: str
    paragraphs: Sequence[Text]
    entry: tuple[str, str] | None = None


class Figure(NamedTuple):
    """A number with its name, said as `12 gold`, or as `9/13 hp` if it has a most."""

    label: str
    value: int
    most: int | None = None
    role: str = ""


class Meter(NamedTuple):
    """A figure that is worth a bar."""

    label: str
    value: int
    most: int
    role: str = ""


class Card(NamedTuple):
    """The face of a card, or a player. What matters least comes last, and may be left out."""

    name: Text
    figures: Sequence[Figure] = ()
    # Keywords and states, in a word or two each.
    tags: Sequence[Span] = ()
    rules: Sequence[Text] = ()
    flavour: str = ""
    # The kind and id of its entry in the packs, if it has one.
    entry: tuple[str, str] | None = None
    # The open moves that it takes part in.
    moves: Sequence[Move] = ()


class Cards(NamedTuple):
    """A hand, one side of a fight, or the like."""

    title: Text
    cards: Sequence[Card]


class Row(NamedTuple):
    """Its cells must explain themselves, since prose gives a table no headings."""

    label: Text
    cells: Sequence[Text] = ()
    note: Text = ""
    entry: tuple[str, str] | None = None


class Table(NamedTuple):
    title: Text
    rows: Sequence[Row]


class Square(NamedTuple):
    """A place on a board. `label` is its name in a move, unless its row and column give that."""

    label: str = ""
    card: Card | None = None
    face_down: bool = False
    # Tokens, or whatever else is written there.
    marks: Text = ""
    moves: Sequence[Move] = ()


class BoardRow(NamedTuple):
    """A row of squares. One with none is a heading, and `between` parts two sides of a table."""

    label: Text
    squares: Sequence[Square] = ()
    note: Text = ""
    between: bool = False


class Board(NamedTuple):
    """A table of cards. `spoken` tells the same to whoever cannot see it."""

    rows: Sequence[BoardRow]
    spoken: Sequence[Text]
    columns: Sequence[Text] = ()
    # The row and column to keep in view if the whole does not fit.
    focus: tuple[int, int] | None = None


Block = Prose | Passage | Meter | Card | Cards | Table | Board | Map
# A piece of the news.
Told = Text | Passage


def prose(paragraphs: Iterable[Text]) -> list[Block]:
    return [Prose(text) for text in paragraphs]


def retells(block: Block, passage: Passage) -> bool:
    """Whether a piece of news is this passage, or one of its paragraphs."""
    if isinstance(block, Passage):
        return block.paragraphs == passage.paragraphs
    return isinstance(block, Prose) and block.text in passage.paragraphs
