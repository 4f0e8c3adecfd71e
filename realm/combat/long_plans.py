"""The last few long searches, so that nobody waits twice for one.

A den is forecast from the map, then on entering it, then for `hint`, a warning and after `undo`.
"""

from realm.combat.plan import Plan
from realm.combat.state import FightState

# The positions take about 20 MB.
_MOST_PLANS, _MOST_POSITIONS = 16, 40_000

# The last used comes first.
_kept: list[tuple[tuple[int, int], Plan]] = []


def long_plan(fight: FightState, effort: int, sampling: int) -> Plan:
    """A lasting plan, just as a new search would make it."""
    budgets = effort, sampling
    found = (plan for given, plan in _kept if given == budgets and plan.made_for(fight))
    plan = next(found, None) or Plan(fight, effort, sampling, lasting=True)
    kept = [(budgets, plan), *(each for each in _kept if each[1] is not plan)][:_MOST_PLANS]
    while kept[1:] and sum(each.size for _, each in kept) > _MOST_POSITIONS:
        kept.pop()
    _kept[:] = kept
    return plan.lent_to(fight)
