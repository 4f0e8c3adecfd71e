"""What is in the saves folders, without loading any game."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from realm.storage.saves.document import Listed, Summary, read_header
from realm.storage.saves.errors import Damaged, SaveError
from realm.storage.saves.folders import SUFFIX, folders


def list_saves() -> list[Listed]:
    """Newest first, and bad files last."""
    found = []
    for folder in folders():
        with suppress(OSError):
            found += [_listed(path) for path in sorted(folder.glob(f"[!.]*{SUFFIX}"))]
    return sorted(found, key=lambda save: save.summary.saved if save.summary else "", reverse=True)


def summary_of(path: Path) -> Summary:
    try:
        summary = Summary(**read_header(path)["summary"])
        datetime.fromisoformat(summary.saved).astimezone()
        if all(map(is_of, summary, Summary.__annotations__.values())):
            return summary
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        pass
    raise Damaged(path, "its summary cannot be read")


def is_of(value: Any, kind: Any) -> bool:
    """Whether JSON data fits a simple annotation; the full converter is too heavy for the menu."""
    if kind == list[str]:
        return isinstance(value, list) and all(isinstance(part, str) for part in value)
    return isinstance(value, kind)


def _listed(path: Path) -> Listed:
    try:
        return Listed(path.stem, path, summary_of(path), None)
    except SaveError as error:
        return Listed(path.stem, path, None, str(error))
