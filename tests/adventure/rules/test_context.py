"""Every term has its rule, and each rule is given the context that it was set off in."""

import pytest

from realm.adventure.heroes.sheet import MEASURES, holds
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import WORLD_EFFECTS, WorldEffect
from realm.model.vocabulary import CONDITIONS, EFFECTS
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.rules.test_chains import rule, ruled
from tests.adventure.rules.test_prices import offered
from tests.adventure.vale import begin


def test_every_world_effect_and_condition_has_one_rule():
    assert WORLD_EFFECTS.keys() == EFFECTS["world"].keys()
    assert MEASURES.keys() == CONDITIONS["world"].keys()


@pytest.mark.parametrize("condition", ["terrain wood", "not in_town", "danger >= 3", "ring = 1"])
def test_a_condition_on_the_place_reads_the_contexts(condition):
    game, asked = begin(), (parse_condition(condition),)
    assert holds(game, Context(game.hero, at="1a"), asked)
    assert not holds(game, Context(game.hero), asked)


def test_the_context_outlasts_a_question_and_reaches_the_rules_set_off(monkeypatch):
    seen = []
    spy = WorldEffect(lambda _game, context, _effect: seen.append(context))
    monkeypatch.setitem(WORLD_EFFECTS, "cure", spy)
    game = ruled(rule("discover", ["cure"], "terrain wood"))
    context = Context(game.hero, "1a", "stoat", (("guide", "mule#1"),))
    game.enact(context, (parse_effect("draft"), parse_effect("discovery 1")))
    game.task.run(game)
    game.do(game.changed().legal()[0])
    assert seen == [context]


@pytest.mark.parametrize(("bag", "is_open"), [([], False), (["bead"], True)])
def test_one_side_of_an_or_opens_a_choice(bag, is_open):
    game = offered("gold 1", ', if = ["wits >= 2 or has bead"]', bag)
    assert (game.read("choose deal") in game.legal()) == is_open


def test_an_or_holds_in_a_standing_bonus_and_in_a_goal():
    cards = """
[hero.seer]
name = "Seer"
hp = 9
rules = [{ if = ["night or in_town"], do = ["hp 1"] }, { when = "rest", do = ["fame 1"] }]
[campaign.either]
name = "Either"
chapters = [{ name = "One", goals = ["gold >= 99 or fame >= 1"] }]
"""
    game = begin(cards, "seer", campaign="either")
    view = game.view(0)
    assert view["heroes"][0]["hp"] == 10
    assert [option["now"] for option in view["goals"][0]["options"]] == [10, 0]
    game.do("rest")
    assert game.outcome(0) == "won"
