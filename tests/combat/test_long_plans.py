"""A long search is made once for a fight, whichever copy of it is asked about."""

import pytest

from realm.combat import long_plans, rescue
from realm.combat.dice import evenly
from realm.combat.forecast import Forecaster, first_sight, forecast, kept_forecast
from realm.combat.plan import Plan
from realm.combat.search import Search
from tests.combat.test_properties import any_fight
from tests.combat.test_stakes import sworn_brothers


@pytest.fixture(autouse=True)
def _nothing_kept(monkeypatch):
    monkeypatch.setattr(long_plans, "_kept", [])


def foretold_in_turn(fight):
    foresee, told = Forecaster(1), []
    while not fight.result:
        told.append(foresee(fight))
        fight.play(told[-1].move, evenly())
    return told


def test_an_equal_fight_is_not_searched_again_and_follows_the_same_plan(monkeypatch):
    first = foretold_in_turn(sworn_brothers())
    monkeypatch.delattr(Plan, "__init__")
    assert foretold_in_turn(sworn_brothers()) == first


def test_another_budget_or_manner_gets_a_search_of_its_own():
    forecast(sworn_brothers(), 1, 200, 300)
    assert long_plans.recall(sworn_brothers(), (1, 200, 300))
    assert not long_plans.recall(sworn_brothers(), (1, 100, 300))
    assert not long_plans.recall(sworn_brothers().preferring(shield=True), (1, 200, 300))


def test_manners_that_withhold_the_same_share_a_search(monkeypatch):
    fight = sworn_brothers()
    first = first_sight(fight.preferring(keep=("use",)), 1, "spells")
    monkeypatch.delattr(Plan, "__init__")
    assert kept_forecast(fight.preferring(keep=("cast",)), 1, "items") == first


def test_a_manner_gets_the_long_search_only_when_it_is_asked_for(monkeypatch):
    monkeypatch.setattr(rescue, "climb", lambda *_: False)
    fight = sworn_brothers()
    assert first_sight(fight, 1, "steel").lost == 1
    assert kept_forecast(fight, 1, "steel").won == 1


class Forgetful(dict):
    def __setitem__(self, key, value):
        pass


def test_a_climb_finds_the_same_line_with_and_without_its_memory():
    mended = 0
    for seed in range(150):
        if (fight := any_fight(seed, 3, dice=seed % 2)).result:
            continue
        lines = []
        for memory in ({}, Forgetful()):
            search, root = Search(fight, 0), fight.clone()
            search.shortcuts.sort_twins(root)
            climber = rescue._Climb(search, 10**6)
            climber._known = memory
            climber.run(root)
            lines.append((climber.line, climber.budget))
        assert lines[0] == lines[1], seed
        mended += climber.mended
    assert mended >= 10


def test_a_plan_that_cannot_follow_does_not_pass_for_one_of_the_new_position():
    dropped = 0
    for seed in range(40):
        fight = any_fight(seed, 3)
        plan = Plan(fight, 1)
        if fight.result:
            continue
        fight.play(plan.forecast.move, evenly())
        if not fight.result and not plan.follow(fight):
            dropped += 1
            assert not plan.made_for(fight)
    assert dropped
