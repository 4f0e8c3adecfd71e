"""The last few slow plans, for a life at stake or a large fight's start. Nobody waits twice.

A den is forecast from the map, then on entering it, then for `hint`, a warning and after `undo`.
"""

from realm.combat.plan import Plan
from realm.combat.state import FightState

# The positions take about 4 MB.
_MOST_PLANS, _MOST_POSITIONS = 16, 8_000

Budgets = tuple[int, int, int]

# The last used comes first.
_kept: list[tuple[Budgets, Plan]] = []


def recall(fight: FightState, budgets: Budgets) -> Plan | None:
    """A plan to follow, just as a new search with these budgets would make it."""
    for place, (given, plan) in enumerate(_kept):
        if given == budgets and plan.made_for(fight):
            _kept.insert(0, _kept.pop(place))
            return plan.lent_to(fight)
    return None


def keep(fight: FightState, budgets: Budgets, plan: Plan) -> None:
    """The plan's search must be over."""
    _kept[:] = [(budgets, plan.lent_to(fight)), *_kept][:_MOST_PLANS]
    while _kept[1:] and sum(each.size for _, each in _kept) > _MOST_POSITIONS:
        _kept.pop()
