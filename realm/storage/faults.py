"""What is wrong with a piece of data, and where within it."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from realm.core.errors import RealmError

Trail = tuple[str | int, ...]

# The salvage of a value of which nothing can be used.
LOST: Any = object()


class Fault(NamedTuple):
    """`near` is a wrong word and the right ones; they are compared only if the fault is shown."""

    path: Trail
    cause: str
    fix: str = ""
    near: tuple[str, Collection[str]] | None = None
    # Whether the last key of the path is at fault, rather than its value.
    in_key: bool = False
    severity: str = "error"
    # The entry that this one clashes with.
    rival: Trail = ()

    def under(self, *keys: str | int) -> "Fault":
        return self._replace(path=(*keys, *self.path))

    def explained(self, suggest: bool = True) -> str:
        guess = nearest(*self.near) if self.near and suggest else None
        fix = f"did you mean `{guess}`?" if guess else self.fix
        return f"{self.cause}; {fix}" if fix else self.cause


class Invalid(RealmError):
    """Data that does not fit its type. `salvage` is what later checks can still judge."""

    def __init__(self, faults: list[Fault], salvage: Any = LOST) -> None:
        super().__init__()
        self.faults = faults
        self.salvage = salvage

    def __str__(self) -> str:
        first, more = self.faults[0], len(self.faults) - 1
        place = f"{dotted(first.path)}: " if first.path else ""
        return place + first.explained() + (f" (and {more} more)" if more else "")


def invalid(
    cause: str,
    fix: str = "",
    near: tuple[str, Collection[str]] | None = None,
    salvage: Any = LOST,
) -> Invalid:
    return Invalid([Fault((), cause, fix, near)], salvage)


def nearest(word: str, options: Collection[str]) -> str | None:
    from difflib import get_close_matches

    word = word[:80]
    # Swapped letters and doubled spaces leave short words too unlike for difflib.
    letters = sorted(word)
    swapped = [option for option in options if sorted(option) == letters]
    return next(iter(swapped or get_close_matches(word, list(options), 1, 0.65)), None)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: object) -> str:
    """Somebody's text, made short and harmless for a message."""
    word = str(text)
    return f"`{printable(word[:60])}{'...' if len(word) > 60 else ''}`"


def listed(words: Iterable[object], joint: str = "or") -> str:
    *others, last = [quoted(word) for word in words] or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def dotted(path: Trail) -> str:
    parts = (f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in path)
    return printable("".join(parts).removeprefix("."))


def described(value: object) -> str:
    """A value of the wrong type, in an author's words."""
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    if isinstance(value, int):
        return f"the number {value}" if abs(value) < 10**20 else "a huge number"
    if isinstance(value, float):
        return f"the decimal {value}"
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "a table"
    return "nothing" if value is None else "a date or time"
