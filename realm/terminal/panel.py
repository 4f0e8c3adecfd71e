"""Lists of options, in as much room as there is."""

import sys
from collections.abc import Sequence

from realm.terminal.console import Option
from realm.terminal.layout import Row, cells, cut, flat, rows
from realm.terminal.text import Drawn, Line, Screen

# Marks an option that has lost its details or its end.
_CUT = "..."


def listing(options: Sequence[Option], screen: Screen, *, numbers: bool = True) -> list[Line]:
    """Every option with all its details: in columns, or in sentences on a plain screen."""
    if screen.plain:
        return [
            (f"{number}. " if numbers else "") + (f"{text}: {detail}" if detail else text)
            for number, (text, detail) in enumerate(options, 1)
        ]
    entries = columns(options, screen.width, numbers=numbers)
    return [Drawn(row) for entry in entries for row in entry]


def columns(
    options: Sequence[Option], width: int, encoding: str = "utf-8", *, numbers: bool = True
) -> list[list[Row]]:
    """The rows of each option, its details wrapped in a column of their own."""
    digits = len(str(len(options)))
    margin = digits + 2 if numbers else 1
    widths = [cells(option.text) for option in options if cells(option.text) <= width * 2 // 5]
    column = margin + max(widths, default=0) + 2
    entries = []
    for number, (text, detail) in enumerate(options, 1):
        label = f" {number:>{digits}} " if numbers else " "
        *entry, head = rows([[("title", label), ("move", text)]], width, encoding)
        used = sum(cells(part) for _, part in head)
        start = max(column, used + 2)
        if detail and width - start < 16:
            entry, head, used, start = [*entry, head], [], 0, margin + 2
        for part in rows([detail], width - start, encoding):
            entry.append([*head, ("", " " * (start - used)), *part] if detail else head)
            head, used = [], 0
        entries.append(entry)
    return entries


def fitted(options: Sequence[Option], width: int, room: int, encoding: str) -> list[Row]:
    """The options in `room` rows. The last lose their details first, and keep their numbers."""
    entries = columns(options, width, encoding)
    whole = len(entries)
    while whole and sum(map(len, entries[:whole])) + len(entries) - whole > room:
        whole -= 1
    if whole or len(entries) <= room:
        brief = [first_row(entry, width) for entry in entries[whole:]]
        return [*(row for entry in entries[:whole] for row in entry), *brief]
    for detailed in range(room - 1, -1, -1):
        rest = _run_on(options, detailed, width, encoding)
        if detailed + len(rest) <= room or not detailed:
            brief = [first_row(entry, width) for entry in entries[:detailed]]
            return [*brief, *rest] if len(rest) <= room else _ending_early(rest, room, width)
    return []


def least_room(options: Sequence[Option], width: int) -> int:
    """The rows that it takes to give the first three options with details, and name the rest."""
    return min(len(options), 3 + len(_run_on(options, 3, width, "ascii")))


def first_row(entry: Sequence[Row], width: int) -> Row:
    """An entry cut down to one row."""
    if len(entry) == 1:
        return entry[0]
    more = [(style, f" {text.strip()}") for style, text in entry[1] if text.strip()]
    return cut([*entry[0], *more, ("", " " * width * (len(entry) > 2))], width, _CUT)


def _run_on(options: Sequence[Option], start: int, width: int, encoding: str) -> list[Row]:
    packed: list[Row] = []
    used = width
    for number, option in enumerate(options[start:], start + 1):
        label = f" {number:>{len(str(len(options)))}} "
        named = [("title", label), ("move", option.text), ("dim", _CUT * bool(option.detail))]
        entry = cut(rows([Drawn(named)], sys.maxsize, encoding)[0], width, _CUT)
        size = sum(cells(text) for _, text in entry)
        if used + size + 1 > width:
            packed.append(entry)
            used = size
        else:
            packed[-1] += [("", " "), *entry]
            used += size + 1
    return packed


def _ending_early(packed: list[Row], room: int, width: int) -> list[Row]:
    if room > 1:
        return [*packed[: room - 1], cut([("dim", " Type options for the rest")], width, _CUT)]
    return [_marked(packed[0], width)]


def clipped(entry: Sequence[Row], room: int, width: int) -> list[Row]:
    """The first rows of an entry, with a mark if there are more."""
    if len(entry) <= room:
        return list(entry)
    return [*entry[: room - 1], _marked(entry[room - 1], width)]


def _marked(row: Row, width: int) -> Row:
    return cut([*row, ("dim", _CUT * (not flat(row).endswith(_CUT)))], width, _CUT)
