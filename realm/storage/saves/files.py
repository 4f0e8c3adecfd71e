"""A file with one writer, which is replaced whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import BaseFileLock

from realm.storage import disk
from realm.storage.saves import locks
from realm.storage.saves.document import read_bytes
from realm.storage.saves.errors import Missing, SaveError, WriteFailed
from realm.storage.saves.folders import is_called, is_taken, name_taken, previous_copy, real
from realm.storage.saves.names import checked_name

_PIECE = 1 << 16


class GuardedFile:
    """Holds the file's lock until `close`. The system releases it if the process dies.

    A folder that cannot be written cannot hold a lock either. The file can still be read; each
    write then tries for the lock again. A file that is not there is made as private as `like`.
    """

    def __init__(self, path: Path, like: Path | None = None) -> None:
        self.path = path
        self._real = real(path)
        self._like = like
        self._status: os.stat_result | None = None
        self._lock: BaseFileLock | None = None
        with suppress(OSError):
            self._acquire()
        # What the file may hold without anybody else having written it.
        self._ours = [self._contents()]

    @classmethod
    def create(cls, path: Path, like: Path | None = None) -> Self:
        """Claim a path at which there is neither a file nor the last copy of one."""
        if not is_taken(path):
            file = cls(path, like)
            if not is_taken(path):
                return file
            file.close()
        raise name_taken(path)

    @property
    def address(self) -> str:
        return self.path.stem if is_called(self.path, self.path.stem) else str(self.path.absolute())

    def is_called(self, name: str) -> bool:
        return is_called(self.path, checked_name(name))

    def write(self, data: bytes) -> None:
        """Replace the file, keeping what it held as the previous copy; or raise `WriteFailed`."""
        try:
            self._own()
            self._replace(data)
        except OSError as error:
            raise WriteFailed(self.path, error) from error
        finally:
            self._sweep()

    def delete(self) -> None:
        """Remove the file and its previous copy."""
        self._own()
        self.path.unlink(missing_ok=True)
        if not self._real.exists():
            previous_copy(self._real).unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock:
            locks.release(self._lock)
        self._lock = None

    def _contents(self) -> bytes | None:
        try:
            return read_bytes(self._real)
        except Missing:
            return None
        except SaveError:
            return b"" if os.path.lexists(self._real) else None

    def _holds(self, data: bytes) -> bool:
        """Compared a piece at a time, which is quicker than reading a large save whole."""
        with suppress(OSError):
            if self._real.is_file() and self._real.stat().st_size == len(data):
                with self._real.open("rb") as file:
                    starts = range(0, len(data), _PIECE)
                    same = all(file.read(_PIECE) == data[at : at + _PIECE] for at in starts)
                    return same and not file.read(1)
        return False

    def _acquire(self) -> None:
        try:
            self._real.parent.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None
        self._lock = locks.acquire(self._real, self.path)
        self._sweep()

    def _own(self) -> None:
        """Hold the lock, even if it could not be had at first or its folder was cleared since."""
        if self._lock and not Path(self._lock.lock_file).exists():
            self.close()
        if not self._lock:
            self._acquire()
        last = self._ours[-1]
        found = last if last and self._holds(last) else self._contents()
        if found is not None and found not in self._ours:
            self.close()
            raise WriteFailed(self.path, "another process has changed it")
        self._ours = [found]

    def _replace(self, data: bytes) -> None:
        new, old = locks.companion(self._real, "new"), locks.companion(self._real, "old")
        replaced = disk.writable_status(self._real)
        self._status = replaced or self._status or disk.status_of(self._like)
        self._sweep()
        disk.write_synced(new, data, self._status, exactly=bool(replaced))
        if replaced:
            try:
                os.link(self._real, old)
            except (OSError, AttributeError):  # Pyodide and some file systems have no hard links.
                disk.write_synced(old, self._real.read_bytes(), replaced, exactly=True)
        self._ours.append(data)
        disk.rename(new, self._real)
        self._ours = [data]
        # The save is made. If this fails, the previous copy is merely older.
        with suppress(OSError):
            if replaced:
                disk.rename(old, previous_copy(self._real))
        try:
            disk.sync_folder(self._real.parent)
        except OSError:
            if not replaced:
                # Said to have failed, it must not take the name from a second try.
                self._real.unlink()
            raise

    def _sweep(self) -> None:
        """Remove what a failed or killed write left behind."""
        if self._lock:
            for role in ("new", "old"):
                with suppress(OSError):
                    locks.companion(self._real, role).unlink()
