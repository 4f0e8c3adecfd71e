"""What can go wrong with a save."""

from pathlib import Path

from realm.core.errors import RealmError


class SaveError(RealmError):
    """A save that cannot be found, opened or written."""


class WriteFailed(SaveError):
    """The disk would not take a file. What it held before is still there."""

    def __init__(self, path: Path, cause: OSError | str) -> None:
        super().__init__(f"Could not write {path}: {reason(cause)}.")


class Damaged(SaveError):
    """A file that holds no game that could be played."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} is damaged: {cause}.")
        self.path = path


def reason(cause: OSError | str) -> str:
    return cause if isinstance(cause, str) else (cause.strerror or str(cause))
