"""The effects that happen in a fight, by their words in the vocabulary."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import define

from realm.combat.dice import Die
from realm.combat.events import FightEffect, Killed, Log, Modifier
from realm.combat.state import FightState, replaced
from realm.combat.statuses import AMBUSH, STATUSES, Status
from realm.model.rules import Effect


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

    def report(self, change: int, armor: int = 0, prevented: int = 0) -> None:
        # A rule that comes to nothing is not news, but a blow that glances off is.
        if self.log is not None and (change or self.effect.verb == "strike"):
            state, verb, amount = self.state, self.effect.verb, self.effect.amount
            cause = self.kind, self.source, state.name(self.who), state.name(self.target), verb
            sizes = amount if change < 0 else max(0, amount), change, armor, prevented
            self.log.append(FightEffect(*cause, *sizes, left := state.hp_left(self.target)))
            if not left:
                self.log.append(Killed(state.name(self.target)))


class EffectRule(NamedTuple):
    """`harm` and `deadly` are as for a status."""

    apply: Callable[[Use], None]
    harm: float
    deadly: bool = False


def _heal(use: Use) -> None:
    healed = min(max(0, use.effect.amount), use.state.wounds[use.target])
    use.state.wounds[use.target] -= healed
    use.report(healed)


def _wound(use: Use) -> None:
    wounds = max(0, use.effect.amount)
    use.state.wound(use.target, wounds)
    use.report(wounds)


def _strike(use: Use) -> None:
    state, target, damage = use.state, use.target, max(0, use.effect.amount)
    armor, shield = max(0, state.armor[target]), state.statuses[AMBUSH][target]
    prevented = min(damage, shield)
    state.set_status(AMBUSH, target, shield - prevented)
    wounds = max(0, damage - prevented - armor)
    state.wound(target, wounds)
    use.report(wounds, armor, prevented)


def _change_stat(use: Use) -> None:
    state, target, stat, amount = use.state, use.target, use.effect.verb, use.effect.amount
    getattr(state, stat)[target] += amount
    if use.log is not None:
        # One running total is kept for each source.
        totals = {(m.stat, m.kind, m.source): m for m in state.changes[target]}
        old = totals.pop((stat, use.kind, use.source), None)
        new = Modifier(stat, amount + (old.amount if old else 0), use.kind, use.source)
        state.changes = replaced(state.changes, target, (*totals.values(), new))
    use.report(amount)


def give_status(use: Use) -> None:
    status, dose = use.effect.verb, use.effect.amount
    if dose > use.state.statuses[status][use.target]:
        use.state.set_status(status, use.target, dose)
        use.report(dose)


EFFECTS = {
    "heal": EffectRule(_heal, harm=-1),
    "wound": EffectRule(_wound, harm=1, deadly=True),
    "strike": EffectRule(_strike, harm=1, deadly=True),
    "damage": EffectRule(_change_stat, harm=-1),
    "armor": EffectRule(_change_stat, harm=-1),
}


def meaning(verb: str) -> EffectRule | Status:
    return EFFECTS.get(verb) or STATUSES[verb]
