"""The errors that a user can cause."""

from functools import partial
from typing import Any


class RealmError(Exception):
    """Bad input. Front ends show the message and never a traceback."""


class Refused(RealmError):
    """A move or an option that a rule forbids. The shell turns `rule` and `facts` into words."""

    # Listing the moves makes one for each that is closed.
    __slots__ = ("facts", "rule")

    def __init__(self, rule: str, /, **facts: Any) -> None:
        self.rule = rule
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.rule, **self.facts), ()

    def __str__(self) -> str:
        return " ".join([self.rule, *(f"{key}={value}" for key, value in self.facts.items())])


class ImpossibleState(RealmError):
    """A state that no play could reach; the message names the broken invariant."""


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise ImpossibleState(invariant)
