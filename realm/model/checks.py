"""How a class declares its own checks, and how they are found.

A method marked `@error` refuses a pack as it loads, and one marked `@warning` is run by `check`.
The content may have faults already: a value at fault ends the one check that reads it, and a
reference may lead nowhere.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar, get_args

from attrs import fields, has

from realm.model.rules import AnyOf

Trail = tuple[str | int, ...]


class Flaw(NamedTuple):
    """Its path starts within whatever is checked."""

    path: Trail
    cause: str
    fix: str = ""
    # A wrong word and the right ones.
    near: tuple[str, Collection[str]] | None = None
    # Whether the last key of the path is at fault, rather than its value.
    in_key: bool = False


Flaws = Iterator[Flaw]


class Packs(Hashable, Protocol):
    """What an error may depend on. `Content` is one, but is itself made of these classes."""

    @property
    def settings(self) -> Any: ...
    def table(self, kind: str) -> Mapping[str, Any]: ...


class Reach(Protocol):
    """What a warning may ask: how far anything can go in any game of these packs."""

    def gains(self, verb: str) -> bool: ...
    def lowers(self, verb: str) -> bool: ...
    def highest(self, stat: str) -> int: ...
    def brings(self, kind: str, name: str) -> bool: ...
    def gives(self, item: Any) -> bool: ...


Check = TypeVar("Check", bound=Callable[[Any, Any], Flaws])


def error(check: Check) -> Check:
    vars(check)["severity"] = "error"
    return check


def warning(check: Check) -> Check:
    vars(check)["severity"] = "warning"
    return check


@cache
def checks_of(cls: type, severity: str) -> list[Callable[[Any, Any], Flaws]]:
    methods = (method for base in reversed(cls.__mro__) for method in vars(base).values())
    return [method for method in methods if getattr(method, "severity", "") == severity]


def finder(wanted: Callable[[type], object]) -> Callable[[Any, Trail], Iterator[tuple[Trail, Any]]]:
    """A search for the records of the wanted classes in an entry, each with its written path."""

    def may_hold(annotation: Any) -> bool:
        if isinstance(annotation, type) and has(annotation):
            return bool(wanted(annotation) or leads(annotation))
        return any(map(may_hold, get_args(annotation)))

    @cache
    def leads(cls: type) -> list[str]:
        # The options of an `or` are written in one string, so they have no paths.
        return [] if cls is AnyOf else [f.name for f in fields(cls) if may_hold(f.type)]

    def find(value: Any, path: Trail) -> Iterator[tuple[Trail, Any]]:
        cls: type = type(value)
        if has(cls):
            if wanted(cls):
                yield path, value
            for name in leads(cls):
                if part := getattr(value, name):
                    yield from find(part, (*path, name.strip("_")))
        # Text may stand in place of a table or a list.
        elif cls is not str:
            for key, part in value.items() if cls is dict else enumerate(value):
                yield from find(part, (*path, key))

    return find


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = [f"`{word}`" for word in words] or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def beyond_heroes(key: str, needed: int, most: int, stat: str, loss: str) -> Flaws:
    """The warning for a field that asks more of a stat than any hero can have."""
    if needed > most:
        cause = f"{loss}: no hero's {stat} can pass {most}"
        yield Flaw((key,), cause, f"lower it, or add a card that raises {stat}")


@error
def comes_late(card: Any, _: Packs) -> Flaws:
    """For a class whose rules come into force only once a game is under way."""
    for index, rule in enumerate(card.rules):
        if rule.when == "start":
            yield Flaw(("rules", index, "when"), "these rules are not in force when a game starts")
