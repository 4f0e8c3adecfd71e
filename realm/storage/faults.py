"""What is wrong with a piece of data, and where within it."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn, TypeVar

from realm.core.errors import RealmError
from realm.storage.spelling import nearest as nearest

Trail = tuple[str | int, ...]

T = TypeVar("T")


class Unreadable(Exception):
    """A check needs a value that is itself at fault."""


class _Lost:
    """Stands for a value at fault, so that the checks that do not need it can still be made."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Unreadable

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("_") else Unreadable

    __bool__ = __iter__ = __len__ = __contains__ = __getitem__ = __str__ = __index__ = _refuse
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = _refuse


LOST: Any = _Lost()


def judged(faults: Iterable[T]) -> Iterator[T]:
    """A check's faults, up to the first value that it needs and cannot have."""
    with suppress(Unreadable):
        yield from faults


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
        return printable(f"{self.cause}; {fix}" if fix else self.cause)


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


def expected(what: str, value: object, fix: str = "") -> Invalid:
    return invalid(f"expected {what}, not {described(value)}", fix)


def not_text(value: object) -> Invalid:
    fix = "put it in quotes" if type(value) in (int, float) else ""
    if type(value) is list:
        fix = "write just one, without square brackets"
    return expected("text in quotes", value, fix)


def given_twice(key: str) -> Fault:
    cause = f"{quoted(key)} is given twice"
    return Fault((key,), cause, "letter case and spaces make no difference", in_key=True)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def indefinite(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def quoted(text: object) -> str:
    """Somebody's text, made short and harmless for a message."""
    word = str(text)
    if not word:
        return '`""`'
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
