"""A chain of rules that ends runs to its end, and one that does not leaves no trace."""

import json

import pytest

from tests.adventure.rules.test_prices import offered
from tests.adventure.vale import begin, only, told

SPARK = '{ when = "rest", do = ["discovery 1"] }'


def ruled(*rules, extra=""):
    seer = f'[hero.seer]\nname = "Seer"\nhp = 9\nrules = [{", ".join(rules)}]\n'
    return begin(seer + extra, "seer", campaign="endless")


def rule(when, do, condition="gold >= 0"):
    return f'{{ when = "{when}", if = ["{condition}"], do = {json.dumps(do)} }}'


def test_a_long_wait_fires_every_dawn():
    game = ruled(rule("rest", ["delay 100"] * 4), rule("dawn", ["gold 1"]))
    assert not told(game.do("rest"), "cut_off") and game.gold == 110


@pytest.mark.parametrize(("branches", "found"), [(1, 9999), (2, 19997)])
def test_a_deep_chain_runs_to_its_end(branches, found):
    game = ruled(SPARK, rule("discover", ["discovery 1"] * branches, "discoveries < 9999"))
    assert not told(game.do("rest"), "cut_off")
    assert game.state.tally["discoveries"] == found


def test_each_level_can_bring_the_next():
    levels = f"[settings.levels]\nxp = {list(range(1, 901))}"
    game = ruled(rule("rest", ["xp 1"]), rule("level", ["xp 1"]), extra=levels)
    game.do("rest")
    assert game.hero.level == 901


def test_a_rule_sees_each_level_of_several_gained_at_once():
    game = ruled(rule("rest", ["xp 99"]), rule("level", ["fame 1"], "level = 2"))
    game.do("rest")
    assert game.hero.level > 2 and game.state.tally["fame"] == 1


def test_a_card_that_ends_its_own_loop_is_no_loop():
    fuse = '[item.fuse]\nname = "Fuse"\nclass = "1B"\n'
    fuse += 'rules = [{ when = "discover", do = ["give fuse", "discovery 1"] }]'
    game = ruled(SPARK, extra=fuse).carrying("fuse", "fuse")
    game.do("rest")
    assert game.state.tally["discoveries"] == 3


@pytest.mark.parametrize(
    "effect", ["gold 1", "discovery 1", "item vest", "survey 20", "summon stoat", "delay 100"]
)
def test_a_loop_is_named_and_leaves_no_trace(effect):
    innocent = rule("discover", ["fame 1"])
    game = ruled(SPARK, innocent, rule("discover", [effect, "discovery 1"]))
    plain = ruled(SPARK, innocent)
    stopped = only(game.do("rest"), "cut_off")
    plain.do("rest")
    assert (stopped.kind, stopped.card) == ("hero", "seer")
    assert game.state == plain.state and game.state.tally["fame"] == 1


def test_a_loop_through_fights_that_ask_nothing_is_stopped():
    game = ruled(
        rule("rest", ["summon stoat"]),
        rule("victory", ["summon stoat"]),
        '{ when = "fight_start", to = "foes", do = ["wound 9"] }',
    )
    assert told(game.do("rest"), "cut_off") and game.state.tally["kills"] == 1


def test_more_than_one_move_can_do_is_left_out_and_never_sold():
    game = ruled(rule("rest", ["delay 100"] * 1000))
    stopped = only(game.do("rest"), "cut_off")
    assert (stopped.kind, stopped.card, game.asked) == ("effect", "delay", "move")
    offer = offered(", ".join(["pay 1", *["survey 20"] * 999]))
    assert offer.refusal("choose deal").rule == "too_much"


def test_a_scaled_number_stays_within_what_a_pack_could_write():
    giant = '{ do = ["strength 9999", "strength 9999"] }'
    game = ruled(giant, rule("rest", ["gold strength", "delay strength", "heal wits-5"]))
    game.do("rest")
    assert (game.gold, game.state.turn, game.hero.wounds) == (10_009, 102, 0)


def test_the_largest_market_is_stocked():
    town = "[settings.town]\nstalls = 9999\nchoice = 9999\n"
    pebbles = "".join(f'[item.p{n}]\nname = "P"\nclass = "1B"\nmarket = 1000\n' for n in range(20))
    assert len(begin(town + pebbles).state.town.stalls) == 9999
