"""XLSX. This is the only user of openpyxl, and is imported only for such a file."""

import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import range_boundaries
from openpyxl.writer.excel import ExcelWriter

from realm.storage.packs.bundles import Archive, BadZip, zipped
from realm.storage.packs.sheets.grid import (
    LARGEST_SHEET,
    BadSheet,
    Cell,
    Grid,
    date_fault,
    letters,
)

LARGEST_UNPACKED = 32 << 20
MOST_CELLS = 300_000

# Bounds on the work. openpyxl builds every tag, and pads each row out to its last cell.
_MOST_TAGS = 6 * MOST_CELLS
_MOST_PADDED = 10 * MOST_CELLS
_TOO_MANY = f"the workbook is beyond the limit of {MOST_CELLS} cells, formatted ones included"
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NO_RESULT = "this formula has no saved result; open the file in a spreadsheet, and save it"
_TEXT_FORMAT = "@"


def read_workbook(raw: bytes) -> list[Grid]:
    """Each worksheet that is not hidden."""
    try:
        archive = Archive(Path(), raw, LARGEST_UNPACKED)
        parts = [archive.read(path) for path in archive.files if path.parent.name != "media"]
    except BadZip as error:
        raise BadSheet(str(error).replace("the zip", "the workbook")) from None
    if (
        sum(part.count(b"<") for part in parts) > _MOST_TAGS
        or sum(len(_CELL.findall(part)) for part in parts) > MOST_CELLS
    ):
        raise BadSheet(_TOO_MANY)
    try:
        if any(b"<!ENTITY" in part for part in parts):
            raise ValueError
        with warnings.catch_warnings():
            # It warns of each feature that it would lose in saving.
            warnings.simplefilter("ignore")
            return list(_grids(raw, archive, any(map(_FORMULA.search, parts))))
    except BadSheet:
        raise
    except Exception:
        # openpyxl has no error of its own, and passes on whatever it meets.
        raise BadSheet("the file is damaged, or is no workbook; save it again as .xlsx") from None


def _grids(raw: bytes, archive: Archive, has_formulas: bool) -> Iterator[Grid]:
    padded = characters = 0

    def cells(sheet: Any) -> Iterator[Any]:
        nonlocal padded
        # Some programs state the size wrongly.
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            if (padded := padded + 1 + len(row)) > _MOST_PADDED:
                raise BadSheet(_TOO_MANY)
            yield from (cell for cell in row if cell.value is not None or cell.data_type == "str")

    # One reading gives either the formulas or their results.
    results = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
    written = has_formulas and load_workbook(BytesIO(raw), read_only=True, keep_links=False)
    sheet: Any
    for sheet in (each for each in results.worksheets if each.sheet_state == "visible"):
        grid, known = Grid(sheet.title, {}, {}), set()
        for cell in cells(sheet):
            text = _shown(cell)
            if (characters := characters + len(text)) > LARGEST_SHEET:
                raise BadSheet(f"the workbook is beyond the limit of {LARGEST_SHEET} characters")
            known.add((cell.row, cell.column))
            grid.put(cell.row, cell.column, text)
            if isinstance(cell.value, date | time | timedelta):
                grid.spoilt[cell.row, cell.column] = date_fault(text)
        for cell in cells(written[sheet.title]) if written else ():
            if cell.data_type == "f" and (cell.row, cell.column) not in known:
                grid.put(cell.row, cell.column, "=")
                grid.spoilt[cell.row, cell.column] = _NO_RESULT
        for found in _MERGE.finditer(archive.read(Path(sheet._worksheet_path))):
            if (padded := padded + _fill_down(grid, found[1].decode())) > _MOST_PADDED:
                raise BadSheet(_TOO_MANY)
        yield grid


def _fill_down(grid: Grid, merged: str) -> int:
    """A cell that is merged down several rows stands in each. Gives their number."""
    column, first, _, last = (each or 0 for each in range_boundaries(merged))
    rows = range(first + 1, min(last, first + _MOST_PADDED) + 1)
    if text := grid.rows.get(first, {}).get(column):
        for row in filter(grid.rows.__contains__, rows):
            grid.put(row, column, text)
    return len(rows)


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # A spreadsheet shows 15 digits, and hides the error of its arithmetic beyond them.
        return f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
    text = "" if value is None else str(value)
    if isinstance(value, datetime):
        return text.removesuffix(" 00:00:00")
    return text.replace("_x000D_", "\r").replace("\r\n", "\n").replace("\r", "\n")


def write_workbook(title: str, rows: Sequence[Sequence[Cell]], is_text: Sequence[bool]) -> bytes:
    """Columns of text are formatted as such, so that what is typed in them becomes no date."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, values in enumerate(zip(*rows, strict=True), 1):
        whole = sheet.column_dimensions[letters(column)]
        whole.width = min(60, 2 + max(len(str(value)) for value in values))
        whole.number_format = _TEXT_FORMAT if is_text[column - 1] else "General"
        for row, value in enumerate(values, 1):
            if value != "":
                cell = sheet.cell(row, column, value)
                cell.alignment, cell.number_format = wrapped, whole.number_format
        sheet.cell(1, column).font = Font(bold=True)
    # With no time in it, the same entries give the same file.
    book.properties.creator = "Realm"
    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    buffer = BytesIO()
    ExcelWriter(book, ZipFile(buffer, "w")).save()
    with ZipFile(buffer) as made:
        return zipped({name: made.read(name) for name in made.namelist()})
