"""A sheet as rows of text, and what spreadsheets do to text."""

import re
from typing import NamedTuple

from realm.core.errors import RealmError
from realm.storage.faults import invalid, quoted

LARGEST_SHEET = 8_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 200
# Excel's own limit.
LONGEST_CELL = 32_767

_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec"
    r"|mär|mrz|mai|okt|dez|janv|févr|mars|avr|juin|juil|août|déc|ene|abr|ago|dic)\.?"
)
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?"
_DATE = re.compile(
    rf"(?:\d\d?(?:-|\. ?|/)(?i:{_MONTH})(?:[-/ ]\d{{2,4}})?"
    # With its capital and two digits, so that `mar-1` can be an id.
    rf"|(?=[A-Z])(?i:{_MONTH})-\d\d"
    rf"|\d{{1,4}}([-/.])\d\d?\1\d{{1,4}})(?:[ T]{_TIME})?|{_TIME}"
)
_ERROR = re.compile(r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|ERROR!|#{3,})|Err:\d+")
# What a spreadsheet would take for a number, a date or a truth, and write back otherwise.
_ALTERED = re.compile(r"(?i:true|false)|(?![1-9]\d{0,10}$|0$)\d[\d.,/%-]*(?:[Ee]\+?\d+)?")
# Where semicolons divide cells, a file of commas is cut at each one, and at each line's end.
_SIGN = r"""(?=['"]*[-=+@＝＋－＠])"""
_FORMULA = re.compile(rf"(?:^|(?<=[;\n])){_SIGN}")
_GUARDED_FORMULA = re.compile(rf"(?:^|(?<=[;\n]))'{_SIGN}")
_AS_TEXT = "format the column as Text, and type the value again"

Cell = str | int | bool


class BadSheet(RealmError):
    """The cause for which a whole file is not read."""

    def __init__(self, cause: str, row: int = 0) -> None:
        super().__init__(cause)
        self.row = row


class Grid(NamedTuple):
    """Rows and columns count from 1, and hold only the cells that are filled."""

    # A worksheet's name; empty for CSV.
    name: str
    rows: dict[int, dict[int, str]]
    # What is wrong with a cell, by row and column, if its text would not show it.
    spoilt: dict[tuple[int, int], str]

    def put(self, row: int, column: int, text: str) -> None:
        if not (text := text.strip().strip("\ufeff\u200b").strip()):
            return
        self.rows.setdefault(row, {})[column] = text
        # One more for the header, and a few for titles.
        if len(self.rows) > MOST_ROWS + 10:
            raise BadSheet(f"the sheet is beyond the limit of {MOST_ROWS} rows; split it")
        if column > MOST_COLUMNS:
            raise BadSheet(f"the sheet is beyond the limit of {MOST_COLUMNS} columns", row)
        if len(text) > LONGEST_CELL:
            raise BadSheet(f"a cell is beyond the limit of {LONGEST_CELL} characters", row)


def letters(column: int) -> str:
    """A column's name, as in `C` or `AB`."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def date_fault(shown: str) -> str:
    return f"the spreadsheet has turned this value into a date or time, {quoted(shown)}; {_AS_TEXT}"


def is_comment(text: str) -> bool:
    return text.startswith("#") and not _ERROR.fullmatch(text)


def _is_mistakable(text: str) -> bool:
    return any(each.fullmatch(text.lstrip("'")) for each in (_DATE, _ERROR, _ALTERED))


def guarded(text: str) -> str:
    """With an apostrophe before whatever a spreadsheet would run or alter."""
    return f"'{text}" if _is_mistakable(text) else _FORMULA.sub("'", text)


def unguarded(text: str) -> str:
    """The inverse of `guarded`. Raises `Invalid` for what a spreadsheet has made of a value."""
    if _DATE.fullmatch(text):
        raise invalid(date_fault(text), "if it is meant, put an apostrophe before it")
    if _ERROR.fullmatch(text):
        fix = f"mend its formula, or if it had none, {_AS_TEXT}"
        raise invalid(f"the cell holds the spreadsheet's error {quoted(text)}", fix)
    if text.startswith("'") and _is_mistakable(text):
        return text[1:]
    return _GUARDED_FORMULA.sub("", text)
