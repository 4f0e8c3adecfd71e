"""What can go wrong with a save."""

from pathlib import Path

from realm.core.errors import RealmError


class SaveError(RealmError):
    """A save that cannot be found, opened or written."""


class WriteFailed(SaveError):
    """The disk would not take a file. What it held before is still there."""

    def __init__(self, path: Path, cause: OSError | str) -> None:
        super().__init__(f"Could not write {path}: {reason(cause)}.")


class Unplayable(SaveError):
    """A save whose previous copy is worth trying."""

    def __init__(self, path: Path, state: str) -> None:
        super().__init__(f"{path} is {state}.")
        self.path = path


class Missing(Unplayable):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "not there")


class Damaged(Unplayable):
    """A file that holds no game that could be played."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, f"damaged: {cause}")


def reason(cause: OSError | str) -> str:
    return cause if isinstance(cause, str) else (cause.strerror or str(cause))
