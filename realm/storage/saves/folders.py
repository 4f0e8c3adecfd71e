"""Where saves live."""

import os
from collections.abc import Container
from itertools import chain, count
from pathlib import Path

from realm.storage.saves.errors import SaveError
from realm.storage.saves.names import LONGEST_NAME, allowed, checked_name, fault_in, spelling
from realm.storage.saves.names import SUFFIX as SUFFIX

PREVIOUS = ".bak"


def folders() -> list[Path]:
    """Every folder to look in. New saves go to the first."""
    if chosen := os.environ.get("REALM_SAVES"):
        return [Path(chosen)]
    from platformdirs import user_data_path

    here, own = Path("saves").absolute(), user_data_path("realm", appauthor=False) / "saves"
    return [here, own] if here.is_dir() and here.resolve() != own.resolve() else [own]


def new_path(name: str) -> Path:
    """Where a new save of this name goes."""
    name = checked_name(name)
    if taken := _existing(name):
        raise name_taken(taken)
    return folders()[0] / (name + SUFFIX)


def is_taken(path: Path) -> bool:
    """Whether a save is there, or its previous copy, which may be all that is left of it."""
    return os.path.lexists(path) or os.path.lexists(previous_copy(path))


def name_taken(path: Path) -> SaveError:
    if os.path.lexists(path):
        return SaveError(
            f"{path} already exists, and a save is never overwritten. Use another name."
        )
    return SaveError(
        f"{previous_copy(path)} already exists: it is the last copy of a save of that name. "
        "Use another name, or load or delete that save."
    )


def is_called(path: Path, name: str) -> bool:
    """Whether this name leads to this very file, on a disk that ignores case too."""
    if fault_in(name):
        return False
    named = _existing(name) or _paths(name)[0]
    try:
        return real(named) == real(path) or (
            str(real(named)).casefold() == str(real(path)).casefold() and named.samefile(path)
        )
    except OSError:
        return False


def fresh_name(stem: str, passed: Container[str] = ()) -> str:
    """`stem`, or `stem-2` and so on: the first that no save has. Any text will do for `stem`."""
    stem = "".join(letter if allowed(letter) else "-" for letter in stem).strip(". ")
    try:
        stem = checked_name(stem.encode()[: LONGEST_NAME - 10].decode(errors="ignore"))
    except SaveError:
        stem = "game"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in passed and not _existing(name))


def find(name_or_file: str | Path) -> Path:
    """The file of a save, given its name or its path. Only its previous copy may be left."""
    typed = str(name_or_file)
    if "\0" not in typed:
        paths = [Path(typed)] if typed.endswith((SUFFIX, PREVIOUS)) else []
        if isinstance(name_or_file, str) and not fault_in(typed):
            paths += [*_paths(typed), *_paths(spelling(typed))]
        for path in (*paths, *([Path(typed)] if typed else [])):
            if os.path.lexists(path):
                return path
        for path in paths:
            if os.path.lexists(previous_copy(path)):
                return path
    places = " or ".join(map(str, folders()))
    raise SaveError(f"There is no save {typed!r}, as a file or in {places}. See `realm saves`.")


def previous_copy(path: Path) -> Path:
    path = real(path)
    return path.with_name(path.name + PREVIOUS)


def real(path: Path) -> Path:
    """Past any links, so that a save has one lock however it is reached."""
    return Path(os.path.realpath(path))


def _paths(name: str) -> list[Path]:
    return [folder / (name + SUFFIX) for folder in folders()]


def _existing(name: str) -> Path | None:
    paths = _paths(name)
    return next(chain(filter(os.path.lexists, paths), filter(is_taken, paths)), None)
