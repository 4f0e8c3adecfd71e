"""Fitting styled lines to the width of a screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from rich.cells import cell_len, split_graphemes

from realm.terminal.streams import encodable, harmless
from realm.terminal.text import Drawn, Line, Span

Row = list[Span]


def spans_of(line: Line) -> Sequence[Span]:
    if isinstance(line, str):
        return [("", line)]
    return line.spans if isinstance(line, Drawn) else line


def flat(line: Line) -> str:
    return "".join(text for _, text in spans_of(line))


def cells(text: str) -> int:
    """How many columns the text takes."""
    return cell_len(text)


def rows(lines: Iterable[Line], width: int, encoding: str = "utf-8") -> list[Row]:
    """Paragraphs wrapped and drawings cut, in characters that the terminal can show."""
    fitted: list[Row] = []
    for line in lines:
        for paragraph in _paragraphs(spans_of(line), encoding):
            if isinstance(line, Drawn):
                fitted.append(cut(paragraph, width))
            else:
                fitted += _wrap(paragraph, max(width, 2))
    return fitted


def cut(row: Sequence[Span], width: int, mark: str = "") -> Row:
    """The start of a row, ending in the mark if anything was lost."""
    if cells(flat(row)) <= width:
        return list(row)
    kept: Row = []
    room = width - cells(mark)
    for style, text in row:
        head = _head(text, room)
        kept.append((style, head))
        if head != text:
            break
        room -= cells(head)
    return [*kept, ("dim", mark)] if mark else kept


def _head(text: str, width: int) -> str:
    for start, _, size in split_graphemes(text)[0]:
        width -= size
        if width < 0:
            return text[:start]
    return text


def _paragraphs(spans: Sequence[Span], encoding: str) -> list[Row]:
    paragraphs: list[Row] = [[]]
    for style, text in spans:
        for index, part in enumerate(text.split("\n")):
            if index:
                paragraphs.append([])
            paragraphs[-1].append((style, encodable(harmless(part), encoding)))
    return paragraphs


def _wrap(paragraph: Row, width: int) -> list[Row]:
    whole = flat(paragraph)
    if cells(whole) <= width:
        return [paragraph]
    style, first = paragraph[0]
    margin = cells(first) if style == "margin" else len(whole) - len(whole.lstrip(" "))
    indent = " " * min(margin, width // 4)
    opening, *rest = (_slice(paragraph, *ends) for ends in _breaks(whole, width, len(indent)))
    return [opening, *([("", indent), *row] for row in rest)]


def _breaks(text: str, width: int, indent: int) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends: at a space if it has one, and never within a letter."""
    letters = split_graphemes(text)[0]
    offsets = [*(start for start, _, _ in letters), len(text)]
    columns = [0, *accumulate(size for _, _, size in letters)]
    start = 0
    while start < len(text):
        first = bisect_left(offsets, start)
        edge = columns[first] + width - (indent if start else 0)
        end = offsets[min(max(bisect_right(columns, edge) - 1, first + 1), len(letters))]
        if end < len(text) and (space := text.rfind(" ", max(start, indent) + 1, end + 1)) > 0:
            end = space
        yield start, end
        start = end
        while text.startswith(" ", start):
            start += 1


def _slice(row: Row, start: int, end: int) -> Row:
    part = []
    for style, text in row:
        if piece := text[max(start, 0) : max(end, 0)]:
            part.append((style, piece))
        start, end = start - len(text), end - len(text)
    return part
