"""A grid's rows as the tables that a TOML file would have given."""

from datetime import time
from pathlib import Path
from typing import Any

from realm.storage.faults import Invalid, invalid, nearest, quoted
from realm.storage.packs.files import Document
from realm.storage.packs.problems import Place, Report
from realm.storage.packs.sheets.columns import column_key, columns_of, is_note
from realm.storage.packs.sheets.grid import Grid, is_comment, letters, unguarded
from realm.storage.packs.sheets.notation import read_cell
from realm.storage.packs.sheets.source import SheetSource
from realm.storage.words import as_word

MOST_IN_SHEET = 200
_MOST_TITLES = 50
# No field takes a time of day, so it marks a value as unreadable for the later checks.
_UNREADABLE = time()


def header_of(kind: str, grid: Grid) -> int | None:
    """The first row that names two columns, or else the first with `id`. Titles may precede it."""
    known = {
        row: columns_of(kind).keys() & {column_key(kind, text) for text in cells.values()}
        for row, cells in list(grid.rows.items())[:_MOST_TITLES]
    }
    with_id = [row for row, keys in known.items() if "id" in keys]
    wide = [row for row in with_id or known if len(known[row]) > 1]
    return next(iter(wide or with_id), None)


def read_grid(kind: str, grid: Grid, header: int, path: Path, report: Report) -> Document:
    return _Table(kind, grid, header, SheetSource(path, grid.name), report).document()


class _Table:
    def __init__(
        self, kind: str, grid: Grid, header: int, source: SheetSource, report: Report
    ) -> None:
        self.kind, self.grid, self.source, self.report = kind, grid, source, report
        self.types = columns_of(kind)
        self.entries: dict[str, dict[str, Any]] = {}
        self.errors = 0
        self.lost_ids = False
        source.header = header
        self.headings = {n: column_key(kind, text) for n, text in grid.rows[header].items()}

    def tell(self, row: int, column: int, message: str) -> None:
        self.errors += 1
        self.source.spoilt.add((row, column))
        self.report.add(self.source.problem(row, column, message))

    def document(self) -> Document:
        place, header = Place(self.source, ()), self.source.header
        self.read_header()
        if "id" not in self.source.columns:
            self.tell(header, 1, "no column is headed `id`; add one, with a word for each entry")
            return Document(place, {}, None)
        for row, cells in self.grid.rows.items():
            if self.errors >= MOST_IN_SHEET:
                self.tell(row, 1, f"after {MOST_IN_SHEET} errors the rest was not read")
                return Document(place, {}, None)
            if row > header and not self.is_aside(cells):
                self.read_row(row, cells)
        return Document(place, {self.kind: self.entries}, None if self.lost_ids else [])

    def read_header(self) -> None:
        row, columns = self.source.header, self.source.columns
        for column, key in self.headings.items():
            if is_note(self.kind, key):
                continue
            if key in columns:
                cause = f"{quoted(key)} already heads column {letters(columns[key])}"
                self.tell(row, column, f"{cause}; keep one")
            elif key in self.types:
                columns[key] = column
            else:
                guess = nearest(key, [k for k in self.types if k not in self.headings.values()])
                fix = "for a column of notes, start its heading with `#`"
                fix = f"did you mean `{guess}`?" if guess else fix
                self.tell(row, column, f"{self.kind}: no field {quoted(key)}; {fix}")
                # Read as it was meant, it brings no errors for missing fields.
                if guess:
                    columns.setdefault(guess, column)

    def is_aside(self, cells: dict[int, str]) -> bool:
        """Whether the row is a comment, holds only notes, or repeats the header."""
        name = cells.get(self.source.columns["id"], "")
        first = name or (cells[min(cells)] if len(cells) == 1 else "")
        if is_comment(first):
            return True
        if name.lower() == "id":
            return {n: column_key(self.kind, text) for n, text in cells.items()} == self.headings
        return all(is_note(self.kind, self.headings.get(column, "")) for column in cells)

    def text(self, row: int, column: int) -> str:
        if cause := self.grid.spoilt.get((row, column)):
            raise invalid(cause)
        return unguarded(self.grid.rows[row][column])

    def read_row(self, row: int, cells: dict[int, str]) -> None:
        if (name := self.read_id(row, cells)) is None:
            return
        if stray := [column for column in cells if column not in self.headings]:
            fix = "give it one" + ", or put quotes around a cell with commas" * (not self.grid.name)
            cause = f"{quoted(cells[stray[0]])} is in a column with no heading"
            self.tell(row, stray[0], f"{cause}; {fix}")
        self.source.rows[name] = row
        entry = self.entries[name] = {}
        for key, column in self.source.columns.items():
            if key == "id" or column not in cells:
                continue
            try:
                value = read_cell(self.types[key], self.text(row, column))
            except Invalid as error:
                self.tell(row, column, f"{self.kind}.{name}.{key}: {error}")
                value = _UNREADABLE
            directive, _, field = key.rpartition(".")
            if value is not False or key not in ("change", "remove"):
                (entry.setdefault(directive, {}) if directive else entry)[field] = value

    def read_id(self, row: int, cells: dict[int, str]) -> str | None:
        column = self.source.columns["id"]
        try:
            if column not in cells:
                raise invalid("the row has no id", "give it one, or `#` to skip it")
            name = as_word("-".join(self.text(row, column).split()))
        except Invalid as error:
            self.tell(row, column, str(error))
            self.lost_ids = True
            return None
        if name in self.entries:
            cause = f"the {self.kind} `{name}` is already defined in row {self.source.rows[name]}"
            self.tell(row, column, f"{cause}; rename one")
            return None
        return name
