"""CSV, divided by commas, semicolons, tabs or bars."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import compress, islice

from realm.storage.packs.sheets.grid import LONGEST_CELL, BadSheet, Cell, Grid
from realm.storage.words import folded

# Empty ones too, of which a spreadsheet may save all that it has.
_MOST_LINES = 1 << 20
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*\n', re.IGNORECASE)


def read_csv(text: str) -> Grid:
    if text.count("\n") > _MOST_LINES:
        raise BadSheet(f"the sheet is beyond the limit of {_MOST_LINES} lines")
    if stated := _SEPARATOR_LINE.match(text):
        # Excel does not count it as a row.
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(",;\t|", key=lambda each: _header_width(text[:100_000], each))
    grid, number = Grid("", {}, {}), 0
    try:
        for number, row in enumerate(_rows(text, delimiter, strict=True), 1):
            for column, cell in compress(enumerate(row, 1), row):
                grid.put(number, column, cell)
    except csv.Error as error:
        cause = 'a quote is not closed at the end of its cell; within quotes, write one as `""`'
        if "limit" in str(error):
            cause = f"a quote is not closed, or a cell is beyond {LONGEST_CELL} characters"
        raise BadSheet(cause, number + 1) from None
    return grid


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    # The strict reader, which alone notices a missing quote, allows no space after one.
    text = re.sub(rf'(?m)((?:^|[{delimiter}]) *+"(?:[^"]++|"")*+") *', r"\1", text)
    return csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _header_width(text: str, delimiter: str) -> int:
    """The right delimiter is the one that parts `id` from the other headings."""
    width = 0
    with suppress(csv.Error):
        for row in islice(_rows(text, delimiter, strict=False), 1000):
            if "id" in map(folded, row):
                return 1000 + len(row)
            width = max(width, min(len(row), 999))
    return width


def write_csv(rows: Sequence[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(
        [str(cell).lower() if isinstance(cell, bool) else cell for cell in row] for row in rows
    )
    # Without the mark, Excel reads UTF-8 in the system's code page.
    return text.getvalue().encode("utf-8-sig")
