"""Which file a session is saved in, and how that changes."""

import os
from contextlib import suppress
from pathlib import Path

from realm.storage.saves import folders, store
from realm.storage.saves.errors import Damaged, SaveError
from realm.storage.saves.files import GuardedFile
from realm.storage.saves.writing import Saved, summarise

# How many fresh names may be in use by other processes before the search is given up.
_MOST_CLAIMS = 50


class Saver:
    def __init__(self) -> None:
        self.path: Path | None = None
        self.error: str | None = None
        self._file: GuardedFile | None = None

    @property
    def address(self) -> str:
        if not self.path:
            return ""
        named = folders.is_called(self.path, self.path.stem)
        return self.path.stem if named else str(self.path.absolute())

    def begin(self, saved: Saved, name: str | None) -> None:
        self._take(_claim(_stem(saved)) if name is None else _create(name))
        self.autosave(saved)

    def open(self, name_or_file: str | Path, previous: bool) -> Saved:
        from realm.storage.saves.reading import read_saved

        path = folders.find(name_or_file)
        if path.suffix == folders.PREVIOUS:
            path, previous = path.with_suffix(""), True
        # Locked before it is read, so that no other process can be a move ahead.
        file = GuardedFile(path)
        try:
            saved = _read_previous(path) if previous else read_saved(path)
        except BaseException:
            file.close()
            raise
        if not (previous or saved.checkpoint):
            store.spare_stranger(path, saved)
            self._take(file)
            return saved
        file.close()
        if previous:
            copy = folders.previous_copy(path)
            self._take(_claim(f"{path.stem}-recovered", path if path.exists() else copy))
        else:
            self._take(_claim(path.stem.replace("@", "-"), path))
        saved = saved._replace(checkpoint=False)
        self.autosave(saved)
        return saved

    def autosave(self, saved: Saved) -> None:
        if self._file:
            try:
                store.write(self._file, saved)
                self.error = None
            except KeyboardInterrupt:
                # The move is played, and the player may leave without making another.
                self.autosave(saved)
                raise
            except SaveError as error:
                self.error = (
                    f"{error} Any earlier save is safe and you can play on. "
                    "To save elsewhere, type `export FILE`."
                )

    def save(self, saved: Saved, name: str | None) -> Path:
        if self._file and (
            name is None or folders.is_called(self._file.path, folders.checked_name(name))
        ):
            store.write(self._file, saved)
            self.error = None
            return self._file.path
        file = _claim(_stem(saved), self.path) if name is None else _create(name, self.path)
        return self._move(saved, file)

    def save_to(self, saved: Saved, typed: str | Path) -> Path:
        if not str(typed) or "\0" in str(typed):
            raise SaveError("Name a file or a folder to save in.")
        path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for an unknown ~user
        if os.path.isdir(path):  # noqa: PTH112 - Path's raises for a name that is too long
            path /= self.path.stem if self.path else _stem(saved)
        path = path.with_name(folders.checked_name(path.name) + folders.SUFFIX)
        return self._move(saved, GuardedFile.create(path, self.path))

    def checkpoint(self, saved: Saved, label: str) -> Path:
        name = self.path.stem if self.path else _stem(saved)
        return store.write_checkpoint(saved, name, label, self.path)

    def save_upgraded(self, before: Saved, after: Saved) -> None:
        """The next move replaces the previous copy, so the old packs get a checkpoint."""
        if self.path and not before.history.ironman:
            kept = folders.fresh_name(f"{self.path.stem}@before-upgrade")
            with _create(kept, self.path) as file:
                store.write(file, before._replace(checkpoint=True))
        self.save(after, None)

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _take(self, file: GuardedFile) -> None:
        self.close()
        self._file, self.path, self.error = file, file.path, None

    def _move(self, saved: Saved, file: GuardedFile) -> Path:
        try:
            store.write(file, saved)
        except BaseException:
            file.close()
            raise
        # Left behind, an ironman's old file would be a checkpoint.
        if self._file and saved.history.ironman:
            with suppress(OSError, SaveError):
                self._file.delete()
        self._take(file)
        return file.path


def _stem(saved: Saved) -> str:
    summary = summarise(saved)
    return "-".join(summary.heroes) if summary.campaign else summary.game


def _create(name: str, like: Path | None = None) -> GuardedFile:
    return GuardedFile.create(folders.new_path(name), like)


def _claim(stem: str, like: Path | None = None) -> GuardedFile:
    """A file with a fresh name, even if another process is after the same one."""
    passed: list[str] = []
    while True:
        name = folders.fresh_name(stem, passed)
        try:
            return _create(name, like)
        except SaveError:
            passed.append(name)
            if len(passed) == _MOST_CLAIMS:
                raise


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
