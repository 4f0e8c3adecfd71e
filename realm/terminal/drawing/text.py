"""Styled text, wrapped and cut to a width."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from realm.present.text import PLAYING_CARD, Span, Text, spans
from realm.terminal import streams
from realm.terminal.drawing.line import Line
from realm.terminal.theme import STYLES

# Marks whatever has lost its end or its details.
CUT = "..."
_DRAWING_CHARACTERS = "─│╱╲┌●♠→█░"


@cache
def style_of(role: str) -> str:
    return " ".join(STYLES[name] for name in role.split() if name in STYLES)


class Pen(NamedTuple):
    width: int
    encoding: str = "utf-8"

    @classmethod
    def for_output(cls, width: int) -> "Pen":
        return cls(width, streams.encoding_of(sys.stdout))

    @property
    def unicode(self) -> bool:
        return streams.can_encode(_DRAWING_CHARACTERS, self.encoding)

    def within(self, width: int) -> "Pen":
        return Pen(max(width, 2), self.encoding)

    def text(self, text: Text, line_break: str = "\n") -> Line:
        """In characters that the terminal can show and will not obey."""
        plain, styles = "", []
        for role, words in spans(text):
            if role == PLAYING_CARD:
                role, words = _playing_card(words)
            if not words.isprintable():
                words = line_break.join(map(streams.harmless, words.split("\n")))
            start, plain = len(plain), plain + streams.encodable(words, self.encoding)
            if role and words:
                styles.append((start, len(plain), style_of(role)))
        return Line(plain, styles)

    def line(self, text: Text) -> Line:
        """On one row, however long."""
        return self.text(text, " ")

    def cut(self, line: Line, *, marked: bool = False) -> Line:
        """The start of a row, with the mark if it is too long or has lost something else."""
        if line.cell_len <= self.width and not marked:
            return line
        start = line.cropped(max(self.width - len(CUT), 0)).rstripped()
        return start if start.plain.endswith(CUT) else start + Line.styled(CUT, STYLES["dim"])

    def wrap(self, text: Text) -> list[Line]:
        whole, (role, first) = self.text(text), next(iter(spans(text)), ("", ""))
        margin = self.line(first).cell_len if role == "margin" else 0
        indent = margin or len(whole) - len(whole.plain.lstrip(" "))
        return self.hang(whole, min(indent, self.width // 4))

    def hang(self, line: Line, indent: int = 0) -> list[Line]:
        """Wrapped, with all rows but the first set in."""
        if line.cell_len <= self.width and "\n" not in line.plain:
            return [line]
        rows = line.wrapped(self.width)
        if indent and rows[1:]:
            rest = line[len(rows[0]) :]
            rest = rest[len(rest) - len(rest.plain.lstrip(" ").removeprefix("\n")) :]
            narrower = self.within(self.width - indent)
            rows[1:] = [Line(" " * indent) + row for row in narrower.hang(rest)]
        return [row.rstripped() for row in rows]


def padded(line: Line, width: int) -> Line:
    return line + " " * (width - line.cell_len)


def widest(lines: Iterable[Line]) -> int:
    return max((line.cell_len for line in lines), default=0)


def side_by_side(left: Sequence[Line], right: Sequence[Line], at: int) -> list[Line]:
    """Two drawings as one, with the second beginning at a column."""
    pairs = zip_longest(left, right, fillvalue=Line())
    return [padded(first, at) + second if second else first for first, second in pairs]


def _playing_card(code: str) -> Span:
    from realm.tavern.cards import JOKER, PIPS, REDS

    role = "gold" if code == JOKER else "red" if code in REDS else ""
    return role, code[:-1] + PIPS.get(code[-1:], code[-1:])
