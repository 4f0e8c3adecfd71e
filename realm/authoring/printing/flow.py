"""Breaks paragraphs into lines, and lines into boxes. Lengths are in mm and type is in points."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, takewhile
from typing import NamedTuple

from realm.authoring.printing import direction
from realm.authoring.printing.colours import BLACK, SLATE, Ground, Ink
from realm.authoring.printing.fonts import Fonts, Run, Style, tidy
from realm.authoring.printing.pictures import Picture
from realm.prose.words import paragraphs as paragraphs_of

POINT = 25.4 / 72
LEADING = 1.2
SMALLEST = 6.0
# For a paragraph's swatch, and again for its picture, in ems.
INDENT = 2.0
_LONGEST_LEAD = 70
# A modifier stays with what it changes, and a clearing's letter with its name.
_WORD = re.compile(r"(?:(?:[+-]\d+|\([A-F]\)) (?=[A-Za-z]))?\S+")

Word = tuple[Run, ...]


class Paragraph(NamedTuple):
    text: str
    style: Style = "plain"
    ink: Ink = BLACK
    scale: float = 1.0
    # Space above, in ems.
    above: float = 0.4
    centred: bool = False
    # How many of the first characters are bold.
    lead: int = 0
    # It stays with what follows.
    heading: bool = False
    # A line to write on fills the rest of its last line.
    blank: bool = False
    swatch: Ground | None = None
    picture: Picture | None = None
    # The entry to blame for what cannot be printed.
    source: str = ""

    @property
    def backward(self) -> bool:
        """Whether it runs from the right. Rules are English, whatever name they open with."""
        return self.style in ("prose", "title") and direction.opens_backward(self.text)


class Line(NamedTuple):
    runs: tuple[Run, ...]
    size: float
    paragraph: Paragraph
    first: bool
    last: bool

    @property
    def width(self) -> float:
        return _width(self.runs) * self.size * POINT

    @property
    def height(self) -> float:
        return self.size * LEADING * POINT

    @property
    def above(self) -> float:
        return self.paragraph.above * self.size * POINT if self.first else 0


def rule(text: str) -> Paragraph:
    """A sentence of rules, with its opening up to a colon in bold."""
    colon = tidy(text).find(": ")
    return Paragraph(text, lead=colon + 1 if colon < _LONGEST_LEAD else 0)


def prose(text: str, centred: bool = False) -> list[Paragraph]:
    return [Paragraph(text, "prose", SLATE, 1.05, 0.5, centred)] if text.strip() else []


def sizes(largest: float, smallest: float = SMALLEST) -> list[float]:
    return [half / 2 for half in range(int(largest * 2), int(smallest * 2) - 1, -1)]


def height(lines: Sequence[Line]) -> float:
    return sum(line.height for line in lines) + sum(line.above for line in lines[1:])


def wrap(fonts: Fonts, paragraphs: Iterable[Paragraph], width: float, size: float) -> list[Line]:
    lines = []
    for paragraph in chain.from_iterable(map(_divided, paragraphs)):
        points = size * paragraph.scale
        ems = width / (points * POINT) - INDENT * (bool(paragraph.swatch) + bool(paragraph.picture))
        rows = list(_rows(fonts, paragraph, ems))
        for n, row in enumerate(rows):
            runs = _joined(fonts, paragraph, row)
            lines.append(Line(runs, points, paragraph, n == 0, n == len(rows) - 1))
    return lines


def fit(
    fonts: Fonts, paragraph: Paragraph, width: float, room: float, largest: float
) -> list[Line] | None:
    """The paragraph at the largest size that fits without breaking a word, if there is one."""
    words = _WORD.findall(tidy(paragraph.text))
    # Chinese and Japanese are written without spaces, and may break anywhere.
    whole = (word for word in words if "W" not in map(unicodedata.east_asian_width, word))
    widest = max((_width(fonts.runs(word, paragraph.style)) for word in whole), default=0)
    for size in sizes(largest):
        if widest * size * POINT <= width:
            lines = wrap(fonts, [paragraph], width, size)
            if height(lines) <= room:
                return lines
    return None


def pour(lines: Sequence[Line], rooms: Iterator[float]) -> list[list[Line]]:
    """Fill boxes of these heights in turn, for as long as there are lines."""
    boxes: list[list[Line]] = [[]]
    left = next(rooms)
    for n, line in enumerate(lines):
        kept = lines[n : n + _kept(lines, n)]
        if boxes[-1] and line.above + height(kept) > left:
            boxes.append([])
            left = next(rooms)
        left -= line.height + (line.above if boxes[-1] else 0)
        boxes[-1].append(line)
    return boxes


def _divided(paragraph: Paragraph) -> Iterator[Paragraph]:
    """One for each paragraph that its author wrote."""
    if "\n" not in paragraph.text:
        yield paragraph
        return
    for text in paragraphs_of(paragraph.text):
        yield paragraph._replace(text=text)
        paragraph = paragraph._replace(lead=0)


def _kept(lines: Sequence[Line], start: int) -> int:
    """How many lines must share a box: headings, unless they are very long, and two more."""
    following = lines[start : start + 6]
    headings = len(list(takewhile(lambda line: line.paragraph.heading, following)))
    return headings + 2 if headings and lines[start].first else 1


def _width(runs: Iterable[Run]) -> float:
    total = 0.0
    for run in runs:
        total += run.width
    return total


def _rows(fonts: Fonts, paragraph: Paragraph, ems: float) -> Iterator[list[tuple[Style, Word]]]:
    space = _width(fonts.runs(" ", paragraph.style))
    row: list[tuple[Style, Word]] = []
    used = 0.0
    for found in _WORD.finditer(tidy(paragraph.text)):
        style = "bold" if found.end() <= paragraph.lead else paragraph.style
        for part in _broken(fonts.runs(found[0], style), ems - used, ems):
            if row and used + _width(part) > ems:
                yield row
                row, used = [], 0.0
            row.append((style, part))
            used += _width(part) + space
    yield row


def _broken(word: Word, left: float, ems: float) -> Iterator[Word]:
    """A word that is wider than a line, in parts; the first fills what is left of this line."""
    if _width(word) <= ems:
        yield word
        return
    part: list[Run] = []
    left = left if left > 3 else ems
    for letter in (letter for run in word for letter in run.letters()):
        if part and letter.width > left:
            yield _merged(part)
            part, left = [], ems
        part.append(letter)
        left -= letter.width
    yield _merged(part)


def _merged(runs: Iterable[Run]) -> Word:
    groups = ((font, list(alike)) for font, alike in groupby(runs, lambda run: run.font))
    return tuple(Run(font, "".join(r.text for r in alike), _width(alike)) for font, alike in groups)


def _joined(fonts: Fonts, paragraph: Paragraph, row: list[tuple[Style, Word]]) -> Word:
    """The words as they stand on the page, from left to right."""
    words: list[Word] = []
    for style, alike in groupby(row, lambda each: each[0]):
        phrase = [word for _, word in alike]
        if not paragraph.text.isascii():
            text = " ".join("".join(run.text for run in word) for word in phrase)
            shown = direction.left_to_right(text, paragraph.backward)
            if shown != text:
                phrase = [fonts.runs(word, style) for word in shown.split(" ")]
        words += phrase
    space = fonts.runs(" ", paragraph.style)
    return _merged(run for n, word in enumerate(words) for run in (*space[: bool(n)], *word))
