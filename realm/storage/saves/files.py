"""A file with one writer, which is replaced whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from realm.storage.saves.errors import SaveError, WriteFailed
from realm.storage.saves.folders import name_taken, previous_copy, real

# Long enough for a process that is ending to let go.
_PATIENCE = 0.2


class GuardedFile:
    """Holds the file's lock until `close`. The system releases it if the process dies.

    A folder that cannot be written cannot hold a lock either. The file can still be read; each
    write then tries for the lock again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._real = real(path)
        self._lock = FileLock(self._companion("lock"), thread_local=False)
        self._found = self._signature()
        try:
            self._acquire()
        except OSError:
            return
        self._found = self._signature()

    @classmethod
    def create(cls, path: Path) -> Self:
        """Claim a path at which there is no file yet."""
        file = cls(path)
        if os.path.lexists(path):
            file.close()
            raise name_taken(path)
        return file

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
        if self._signature() is None:
            previous_copy(self._real).unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock.is_locked:
            # Removed while still held: whoever is waiting sees that and makes a new one.
            with suppress(OSError):
                self._companion("lock").unlink()
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _companion(self, role: str) -> Path:
        return self._real.parent / f".{self._real.name}.{role}"

    def _signature(self) -> tuple[int, int, int] | None:
        try:
            status = self._real.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _acquire(self) -> None:
        try:
            self._real.parent.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None
        try:
            self._lock.acquire(timeout=_PATIENCE, poll_interval=0.02)
        except Timeout:
            raise SaveError(f"{self.path} is open in another process.") from None
        self._sweep()

    def _own(self) -> None:
        """Hold the lock, even if it could not be had at first or its folder was cleared since."""
        if self._lock.is_locked:
            if self._companion("lock").exists():
                return
            self._lock.release()
        self._acquire()
        if self._signature() not in (self._found, None):
            self.close()
            raise WriteFailed(self.path, "another process has changed it")

    def _replace(self, data: bytes) -> None:
        new, old = self._companion("new"), self._companion("old")
        _write_synced(new, data)
        replacing = self._real.exists()
        if replacing:
            try:
                os.link(self._real, old)
            except OSError:  # Some file systems have no hard links.
                _write_synced(old, self._real.read_bytes())
        new.replace(self._real)
        self._found = self._signature()
        # The save is made. If this fails, the previous copy is merely older.
        with suppress(OSError):
            if replacing:
                old.replace(previous_copy(self._real))
        _sync_folder(self._real.parent)

    def _sweep(self) -> None:
        """Remove what a failed or killed write left behind."""
        if self._lock.is_locked:
            for role in ("new", "old"):
                with suppress(OSError):
                    self._companion(role).unlink()


def _write_synced(path: Path, data: bytes) -> None:
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, 0o666)
    try:
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make the renames outlast a power cut, where the system can sync a folder."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:
        return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)
