"""A long search is made once for a fight, whichever copy of it is asked about."""

from realm.combat import long_plans
from realm.combat.dice import evenly
from realm.combat.plan import SAMPLING, Plan
from tests.combat.field import CRAB, JACKAL, MASON, PAGE, Story


def fight():
    return Story(MASON, PAGE, CRAB, JACKAL).fight


def test_an_equal_fight_is_not_searched_again_and_follows_the_same_plan(monkeypatch):
    fresh = Plan(real := fight(), 500, lasting=True)
    first = long_plans.long_plan(earlier := fight(), 500, SAMPLING)
    earlier.play(first.forecast.move, evenly())
    assert first.follow(earlier)
    monkeypatch.delattr(long_plans, "Plan")
    lent = long_plans.long_plan(real, 500, SAMPLING)
    while not real.result:
        assert lent.follow(real) and fresh.follow(real)
        assert lent.forecast == fresh.forecast
        real.play(lent.forecast.move, evenly())


def test_another_budget_or_manner_gets_a_search_of_its_own():
    assert long_plans.long_plan(fight(), 5000, SAMPLING).forecast.exact
    assert not long_plans.long_plan(fight(), 1, SAMPLING).forecast.exact
    shielding = fight().preferring(shield=True)
    assert not Plan(fight(), 1).made_for(shielding)
