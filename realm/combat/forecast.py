"""The outcome of best play, and the price of fleeing.

Best play wants, in this order: no hero dead, no escort dead, a win, no hireling dead, few wounds to
heroes and escorts, few to hirelings, few potions, few spell charges, few rounds. A curse counts as
three wounds, and a foe's escape as two. Forecasts know nothing of the game's dice.
"""

from typing import TYPE_CHECKING

from attrs import evolve

from realm.combat import rounds
from realm.combat.dice import evenly
from realm.combat.outlook import SAMPLING
from realm.combat.outlook import Forecast as Forecast
from realm.combat.state import FightState
from realm.core.errors import Refused

# The search is imported by the first forecast, which a new game's first page does not make.
if TYPE_CHECKING:
    from realm.combat.plan import Plan

# Budgets are counted in attacks tried.
EFFORT = 2400
# For `realm odds fight`.
THOROUGH = 40 * EFFORT
# For each further try when a life is at stake, and for those of a plan that is only on offer.
PATIENCE, _OFFERED = 1500, 300
_GLANCE = 100
# On the map and in its fights: little enough to answer at once.
_MOST_EFFORT, _LEAST_EFFORT = 1000, 200
# The attacks, spells and potions in a fight that is small enough to get the most.
_SMALL = 5


def effort_for(fight: FightState) -> int:
    """A large fight is either over at once or beyond any search, so more effort is mostly lost."""
    size = sum(profile.attacks + len(profile.recruit.tricks) for profile in fight.roster.profiles)
    return max(_LEAST_EFFORT, _MOST_EFFORT * _SMALL**2 // max(size, _SMALL) ** 2)


class Forecaster:
    """Forecasts one fight as it goes on. It keeps to its plan for as long as the player does."""

    def __init__(self, effort: int, patience: int = PATIENCE, sampling: int = SAMPLING) -> None:
        self._effort, self._patience, self._sampling = effort, patience, sampling
        self._plan: Plan | None = None

    def __call__(self, fight: FightState) -> Forecast:
        if self._plan is None or not self._plan.follow(fight):
            self._plan = self._plan_for(fight)
        return self._plan.forecast

    def _plan_for(self, fight: FightState) -> "Plan":
        from realm.combat import long_plans
        from realm.combat.plan import Plan

        if not self._patience:
            return Plan(fight, self._effort, self._sampling)
        budgets = self._effort, self._patience, self._sampling
        if plan := long_plans.recall(fight, budgets):
            return plan
        plan = Plan(fight, self._effort, self._sampling, hasty=True)
        if at_stake := plan.may_waste_a_life():
            plan.climb(self._patience // 3)
            if plan.may_waste_a_life():
                plan.persist(self._patience)
        if at_stake or not (plan.forecast.exact or fight.opened or fight.round > 1):
            long_plans.keep(fight, budgets, plan)
        return plan


def forecast(
    fight: FightState, effort: int = EFFORT, patience: int = PATIENCE, sampling: int = SAMPLING
) -> Forecast:
    """Best play without fleeing: exact if `effort` suffices, else an estimate.

    An estimate in which a life is at stake gets further tries, each with `patience` for its budget.
    """
    return Forecaster(effort, patience, sampling)(fight)


def glance(fight: FightState, within: float = 0.5) -> Forecast:
    """Quick play, mended a little if it loses a hero narrowly. Best play may do better.

    A certain loss is narrow if the foes keep no more than `within` of their hit points.
    """
    from realm.combat.plan import Plan

    plan = Plan(fight, 0, _GLANCE)
    if plan.forecast.hero_death and not plan.is_hopeless(within):
        plan.climb(_OFFERED)
    return plan.forecast


def kept_forecast(fight: FightState, effort: int, manner: str = "") -> Forecast:
    """For a player: all who ask about one fight share a plan, so a long search is paid once."""
    if not manner:
        forecaster: Forecaster = fight.roster.plans.setdefault((effort, ""), Forecaster(effort))
        return forecaster(fight)
    plan = _offered(fight, effort, manner)
    if not plan.persisted and plan.may_waste_a_life(hirelings=False):
        plan.persist(_OFFERED)
    return plan.forecast


def drop_plans(fight: FightState) -> None:
    """For a fight that is done with. It and its plans would keep each other in memory."""
    fight.roster.plans.clear()


def first_sight(fight: FightState, effort: int, manner: str) -> Forecast:
    """`kept_forecast` without the long search, for a manner that is offered only if it is safe."""
    return _offered(fight, effort, manner).forecast


def _offered(fight: FightState, effort: int, manner: str) -> "Plan":
    """Manners that withhold the same tricks share a search, once it is over."""
    from realm.combat.plan import Plan

    plans = fight.roster.plans
    plan: Plan | None = plans.get((effort, manner))
    if plan and plan.follow(fight):
        return plan
    for (given, name), other in plans.items():
        alike = name and given == effort and other.made_for(fight)
        if alike and not other.may_waste_a_life(hirelings=False):
            plan = other.lent_to(fight)
            break
    else:
        plan = Plan(fight, effort, hasty=True)
        plan.climb(_OFFERED)
    plans[effort, manner] = plan
    return plan


def flight_forecast(
    fight: FightState, effort: int = EFFORT, patience: int = PATIENCE, sampling: int = SAMPLING
) -> Forecast:
    """What fleeing now would cost, with the parting attacks aimed as well as they can be."""
    if fight.opened and not fight.fleeing:
        raise Refused("too_late_to_flee")
    running = fight.clone()
    if not fight.fleeing and not fight.result:
        rounds.turn_to_flee(running, evenly(), None)
    outlook = forecast(running, effort, patience, sampling)
    return outlook if fight.fleeing else evolve(outlook, move=None)
