"""A row of styled text. rich measures it, but its own `Text` takes 12 ms to import."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len, chop_cells, set_cell_size

# Where a style begins and ends, and the style.
Styled = tuple[int, int, str]
_WORD = re.compile(r"(\s*\S+)\s*")


class Line:
    """It never changes. Its spans are in order, and do not overlap."""

    __slots__ = ("plain", "spans")

    def __init__(self, plain: str = "", spans: Sequence[Styled] = ()) -> None:
        self.plain, self.spans = plain, spans

    @classmethod
    def styled(cls, plain: str, style: str) -> "Line":
        return cls(plain, [(0, len(plain), style)])

    @property
    def cell_len(self) -> int:
        return cell_len(self.plain)

    def __len__(self) -> int:
        return len(self.plain)

    def __add__(self, other: "Line | str") -> "Line":
        if isinstance(other, str):
            return Line(self.plain + other, self.spans)
        shift = len(self.plain)
        moved = [(start + shift, end + shift, style) for start, end, style in other.spans]
        return Line(self.plain + other.plain, [*self.spans, *moved])

    def __getitem__(self, part: slice) -> "Line":
        first, last, _ = part.indices(len(self.plain))
        spans = [
            (max(start, first) - first, min(end, last) - first, style)
            for start, end, style in self.spans
            if start < last and first < end
        ]
        return Line(self.plain[first:last], spans)

    def join(self, lines: Iterable["Line"]) -> "Line":
        whole = Line()
        for number, line in enumerate(lines):
            whole += self + line if number else line
        return whole

    def rstripped(self) -> "Line":
        return self[: len(self.plain.rstrip())]

    def cropped(self, width: int) -> "Line":
        if self.cell_len <= width:
            return self
        plain = set_cell_size(self.plain, width)
        return Line(plain, self[: len(plain)].spans)

    def wrapped(self, width: int) -> list["Line"]:
        """A row keeps as many of the spaces after its last word as fit."""
        rows, at = [], 0
        for paragraph in self.plain.split("\n"):
            for start, end in pairwise([0, *_breaks(paragraph, width), len(paragraph)]):
                rows.append(self[at + start : at + end].cropped(width))
            at += len(paragraph) + 1
        return rows


def _breaks(text: str, width: int) -> Iterator[int]:
    """Where each row after the first begins. A word that is wider than a row is chopped."""
    measure = len if text.isascii() and text.isprintable() else cell_len
    used = 0
    for word in _WORD.finditer(text):
        start, length = word.start(), measure(word[1])
        if used + length <= width:
            used += measure(word[0])
            continue
        for piece in chop_cells(word[0], width) if length > width else [word[0]]:
            if start:
                yield start
            start, used = start + len(piece), measure(piece)
