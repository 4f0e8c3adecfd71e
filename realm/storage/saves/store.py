"""The file store: saves as files in the saves folders."""

import json
import os
from contextlib import closing, suppress
from itertools import count, filterfalse
from pathlib import Path

from realm.model.content import Content
from realm.storage import disk
from realm.storage.saves import folders
from realm.storage.saves.document import read_bytes
from realm.storage.saves.errors import Damaged, SaveError
from realm.storage.saves.files import GuardedFile
from realm.storage.saves.listing import summary_of
from realm.storage.saves.names import checked_name
from realm.storage.saves.protocol import Opened, keep_checkpoint
from realm.storage.saves.writing import Saved

# How many fresh names may be in use by other processes before the search is given up.
_MOST_CLAIMS = 50


class FileStore:
    def __init__(self, likely: Content | None = None) -> None:
        """Saves that were made with the `likely` content are far quicker to open."""
        self._likely = likely

    def open(self, name: str | Path, previous: bool) -> Opened:
        from realm.storage.saves.reading import read_saved

        path = folders.find(name)
        if path.suffix == folders.PREVIOUS:
            path, previous = path.with_suffix(""), True
        # Locked before it is read, so that no other process can be a move ahead.
        file = GuardedFile(path)
        try:
            saved = _read_previous(path) if previous else read_saved(path, self._likely)
            if not (previous or saved.checkpoint):
                _spare_stranger(path, saved)
        except BaseException:
            file.close()
            raise
        return Opened(saved, file, previous)

    def create(self, name: str, like: Path | None) -> GuardedFile:
        if like and not like.exists():
            like = folders.previous_copy(like)
        return GuardedFile.create(folders.new_path(name), like)

    def claim(self, stem: str, like: Path | None) -> GuardedFile:
        """Another process may be after the same name."""
        passed: list[str] = []
        while True:
            name = folders.fresh_name(stem, passed)
            try:
                return self.create(name, like)
            except SaveError:
                passed.append(name)
                if len(passed) == _MOST_CLAIMS:
                    raise


def create_at(typed: str | Path, stem: str, like: Path | None) -> GuardedFile:
    """A new save in any folder. It is called `stem` if only the folder is typed."""
    if not str(typed) or "\0" in str(typed):
        raise SaveError("Name a file or a folder to save in.")
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for an unknown ~user
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises for a name that is too long
        path /= stem
    path = path.with_name(checked_name(path.name) + folders.SUFFIX)
    return GuardedFile.create(path, like)


def write_checkpoint(saved: Saved, name: str, label: str, like: Path | None) -> Path:
    return keep_checkpoint(saved, FileStore(), name, label, like)


def copy(source: Path, name: str) -> Path:
    """The source may be open: it is only ever replaced whole."""
    if summary_of(source).ironman:
        raise SaveError("An ironman game cannot be copied.")
    with closing(FileStore().create(name, source)) as file:
        file.write(read_bytes(source))
    return file.path


def delete(path: Path) -> None:
    """Outside the saves folders only a readable save is deleted, in case the path was a slip."""
    inside = folders.real(path.parent) in map(folders.real, folders.folders())
    if not (inside and path.suffix == folders.SUFFIX):
        summary_of(path)
    with closing(GuardedFile(path)) as file:
        file.delete()


def _read_previous(path: Path) -> Saved:
    from realm.storage.saves.reading import read_saved

    copy = folders.previous_copy(path)
    if not copy.exists():
        raise SaveError(f"{path} has no previous copy.")
    saved = read_saved(copy)
    if saved.history.ironman and path.exists():
        with suppress(Damaged):
            read_saved(path)
            raise SaveError("An ironman game goes back to its previous copy only if it is damaged.")
    return saved


def _spare_stranger(path: Path, saved: Saved) -> None:
    """A save that was moved or copied here must not replace the last copy of another game."""
    copy = folders.previous_copy(path)
    with suppress(SaveError, OSError, LookupError, TypeError, ValueError, RecursionError):
        other = json.loads(read_bytes(copy))
        known_by = other["game"], other["history"]["seed"], other.get("id", "")
        if known_by != (saved.game.name, saved.history.seed, saved.id):
            names = (f"{path.stem}-other-{number}{folders.SUFFIX}" for number in count(1))
            disk.rename(copy, next(filterfalse(folders.is_taken, map(copy.with_name, names))))
