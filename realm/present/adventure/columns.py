"""Tables: columns on a screen with room for them, and sentences anywhere else."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.terminal.layout import cells, rows
from realm.terminal.text import Drawn, Line, Screen, Span

_LEAST_NOTE = 16


class Entry(NamedTuple):
    """A row. Its figures must explain themselves, since sentences have no headings."""

    label: Span
    figures: Sequence[str] = ()
    note: str = ""


def table(entries: Sequence[Entry], screen: Screen) -> list[Line]:
    texts = [[entry.label[1], *entry.figures] for entry in entries]
    widths = [max(map(cells, column)) for column in zip(*texts, strict=True)]
    margin = 1 + sum(width + 2 for width in widths if width)
    if screen.plain or screen.width - margin < _LEAST_NOTE:
        return [_sentence(entry) for entry in entries]
    lines: list[Line] = []
    for entry, (label, *figures) in zip(entries, texts, strict=True):
        head = [(entry.label[0], " " + _padded(label, widths[0]))]
        head += [
            ("", _padded(text, width)) for text, width in zip(figures, widths[1:], strict=True)
        ]
        for part in rows([entry.note], screen.width - margin):
            lines.append(Drawn([*head, *part]))
            head = [("", " " * margin)]
    return lines


def _padded(text: str, width: int) -> str:
    return text + " " * (width + 2 - cells(text)) if width else ""


def _sentence(entry: Entry) -> Line:
    said = "; ".join(filter(None, (", ".join(filter(None, entry.figures)), entry.note)))
    return [entry.label, ("", f": {said.rstrip('.')}." if said else ".")]
