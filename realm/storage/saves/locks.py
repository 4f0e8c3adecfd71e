"""A lock that keeps a save to one process, on any file system."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from realm.storage.saves.errors import SaveError

# Long enough for a process that is ending to let go.
_PATIENCE = 0.2
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


def companion(path: Path, role: str) -> Path:
    return path.parent / f".{path.name}.{role}"


def acquire(path: Path, shown: Path) -> BaseFileLock:
    """The system's lock, or a file that names its holder where a network mount has no locks."""
    busy = f"{shown} is open in another process."
    lock = _system_lock(companion(path, "lock"))
    try:
        lock.acquire(timeout=_PATIENCE, poll_interval=0.02)
        return lock
    except Timeout:
        if _can_lock(path.parent):
            raise SaveError(busy) from None
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    # Slow to import, and seldom needed.
    from filelock import SoftFileLock

    _remove(lock)
    marker = companion(path, "held")
    lock = SoftFileLock(marker, thread_local=False)
    try:
        lock.acquire(timeout=_PATIENCE, poll_interval=0.02)
    except Timeout:
        if not marker.exists():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES)) from None
        raise SaveError(f"{busy} If it is not, delete {marker}.") from None
    return lock


def release(lock: BaseFileLock) -> None:
    if isinstance(lock, FileLock):
        # Removed while still held: whoever is waiting sees that and makes a new one.
        _remove(lock)
    with suppress(OSError):
        lock.release()


def _system_lock(path: Path) -> BaseFileLock:
    return FileLock(path, thread_local=False, fallback_to_soft=False)


def _can_lock(folder: Path) -> bool:
    """Some mounts refuse every lock in the words that mean "taken": try one that nobody has."""
    probe = _system_lock(folder / f".realm-{os.urandom(6).hex()}.lock")
    try:
        with probe.acquire(blocking=False):
            return True
    except OSError as error:
        return not isinstance(error, Timeout)
    finally:
        _remove(probe)


def _remove(lock: BaseFileLock) -> None:
    with suppress(OSError):
        Path(lock.lock_file).unlink()
