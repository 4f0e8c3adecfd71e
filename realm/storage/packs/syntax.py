"""Reads on past syntax errors, so that one run reports them all and checks what is sound."""

import re
from bisect import bisect_right
from itertools import pairwise
from typing import Any, NamedTuple

import tomli

from realm.storage.packs.hints import explained
from realm.storage.packs.problems import Report, Source
from realm.storage.words import folded

MOST_IN_FILE = 200
MOST_IN_TABLE = 10

_KEY = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s.\[\]"',=][^.\[\]"',=\n]*+)"""
_HEADER = re.compile(rf"\s*\[\[?\s*({_KEY})(?:\s*\.\s*({_KEY}))?[^,=]*$")
_PAIR = re.compile(r"""[ \t]*(?:[A-Za-z0-9_-]++|"[^"\\]*")(?:\.[A-Za-z0-9_-]++){0,4}[ \t]*=""")
_TWICE = re.compile("overwrite|Duplicate|twice|redefine|mutate")
_SET_TWICE = "this key is already set; keep one, or start a new entry with its [KIND.ID]"
_UNCLOSED = "a closing bracket or quote is missing"
# No field takes a time of day, so it marks a value as unreadable for the later checks.
_UNREADABLE = " 00:00:00"

# The (kind, id) of a table. An id that cannot be told is empty.
Table = tuple[str, str]
_NAMELESS: Table = ("", "")


class _Slip(NamedTuple):
    row: int
    column: int
    message: str
    twice: bool = False


def _table_of(line: str) -> Table | None:
    found = _HEADER.match(line.partition("#")[0][:300])
    if not found or (not found[2] and found[1][0] in "\"'"):
        return None
    kind, name = (folded((key or "").strip("\"'")) for key in found.groups())
    return kind, name


def _parsed(lines: list[str], start: int, end: int) -> dict[str, Any] | _Slip:
    rows = range(start, end)
    try:
        return tomli.loads("\n".join(lines[start:end]) + "\n")
    except tomli.TOMLDecodeError as error:
        row = start + error.lineno - 1
        if error.msg == 'Expected "\'"':
            # tomli seeks the closing single quote to the end of the text.
            row = max(each for each in rows if "'" in lines[each])
            return _Slip(row, lines[row].rindex("'") + 1, "no second `'` closes this quote")
        if row >= end:
            row = max(each for each in rows if lines[each].strip())
            return _Slip(row, len(lines[row]) + 1, _UNCLOSED)
        if _TWICE.search(error.msg):
            return _Slip(row, _indent(lines[row]) + 1, _SET_TWICE, True)
        return _Slip(row, error.colno, explained(error.msg, lines[row], error.colno))
    except RecursionError:
        row = max(rows, key=lambda each: sum(map(lines[each].count, "[{.")))
        return _Slip(row, 1, "lists or tables are nested beyond the limit")
    except ValueError:
        row = max(rows, key=lambda each: sum(map(str.isdigit, lines[each])))
        return _Slip(row, 1, "a number is too long")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


class _Recovery:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.lines = list(source.lines)
        self.broken: list[Table] = []
        self.errors = 0
        # The rows on which a header or a `key =` begins, and the headers among them.
        self.statements: list[int] = []
        self.headers: dict[int, Table] = {}
        in_text = continued = False
        for row, line in enumerate(self.lines):
            if not in_text and (table := _table_of(line)):
                self.headers[row] = table
            if row in self.headers or (
                not in_text and _PAIR.match(line) and not (continued and _indent(line))
            ):
                self.statements.append(row)
                continued = line.count("{") > line.count("}")
            in_text ^= bool((line.count('"""') + line.count("'''")) % 2)

    def tell(self, row: int, column: int, message: str) -> None:
        self.errors += 1
        self.report.add(self.source.problem(row + 1, column, message))

    def blank(self, start: int, end: int) -> None:
        self.lines[start:end] = [""] * (end - start)

    def sections(self) -> list[tuple[int, Table, int | None]]:
        """Where each entry starts, and where it was first defined if this is the second time."""
        found: list[tuple[int, Table, int | None]] = [(0, _NAMELESS, None)]
        declared: dict[str, int] = {}
        for row, table in self.headers.items():
            header, first = "".join(self.lines[row].partition("#")[0].split()), row
            if not header.startswith("[[") and header.count(".") < 2:
                first = declared.setdefault(header, row)
            if table != found[-1][1] or first != row:
                found.append((row, table, None if first == row else first))
        return [*found, (len(self.lines), _NAMELESS, None)]

    def mend(self, table: Table, start: int, end: int) -> None:
        """Report the entry's errors, and leave in its place only what can be read."""
        lost = False
        for _ in range(MOST_IN_TABLE):
            slip = _parsed(self.lines, start, end)
            if not isinstance(slip, _Slip):
                break
            slip, first, last = self._statement(slip, start, end)
            # Under a lost header, the keys of two tables run together.
            if not (lost and slip.twice) and slip.row + 1 not in self.source.unreadable:
                self.tell(*slip[:3])
            text, pair = self.lines[first].strip(), _PAIR.match(self.lines[first])
            if any(map(_table_of, self.lines[first + 1 : last])) or (not pair and "]" in text):
                self.broken.append(_NAMELESS)
            self.blank(first, last)
            if pair and not slip.twice:
                self.lines[first] = pair[0] + _UNREADABLE
                self.source.unreadable.add(first + 1)
            elif not pair and not text.startswith(("//", ";", "```")):
                lost = True
        else:
            lost = True
        if lost:
            self.blank(start, end)
            self.broken.append(table)

    def _statement(self, slip: _Slip, start: int, end: int) -> tuple[_Slip, int, int]:
        """The error with the rows of the statement that is to blame for it."""
        rows = [start, *(row for row in self._between(start, end) if self.lines[row]), end]
        index = bisect_right(rows, slip.row) - 1
        first, last = rows[index : index + 2]
        if first == slip.row and index:
            # A list left open is noticed only at the next key.
            earlier = _parsed(self.lines, rows[index - 1], first)
            if isinstance(earlier, _Slip):
                slip, first, last = earlier, rows[index - 1], first
        elif not slip.twice and not isinstance(_parsed(self.lines, first, slip.row), _Slip):
            first = slip.row
        if slip.message == _UNCLOSED:
            slip = _Slip(first, len(self.lines[first]) + 1, _UNCLOSED)
        return slip, first, last

    def _between(self, start: int, end: int) -> list[int]:
        low, high = (bisect_right(self.statements, row) for row in (start, end - 1))
        return self.statements[low:high]


def recover(source: Source, report: Report) -> tuple[dict[str, Any], list[Table] | None]:
    """The data that can be read, and the tables that cannot; None if the whole file is lost."""
    recovery = _Recovery(source, report)
    source.sound = ""
    for (start, table, first), (end, *_) in pairwise(recovery.sections()):
        if recovery.errors >= MOST_IN_FILE:
            recovery.tell(start, 1, f"after {MOST_IN_FILE} syntax errors the rest was not read")
            return {}, None
        if first is None:
            recovery.mend(table, start, end)
        else:
            name = ".".join(filter(None, table))
            message = f"`{name}` is already defined at {source.path}:{first + 1}; rename one"
            recovery.tell(start, 1, message)
            recovery.blank(start, end)
    data = _parsed(recovery.lines, 0, len(recovery.lines))
    if isinstance(data, _Slip):
        recovery.tell(*data[:3])
        return {}, None
    source.sound = "\n".join(recovery.lines)
    return data, recovery.broken
