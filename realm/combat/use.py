"""One effect as it happens, and what it may ask of whatever carries it out."""

from collections.abc import Callable, Sequence
from typing import Protocol

from attrs import define

from realm.combat.dice import Die
from realm.combat.events import FightEffect, Killed, Log, Modifier
from realm.combat.measures import Tags
from realm.combat.state import FightState
from realm.model.rules import Effect, Effects


class Run(Protocol):
    """The part of `Triggers` that effects and statuses call back."""

    state: FightState
    log: Log
    caused: int

    def lucky(self, chance: int, kind: str, source: str) -> bool: ...
    def befall(self, effects: Effects, who: int, kind: str, source: str) -> None: ...
    def harm(
        self, who: int, wounds: int, by: int, tags: Tags, report: Callable[[], None]
    ) -> None: ...
    def once(self, name: object, deed: Callable[[], None]) -> None: ...
    def attack(self, use: "Use") -> None: ...
    def perform(self, use: "Use") -> None: ...
    def echo(self, use: "Use") -> None: ...
    def spare(self, use: "Use") -> None: ...
    def foil(self, use: "Use") -> None: ...
    def reflect(self, use: "Use") -> None: ...


@define(eq=False, repr=False)
class Use:
    """One effect on one target, from an entry that `who` has."""

    state: FightState
    effect: Effect
    who: int
    target: int
    kind: str
    source: str
    die: Die
    log: Log
    run: Run
    tags: tuple[str, ...] = ()

    def size(self, whose: int) -> int:
        """A share of somebody's hit points is rounded up."""
        amount = max(0, self.effect.amount)
        if self.effect.scale == "%":
            return -(-amount * self.state.roster.profiles[whose].hp // 100)
        return amount

    def report(
        self, change: int, armor: int = 0, prevented: int = 0, reasons: Sequence[Modifier] = ()
    ) -> None:
        # A rule that comes to nothing is not news, but a blow that glances off is.
        if self.log is not None and (change or reasons or self.effect.verb == "strike"):
            state, verb, amount = self.state, self.effect.verb, self.effect.amount
            cause = self.kind, self.source, state.name(self.who), state.name(self.target), verb
            sizes = amount if change < 0 else max(0, amount), change, armor, prevented
            left = state.hp_left(self.target)
            self.log.append(FightEffect(*cause, *sizes, left, self.effect.ref, tuple(reasons)))
            if not left:
                self.log.append(Killed(state.name(self.target)))
