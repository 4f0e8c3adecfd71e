"""Writing a file or a folder whole or not at all, over nothing but Realm's own output."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from realm.core.errors import RealmError

# Seconds between tries at a rename, which Windows refuses while anything is reading the file.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
# A PDF names its maker after its fonts.
_LARGEST_READ = 64 << 20


class NotWritten(RealmError):
    """Whatever was at the path is as it was."""

    def __init__(self, path: Path, cause: str) -> None:
        shown = "".join(char if char.isprintable() else "?" for char in str(path))
        super().__init__(f"{shown} was not written: {cause}.")


class Kind(NamedTuple):
    """A kind of output, such as "a map", and a pattern that the bytes of ours begin with."""

    name: str
    pattern: bytes


def check_target(path: Path, kind: Kind) -> None:
    """Refuse, before any long work, a path that `write_file` would refuse."""
    with _named(path):
        if not path.parent.is_dir():
            raise NotWritten(path, f"there is no folder {path.parent}")
        if not path.exists():
            return
        if not path.is_file():
            raise NotWritten(path, f"it is not a file, so it is not {kind.name} of ours")
        if path.stat().st_size and not _is_of(path, kind):
            raise NotWritten(path, f"it exists and is not {kind.name} of ours. Choose another name")
        writable_status(path)


def write_file(path: Path, data: bytes, kind: Kind | None) -> None:
    """Make a file, or replace one of this kind. With no kind, the caller knows it for its own."""
    if kind:
        check_target(path, kind)
    with _named(path):
        target = Path(os.path.realpath(path))
        with _draft(target.parent) as draft:
            write_synced(draft, data, writable_status(target), exactly=True)
            rename(draft, target)


def write_new(path: Path, data: bytes, like: Path | None = None) -> None:
    """Make a file where there is none. It is as private as the file `like`."""
    with _named(path), _draft(path.parent) as draft:
        write_synced(draft, data, status_of(like))
        _rename_to_new(draft, path)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make a folder of these files, or add them all to one that has none of them."""
    with _named(folder), ExitStack() as undo:
        for parent in reversed(folder.parents):
            if not parent.exists():
                parent.mkdir()
                undo.callback(_discard, parent)
        exists = folder.is_dir()
        with _draft(folder if exists else folder.parent) as draft:
            draft.mkdir()
            for name, data in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                write_synced(draft / name, data)
            if exists:
                for top in sorted(draft.iterdir()):
                    moved = [each.relative_to(draft) for each in (top, *sorted(top.rglob("*")))]
                    _rename_to_new(top, folder / top.name)
                    for path in moved:
                        undo.callback(_discard, folder / path)
            else:
                _rename_to_new(draft, folder)
        undo.pop_all()


def status_of(path: Path | None) -> os.stat_result | None:
    try:
        return path.stat() if path else None
    except (FileNotFoundError, NotADirectoryError):
        return None


def writable_status(path: Path) -> os.stat_result | None:
    """The status of a file to be replaced. A rename would pay no heed to its being read-only."""
    status = status_of(path)
    if status and not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")
    return status


def write_synced(
    path: Path, data: bytes, like: os.stat_result | None = None, *, exactly: bool = False
) -> None:
    """Make a file that nobody may read who may not read `like`; `exactly`, its very twin."""
    mode = stat.S_IMODE(like.st_mode) & 0o777 | stat.S_IWUSR if like else 0o666
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, mode)
    try:
        if like:
            _take_permissions(descriptor, like, exactly)
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        _sync(descriptor)
    finally:
        os.close(descriptor)


def rename(source: Path, target: Path) -> None:
    for wait in _WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


def sync_folder(folder: Path) -> None:
    """Make the renames outlast a power cut, where the system can sync a folder."""
    with _where_possible():
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache.
        with _where_possible():
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _take_permissions(descriptor: int, like: os.stat_result, exactly: bool) -> None:
    if sys.platform == "win32":
        return
    made = os.fstat(descriptor)
    mode = stat.S_IMODE((like if exactly else made).st_mode)
    if exactly and made.st_uid != like.st_uid:
        with _where_possible():
            os.fchown(descriptor, like.st_uid, -1)
    if made.st_gid != like.st_gid:
        with _where_possible():
            os.fchown(descriptor, -1, like.st_gid)
        if os.fstat(descriptor).st_gid != like.st_gid:
            # Another group gets no more than strangers do.
            mode &= ~0o070 | mode << 3
    if mode != stat.S_IMODE(made.st_mode):
        with _where_possible():
            os.fchmod(descriptor, mode)


def _is_of(path: Path, kind: Kind) -> bool:
    with path.open("rb") as file:
        return re.match(kind.pattern, file.read(_LARGEST_READ), re.DOTALL) is not None


def _rename_to_new(source: Path, target: Path) -> None:
    if os.path.lexists(target):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    rename(source, target)


def _discard(path: Path) -> None:
    """Remove a file, or a folder if it is empty."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """Hidden, and named by chance, so that one left by a crash is in nobody's way."""
    path = folder / f".realm-{os.urandom(6).hex()}.new"
    try:
        yield path
    finally:
        with suppress(OSError, ValueError):
            for file in sorted(path.rglob("*"), reverse=True):
                _discard(file)
        _discard(path)


@contextmanager
def _where_possible() -> Iterator[None]:
    """Pass over what this user, or this file system, can never do."""
    try:
        yield
    except OSError as error:
        never = (errno.EACCES, errno.EPERM, errno.EINVAL, errno.ENOSYS, errno.ENOTTY)
        if error.errno not in (*never, errno.ENOTSUP, errno.EOPNOTSUPP):
            raise


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotWritten(path, error.strerror or str(error)) from error
    except ValueError:
        raise NotWritten(path, "no file can have that name") from None
