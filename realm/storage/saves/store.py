"""Writing, copying and deleting whole saves."""

from contextlib import suppress
from itertools import count, filterfalse
from pathlib import Path

from realm.storage import disk
from realm.storage.saves import folders
from realm.storage.saves.document import LARGEST, TOO_LARGE, read, read_bytes
from realm.storage.saves.errors import SaveError, WriteFailed
from realm.storage.saves.files import GuardedFile
from realm.storage.saves.listing import summary_of
from realm.storage.saves.writing import Saved, encode


def write(file: GuardedFile, saved: Saved) -> None:
    data = encode(saved)
    # A save that would not load must not replace one that does.
    if len(data) > LARGEST:
        raise WriteFailed(file.path, TOO_LARGE)
    file.write(data)


def write_checkpoint(saved: Saved, name: str, label: str, like: Path | None) -> Path:
    """Keep a position as the save `NAME@LABEL`, as private as the save `like`."""
    if saved.history.ironman:
        raise SaveError("An ironman game has no checkpoints.")
    path = folders.new_path(f"{name}@{folders.checked_name(label)}")
    with GuardedFile.create(path, like) as file:
        write(file, saved._replace(checkpoint=True))
    return path


def copy(source: Path, name: str) -> Path:
    """The source may be open: it is only ever replaced whole."""
    if summary_of(source).ironman:
        raise SaveError("An ironman game cannot be copied.")
    path = folders.new_path(name)
    with GuardedFile.create(path, source) as file:
        file.write(read_bytes(source))
    return path


def spare_stranger(path: Path, saved: Saved) -> None:
    """A save that was moved or copied here must not replace the last copy of another game."""
    copy = folders.previous_copy(path)
    with suppress(SaveError, OSError, LookupError, TypeError):
        other = read(copy)[0]
        known_by = other.get("id", ""), other["game"], other["history"]["seed"]
        if known_by != (saved.id, saved.game.name, saved.history.seed):
            names = (f"{path.stem}-other-{number}{folders.SUFFIX}" for number in count(1))
            disk.rename(copy, next(filterfalse(folders.is_taken, map(copy.with_name, names))))


def delete(path: Path) -> None:
    """Outside the saves folders only a readable save is deleted, in case the path was a slip."""
    inside = folders.real(path.parent) in map(folders.real, folders.folders())
    if not (inside and path.suffix == folders.SUFFIX):
        summary_of(path)
    with GuardedFile(path) as file:
        file.delete()
