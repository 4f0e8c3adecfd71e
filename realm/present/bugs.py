"""What a player sees in place of a traceback."""

import os
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def apology(error: Exception) -> str:
    if os.environ.get("REALM_DEBUG"):
        raise error
    return (
        f"Realm has a bug ({type(error).__name__}: {error}). "
        "With REALM_DEBUG=1 set, it gives the details to report."
    )


def guarded(work: Callable[[], T], instead: Callable[[str], T]) -> T:
    """A fault in wording a game must not stop the game, or it would also stop every reload."""
    try:
        return work()
    except Exception as error:
        return instead(apology(error))
