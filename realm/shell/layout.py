"""Fitting styled lines to the width of a screen."""

from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from realm.shell.streams import encodable, harmless
from realm.shell.text import Drawn, Line, Span

Row = list[Span]


def spans_of(line: Line) -> Sequence[Span]:
    if isinstance(line, str):
        return [("", line)]
    return line.spans if isinstance(line, Drawn) else line


def flat(line: Line) -> str:
    return "".join(text for _, text in spans_of(line))


def cells(text: str) -> int:
    """How many columns the text takes."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)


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
    room = width - len(mark)
    for style, text in row:
        head = _head(text, room)
        kept.append((style, head))
        if head != text:
            break
        room -= cells(head)
    return [*kept, ("dim", mark)] if mark else kept


def _head(text: str, width: int) -> str:
    for index, char in enumerate(text):
        width -= cells(char)
        if width < 0:
            return text[:index]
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
    margin = len(first) if style == "margin" else len(whole) - len(whole.lstrip(" "))
    indent = " " * min(margin, width // 4)
    wrapped = []
    while cells(whole) > width:
        fits = len(_head(whole, width))
        space = whole.rfind(" ", len(indent) + 1, fits + 1)
        end = space if space > 0 else max(fits, len(indent) + 1)
        wrapped.append(_slice(paragraph, 0, end))
        rest = len(whole) - len(whole[end:].lstrip(" "))
        paragraph = [("", indent), *_slice(paragraph, rest, len(whole))]
        whole = flat(paragraph)
    return [*wrapped, paragraph] if whole.strip() else wrapped


def _slice(row: Row, start: int, end: int) -> Row:
    part = []
    for style, text in row:
        if piece := text[max(start, 0) : max(end, 0)]:
            part.append((style, piece))
        start, end = start - len(text), end - len(text)
    return part
