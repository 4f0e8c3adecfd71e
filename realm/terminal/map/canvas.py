"""A grid of styled characters, and the hexes drawn on it."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from realm.present.adventure.map.marks import UNEXPLORED
from realm.terminal.layout import cells, cut, flat
from realm.terminal.text import Drawn, Line, Screen, Span
from realm.world.hexes import Hex

Cell = tuple[int, int]

KEY_WIDTH = 16
# What the prompt, its options and the bottom bar take.
_PROMPT_ROWS = 6


def rows_free(screen: Screen) -> int:
    return screen.height - _PROMPT_ROWS


class Shape(NamedTuple):
    """A hex whose top and bottom reach `reach` columns each way from its middle, and whose four
    slopes are `slope` rows high. Row 0 is its top edge, which is the bottom of the one above."""

    reach: int
    slope: int

    @property
    def height(self) -> int:
        return 2 * self.slope

    @property
    def half_width(self) -> int:
        return self.reach + self.slope

    def origin(self, cell: Hex) -> Cell:
        q, r = cell
        return q * (2 * self.reach + 1 + self.slope), (2 * r + q) * self.slope

    def wall(self, row: int) -> int:
        """How far from the middle the slopes are in a row."""
        return self.reach + min(row, self.height + 1 - row)

    def gate(self, side: int) -> Cell:
        """Where a path crosses an edge; the neighbour's gate is the same cell."""
        if side % 3 == 0:
            return 0, self.height if side else 0
        upper = (self.slope + 1) // 2
        row = (upper, self.slope + upper)[side in (2, 4)]
        return self.wall(row) * (1 if side < 3 else -1), row


class Canvas:
    def __init__(self, shape: Shape, unicode: bool) -> None:
        self.shape = shape
        self.unicode = unicode
        self.cells: dict[Cell, Span] = {}

    def write(self, hex_: Hex, at: Cell, spans: Iterable[Span]) -> None:
        left, top = self.shape.origin(hex_)
        chars = ((style, char) for style, text in spans for char in text)
        for x, (style, char) in enumerate(chars, left + at[0]):
            self.cells[x, top + at[1]] = (style, char)

    def centre(self, hex_: Hex, row: int, spans: Sequence[Span]) -> None:
        self.write(hex_, (-(sum(len(text) for _, text in spans) // 2), row), spans)

    def outline(self, hex_: Hex, style: str) -> None:
        shape = self.shape
        rising, falling = "╱╲" if self.unicode else "/\\"
        for row in (0, shape.height):
            self.centre(hex_, row, [(style, "_" * (2 * shape.reach + 1))])
        for row in range(1, shape.height + 1):
            left, right = (rising, falling) if row <= shape.slope else (falling, rising)
            self.write(hex_, (-shape.wall(row), row), [(style, left)])
            self.write(hex_, (shape.wall(row), row), [(style, right)])

    def gate(self, hex_: Hex, side: int, explored: bool, style: str) -> None:
        line = ("─│" if self.unicode else "-|")[side % 3 == 0]
        self.write(hex_, self.shape.gate(side), [(style, line if explored else UNEXPLORED.ascii)])

    def bounds(self) -> tuple[range, range]:
        xs, ys = zip(*self.cells, strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def rows(self, xs: range, ys: range) -> list[list[Span]]:
        return [
            [
                (style, "".join(char for _, char in run))
                for style, run in groupby(
                    (self.cells.get((x, y), ("", " ")) for x in xs), key=lambda cell: cell[0]
                )
            ]
            for y in ys
        ]


def window(whole: range, middle: int, size: int) -> range:
    """The part of a range around a point, moved so that none of it is wasted."""
    start = max(whole.start, min(middle - size // 2, whole.stop - size))
    return range(start, min(start + size, whole.stop))


def narrow(text: str, width: int) -> str:
    """The start of a pack's text, in characters that each fill one column."""
    return "".join(c if c.isprintable() and cells(c) == 1 else "." for c in text[:width])


def beside(drawing: list[list[Span]], key: list[list[Span]], screen: Screen) -> list[Line]:
    width = sum(len(text) for _, text in drawing[0])
    room, mark = screen.width - width - 1, "…" if screen.unicode else "."
    return [
        Drawn([*(row or [("", " " * width)]), ("", " "), *cut(note or [], room, mark)])
        for row, note in zip_longest(drawing, key)
    ]


def beneath(drawing: list[list[Span]], key: list[list[Span]], screen: Screen) -> list[Line]:
    """No entry of the key is split between rows."""
    rows: list[list[Span]] = []
    for entry in key:
        if rows and cells(flat([*rows[-1], *entry])) + 2 <= screen.width:
            rows[-1] += [("", "  "), *entry]
        else:
            rows.append(entry[:])
    return [*map(Drawn, drawing), *map(Drawn, rows)]
