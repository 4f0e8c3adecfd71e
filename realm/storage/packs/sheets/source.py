"""A sheet as the source of problems, where a line is a row and a column is a column."""

import re
from pathlib import Path

from realm.storage.faults import Fault, Trail, quoted
from realm.storage.packs.problems import Problem, Source
from realm.storage.packs.sheets.grid import letters

_MISSING = re.compile(r"`(\w+)` is missing")


class SheetSource(Source):
    def __init__(self, path: Path, worksheet: str = "") -> None:
        super().__init__(path)
        self.worksheet = worksheet
        self.header = 1
        self.rows: dict[str | int, int] = {}
        self.columns: dict[str, int] = {}
        # The cells that could not be read, of which nothing more is said.
        self.spoilt: set[tuple[int, int]] = set()

    def find(self, path: Trail, in_key: bool = False) -> tuple[int, int]:
        """The cell of `(kind, id, field, ...)`, or else that of the row's id."""
        row = self.rows.get(path[1], self.header) if len(path) > 1 else self.header
        headings = (".".join(map(str, path[2:end])) for end in (4, 3))
        return row, next(filter(None, map(self.columns.get, headings)), self.columns.get("id", 1))

    def spot(self, path: Trail, fault: Fault) -> tuple[int, int] | None:
        missing = _MISSING.fullmatch(fault.cause) if len(path) == 2 else None
        cell = self.find((*path, missing[1]) if missing else path)
        return None if cell in self.spoilt else cell

    def where(self, line: int) -> str:
        return super().where(line) + (self.worksheet and f" (worksheet {quoted(self.worksheet)})")

    def problem(self, line: int, column: int, message: str, severity: str = "error") -> Problem:
        sheet = self.worksheet and f"worksheet {quoted(self.worksheet)}, "
        message = f"{sheet}row {line}, column {letters(column)}: {message}"
        return super().problem(line, column, message, severity)
