"""The settings must agree with themselves."""

from collections.abc import Iterator
from itertools import pairwise

from realm.model.gear import WEAPON
from realm.model.settings import Settings
from realm.storage.faults import Fault, listed


def _levels(settings: Settings) -> Iterator[Fault]:
    levels = settings.levels
    if not levels.stat_limits:
        yield Fault(("levels", "stat_limits"), "it needs at least the limit for level 1")
    if any(later < earlier for earlier, later in pairwise(levels.stat_limits)):
        yield Fault(("levels", "stat_limits"), "the limits must never fall")
    if any(later <= earlier for earlier, later in pairwise(levels.xp)):
        yield Fault(("levels", "xp"), "these are totals, so each must be above the last")


def _gear(settings: Settings) -> Iterator[Fault]:
    gear = settings.gear
    if WEAPON not in gear.slots:
        yield Fault(("gear", "slots"), f"the slots must include `{WEAPON}`")
    if len(set(gear.slots)) < len(gear.slots):
        yield Fault(("gear", "slots"), "a slot is listed twice", "give each its own name")
    if gear.fewest > gear.most:
        yield Fault(("gear", "fewest"), f"`fewest` is {gear.fewest}, but `most` is {gear.most}")


def _town(settings: Settings) -> Iterator[Fault]:
    town = settings.town
    if not town.name:
        yield Fault(("town", "name"), "the name is empty")
    if town.sell + town.best_discount >= 100:
        cause = "selling would pay as much as buying costs"
        yield Fault(("town", "sell"), cause, "keep `sell` plus `best_discount` below 100")


def _gambit(settings: Settings) -> Iterator[Fault]:
    gambit = settings.gambit
    if gambit.limit not in gambit.limits:
        cause = f"`limit` is {gambit.limit}, but `limits` offers {listed(gambit.limits)}"
        yield Fault(("gambit", "limit"), cause)


CHECKS = (_levels, _gear, _town, _gambit)
