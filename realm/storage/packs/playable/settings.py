"""The settings must agree with themselves."""

import re
from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from realm.model.gear import WEAPON
from realm.model.house import house_rules
from realm.model.settings import Settings
from realm.model.wording import FORMS, written
from realm.storage.faults import Fault, listed

_WORD = re.compile(r"[^\W\d_](?:[^\W_]|[ '\u2019-]){0,29}")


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
        return
    house = evolve(gambit, **(changes := house_rules(settings, "gambit")))
    if house.limit not in house.limits:
        cause = f"the house's `limit` is {house.limit}, but `limits` offers {listed(house.limits)}"
        yield Fault(("gambit_house", "limit" if "limit" in changes else "limits"), cause)


def _words(settings: Settings) -> Iterator[Fault]:
    for key, value in settings.adventure.words.items():
        forms, path = written(value)[1], ("adventure", "words", key)
        if key not in FORMS:
            cause, fix = f"the engine has no word `{key}`", f"it has {', '.join(sorted(FORMS))}"
            yield Fault(path, cause, fix, near=(key, FORMS), in_key=True)
        elif len(forms) > len(FORMS[key]):
            cause = f"`{key}` has only {len(FORMS[key])} forms"
            yield Fault(path, cause, f"write them as in `{'/'.join(FORMS[key])}`")
        elif not all(map(_WORD.fullmatch, forms)):
            cause = "a word takes 1 to 30 letters, digits, spaces, hyphens and apostrophes"
            yield Fault(path, cause, "start it with a letter")


CHECKS = (_levels, _gear, _town, _gambit, _words)
