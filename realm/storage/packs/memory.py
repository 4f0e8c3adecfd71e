"""What one reading of some packs leaves for the next, so that an edit costs what it changed."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from attrs import Factory, define

from realm.storage.packs.bundles import Archive
from realm.storage.packs.files import Document, read_document
from realm.storage.packs.problems import Report
from realm.storage.scope import Scope

Stamp = tuple[int, ...] | None


def stamp(path: Path) -> Stamp:
    """It changes whenever the file is written or replaced."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@define
class NotingScope(Scope):
    # The kinds and the id of each reference.
    referred: list[tuple[str, str]] = Factory(list)

    def refer(self, kinds: str, word: str, salvage: object) -> None:
        self.referred.append((kinds, word))
        super().refer(kinds, word, salvage)

    def would_pass(self, referred: dict[tuple[str, str], int | None]) -> bool:
        """Whether these still exist, and each keyword among them takes the number that it did."""
        return all(
            any(word in self.ids[kind] for kind in kinds.split("|"))
            and self.numbers.get(word) == number
            for (kinds, word), number in referred.items()
        )


class _Built(NamedTuple):
    table: dict[str, Any]
    referred: dict[tuple[str, str], int | None]
    entry: Any


class Memory:
    """Only what was read without a problem is kept, so every problem is found afresh."""

    def __init__(self) -> None:
        self._documents: dict[Path, tuple[Stamp, Document]] = {}
        self._entries: dict[tuple[str, str], _Built] = {}

    def document(self, path: Path, report: Report, archive: Archive | None) -> Document:
        now = stamp(archive.path if archive else path)
        if now and (kept := self._documents.get(path)) and kept[0] == now:
            return kept[1]
        found = report.count
        document = read_document(path, report, archive)
        if report.count == found:
            self._documents[path] = now, document
        return document

    def entry(
        self, key: tuple[str, str], table: dict[str, Any], scope: Scope, build: Callable[[], Any]
    ) -> Any:
        """What `build` gives, or raises, for this table."""
        assert isinstance(scope, NotingScope)
        kept = self._entries.get(key)
        if kept and _same(kept.table, table) and scope.would_pass(kept.referred):
            return kept.entry
        scope.referred = []
        entry = build()
        referred = {each: scope.numbers.get(each[1]) for each in scope.referred}
        self._entries[key] = _Built(dict(table), referred, entry)
        return entry


def _same(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """By identity, which a kept document gives. Equality would take `true` for 1."""
    return old.keys() == new.keys() and all(old[key] is new[key] for key in old)
