"""Statuses that monsters keep on the map, and what a hero carries."""

import pytest

from realm.adventure.heroes.sheet import MEASURES, stat
from realm.adventure.journeys.prowling import prowl
from realm.adventure.journeys.risk import fight_at
from realm.adventure.rules.context import Context
from realm.adventure.state import Den
from realm.adventure.statuses.lingering import prune
from realm.authoring.lint.effects import idle
from realm.authoring.lint.survey import Survey
from realm.prose.rules import rules_text
from realm.storage.packs import PackError
from tests.adventure.statuses.test_lasting import enact, refusal, step_out
from tests.adventure.vale import begin, only

CARDS = """
[status.limp]
name = "Limp"
days = 2
immune = ["stone"]
rules = [{ do = ["damage -2"] }]

[status.winded]
name = "Winded"

[monster.bull]
name = "Bull"
danger = 1
copies = 0
damage = 3
hp = 30

[monster.cairn]
extends = "bull"
name = "Cairn"
tags = ["stone"]

[item.goad]
name = "Goad"
class = "1B"
rules = [
    { when = "fight_start", to = "foes", pick = "weakest", do = ["status limp", "status winded"] },
]

[item.anvil]
name = "Anvil"
class = "1B"
rules = [{ do = ["bear -5"] }, { if = ["load > 6"], do = ["agility -1"] }]

[item.sack]
name = "Sack"
class = "1B"
rules = [{ if = ["load > 6"], do = ["bear 20"] }]
"""


def stalked(*foes):
    game = begin(CARDS, "dancer")
    step_out(game)
    near = next(p for p in game.neighbours(game.hero.place) if not game.safe(p))
    game.state.lurkers[near] = foes
    return game, near


def damages(game, place, den=None):
    foes = den.foes if den else game.state.lurkers[place]
    return [
        one.damage for one in fight_at(game, place, foes, den).members() if one.role == "monster"
    ]


def test_the_afflicted_are_forecast_as_they_will_fight_and_no_others_are():
    game, near = stalked("bull", "cairn")
    assert refusal(game, "afflict limp 0") == "none_to_afflict"
    assert only(enact(game, "afflict limp 1"), "afflicted").foes == ("bull",)
    assert refusal(game, "afflict limp 1") == "none_to_afflict"
    game.state.lurkers[near] += ("bull",)
    assert damages(game, near) == [1, 3, 3]
    assert damages(game, near, Den("site", "other", ("bull",))) == [3]
    game.do(f"go {near}")
    assert [one.damage for one in game.state.battle.fight.members()[1:]] == [1, 3, 3]


@pytest.mark.parametrize("move", [prowl, lambda game: enact(game, "drive -1")])
def test_a_status_goes_where_its_bearer_does(move):
    game, _ = stalked("bull")
    enact(game, "afflict limp 1")
    move(game)
    assert damages(game, game.hero.place) == [1]


@pytest.mark.parametrize(("status", "days"), [("limp", 2), ("winded", 1)])
def test_it_runs_out_with_its_days(status, days):
    game, _ = stalked("bull")
    enact(game, f"afflict {status} 1", "home", "lull 5")
    while game.state.charges.afflicted:
        game.do("rest")
    assert game.day == 1 + days


def test_it_is_forgotten_with_its_bearer():
    game, _ = stalked("bull")
    enact(game, "afflict limp 1", "scatter 1")
    assert not game.state.charges.afflicted


def test_a_survivor_keeps_a_status_with_days_and_no_other():
    game, near = stalked("bull", "bull")
    back = game.hero.place
    game.carrying("goad").do(f"go {near}")
    game.hero.bag.remove("goad")
    game.deal().do(f"flee {back}")
    prune(game)
    (one,) = game.state.charges.afflicted
    assert (one.statuses, damages(game, one.place)) == ((("limp", 2),), [1, 3])


def test_a_load_is_heft_less_what_is_borne():
    game = begin(CARDS, "mason")
    hero, items = game.hero, game.content.item
    hero.gains["agility"] = 1
    own = sum(max(1, items[key].heft) for key in hero.items())
    agility = stat(game, hero, "agility")
    game.carrying("anvil")
    assert MEASURES["load"](game, Context(hero), "") == own + 1 + 5
    assert stat(game, hero, "agility") == agility - 1
    game.carrying("sack")
    assert (MEASURES["load"](game, Context(hero), ""), stat(game, hero, "agility")) == (0, agility)


def test_bearing_is_warned_of_where_nothing_tests_the_load():
    for cards, warned in ((CARDS, 0), (CARDS.replace("load >", "gold >"), 2)):
        content = begin(cards).content
        assert sum("tests `load`" in w.cause for w in idle(content, Survey(content))) == warned


def test_a_status_that_is_bound_cannot_last_for_days():
    with pytest.raises(PackError, match="ends with the fight"):
        begin(CARDS.replace("days = 2", "days = 2\nbound = true"))


def test_a_pick_is_worded():
    content = begin(CARDS).content
    assert rules_text(content, content.item["goad"].rules)[0].count("the weakest foe") == 1
