"""Faults placed in their files, and worded as a compiler would."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from realm.core.errors import RealmError
from realm.storage.faults import Fault, Trail, dotted, printable

if TYPE_CHECKING:
    from realm.storage.packs.positions import Positions

# Finding the nearest word takes time in proportion to the pack, so only so many faults get it.
MOST_SUGGESTIONS = 200
MOST_IN_ERROR = 20
EXCERPT = 100


class Problem(NamedTuple):
    severity: str
    file: str
    line: int
    column: int
    message: str
    source: str = ""

    def __str__(self) -> str:
        head = f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"
        if not self.source.strip():
            return printable(head)
        from rich.cells import cell_len, set_cell_size

        line = printable(self.source.replace("\t", " "))
        before = line[: self.column - 1].ljust(self.column - 1)[-4 * EXCERPT :]
        after = line[self.column - 1 :][: 4 * EXCERPT]
        if cell_len(before + after) > EXCERPT:
            while cell_len(before) > EXCERPT - 21:
                before = before[1:]
        excerpt = set_cell_size(before + after, EXCERPT).rstrip()
        margin = " " * len(str(self.line))
        pointer = " " * cell_len(before)
        return f"{printable(head)}\n  {self.line} | {excerpt}\n  {margin} | {pointer}^"


class Source:
    """The text of a file. Where things stand in it is worked out only for a problem."""

    def __init__(self, path: Path, text: str = "") -> None:
        self.path = path
        self.text = text
        # The text without its syntax errors; every line keeps its number.
        self.sound = text
        # The lines whose values a syntax error hides, of which nothing more is said.
        self.unreadable: set[int] = set()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def positions(self) -> "Positions":
        from realm.storage.packs.positions import Positions

        return Positions(self.sound)

    def find(self, path: Trail, in_key: bool = False) -> tuple[int, int]:
        return self.positions.find(path, in_key)

    def spot(self, path: Trail, fault: Fault) -> tuple[int, int] | None:
        """Where to report a fault; None if enough has been said of that place."""
        line, column = self.find(path, fault.in_key)
        return None if line in self.unreadable else (line, column)

    def where(self, line: int) -> str:
        return f"{self.path}:{line}"

    def problem(self, line: int, column: int, message: str, severity: str = "error") -> Problem:
        source = self.lines[line - 1] if line <= len(self.lines) else ""
        return Problem(severity, str(self.path), line, column, message, source)


class Place(NamedTuple):
    source: Source
    path: Trail

    def at(self, *keys: str | int) -> "Place":
        return Place(self.source, (*self.path, *keys))

    def __str__(self) -> str:
        line, _ = self.source.find(self.path, in_key=True)
        return self.source.where(line)


class Report:
    """Collects the problems of one run."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._suggestions = 0
        self._doubts: dict[Problem, None] = {}

    @property
    def count(self) -> int:
        return len(self._found)

    def add(self, problem: Problem) -> None:
        # An inherited fault is met once for each heir, but is one problem.
        self._found[problem] = None

    def doubt(self, problem: Problem) -> None:
        """A warning that text may have been misread, which a player needs as much as an author."""
        self.add(problem)
        self._doubts[problem] = None

    def tell_doubts(self) -> None:
        """Log each once. Unless a program handles the log, it goes to standard error."""
        while self._doubts:
            from logging import getLogger

            problem = next(iter(self._doubts))
            del self._doubts[problem]
            getLogger("realm").warning("%s", problem)

    def fault(self, place: Place, fault: Fault) -> None:
        path = (*place.path, *fault.path)
        if (spot := place.source.spot(path, fault)) is None:
            return
        self._suggestions += fault.near is not None
        message = fault.explained(suggest=self._suggestions <= MOST_SUGGESTIONS)
        if subject := dotted(path[:-1] if fault.in_key and fault.path else path):
            message = f"{subject}: {message}"
        self.add(place.source.problem(*spot, message, fault.severity))

    def error(self, place: Place, cause: str, fix: str = "") -> None:
        self.fault(place, Fault((), cause, fix, in_key=True))

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._found, key=lambda problem: problem[1:4])


class PackError(RealmError):
    """A pack or a deck file that cannot be played."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        errors = [problem for problem in self.problems if problem.severity == "error"]
        shown = [str(problem) for problem in errors[:MOST_IN_ERROR]]
        if more := len(errors) - len(shown):
            shown.append(f"{more} more; `realm check` lists them all")
        return "\n".join(shown)
