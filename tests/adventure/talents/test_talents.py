"""What a hero can do on the map, and the moves that take no time."""

import pytest

from realm.core.errors import RealmError
from tests.adventure.rules.test_vocabulary import enact
from tests.adventure.vale import LAND, begin, only, told

PACK = """
[talent.busk]
name = "Busk"
do = ["gold 2"]

[talent.forage]
name = "Forage"
if = ["terrain wood"]
do = ["item vest"]
takes_turn = true
cooldown = 2

[talent.bribe]
name = "Bribe"
do = ["pay 11", "fame 1"]

[talent.bind]
name = "Bind"
do = ["heal 2"]
cooldown = 1

[hero.player]
name = "Player"
hp = 9
wits = 1
talents = ["busk", "forage", "bribe"]

[hero.runner]
name = "Runner"
hp = 9
rules = [{ do = ["free_step 1"] }]
"""


def start(*heroes):
    return begin(PACK, *heroes or ["player"], campaign="endless")


def test_a_talent_takes_no_time_and_is_done_once_in_a_turn():
    game = start()
    game.do("do busk")
    assert (game.gold, game.state.turn) == (12, 1)
    assert game.refusal("do busk").rule == "once_a_turn"
    game.do("rest", "do busk")
    assert game.gold == 14


def test_conditions_costs_and_ownership_close_a_talent():
    game = start()
    assert game.refusal("do forage").rule == "unmet"
    assert game.refusal("do bribe").rule == "too_dear"
    assert game.refusal("do bind").rule == "no_talent"


def test_a_talent_can_take_the_turn_and_wait_for_a_later_dawn():
    game = start()
    game.do("go 1a", "do forage")
    assert (game.state.turn, game.hero.bag) == (3, ["vest"])
    game.do(*["rest"] * 5)
    assert game.day == 2 and game.refusal("do forage").facts == {"day": 3}
    game.do("rest", "do forage")
    assert game.hero.bag == ["vest", "vest"]


def test_a_taught_talent_is_not_wasted_on_nothing():
    game = start()
    enact(game, "talent bind")
    assert game.refusal("do bind").rule == "no_wounds"
    enact(game, "wound 3")
    game.do("do bind")
    assert game.hero.wounds == 1


def test_a_free_step_comes_each_day_and_still_meets_what_is_there():
    game = start("runner").deal("statue")
    assert told(game.do("go 1a"), "deal")
    assert game.state.battle and game.state.turn == 1
    game = start("runner")
    game.do("go 1a", "go 1b")
    assert game.state.turn == 2
    game.wait_until(2)
    game.do("go 1a")
    assert game.state.turn == 5


def test_a_free_rest_heals_and_draws_no_deal():
    game = start()
    game.do("go 1a")
    game.state.dealt.clear()
    enact(game.deal("ogre"), "wound 5", "free_rest 1")
    game.do("rest")
    assert (game.hero.wounds, game.state.turn, game.asked) == (2, 2, "move")


def test_time_passes_however_many_free_rests_there_are():
    game = start()
    for _ in range(5):
        enact(game, "free_rest 1")
        game.do("rest")
    assert game.state.turn == 2


def test_a_standing_free_search_comes_back_each_day():
    clue = LAND + 'secrets = [{ at = "edge", clue = "Dust.", do = ["gold 1"] }]\n'
    seer = '[hero.seer]\nname = "Seer"\nhp = 9\nwits = 1\nrules = [{ do = ["free_search 1"] }]'
    game = begin(seer, "seer", land=clue, campaign="endless")
    game.do("go 1a", "search")
    assert (game.gold, game.state.turn) == (11, 2)
    game.do("go town", "go 2a", "search", "go town", "go 3a", "search")
    assert (game.gold, game.state.turn) == (13, 7)


def test_what_is_granted_for_today_lapses_at_dawn():
    game = start()
    enact(game, "free_step 2", "slip 1")
    game.wait_until(2)
    assert told(game.deal("statue").do("go 1a"), "deal")
    assert game.hero.today == {}


def test_in_company_a_free_step_is_its_heros_alone():
    game = start("runner", "player")
    game.do("go 1a", "go 2a")
    assert (game.state.turn, game.hero.card) == (1, "runner")
    game.do("go 1b")
    assert (game.state.turn, game.hero.card) == (2, "runner")


@pytest.mark.parametrize("heroes", [("runner", "player"), ("player", "runner")])
def test_a_free_step_waits_for_those_who_walk(heroes):
    game = start(*heroes).deal("statue")
    assert not told(game.do("go 1a"), "deal")
    game.do("go 1a")
    assert game.state.battle.party == (0, 1)


def test_riders_meet_every_clearing_together():
    game = start("runner", "player")
    game.state.heroes[1].today["free_step"] = 1
    assert len(told(game.do("go 1a", "go 1a"), "deal")) == 1
    assert game.hero.card == "runner"
    game.deal("statue").do("go 1b", "go 1b")
    assert (game.state.turn, game.state.battle.party) == (1, (0, 1))


def test_a_hero_slips_through_so_many_clearings():
    game = start().deal("statue")
    enact(game, "slip 1")
    assert not told(game.do("go 1a"), "deal")
    assert told(game.do("go 1b"), "deal")


def test_scatter_reaches_only_so_far():
    game = start()
    game.state.lurkers = {"1a": ("ogre",), "2b": ("stoat",)}
    assert only(enact(game, "scatter 1"), "scattered").foes == ("ogre",)
    assert game.state.lurkers == {"2b": ("stoat",)}


def test_a_breach_opens_a_short_cut_only_where_there_is_one():
    line = LAND.replace("heart = 5", "heart = 5, back = 1").replace(
        '"heart"]]', '"heart"], ["heart", "back"]]'
    )
    game = begin('[talent.dig]\nname = "Dig"\ndo = ["breach"]', land=line, campaign="endless")
    enact(game, "talent dig")
    game.do("go 1a", "go 1b")
    assert game.refusal("do dig").rule == "no_short_cut"
    game.do("go 1c")
    assert game.danger("1c") == 3
    game.do("do dig")
    assert game.danger("1c") == 2 and "1a" in game.neighbours("1c")


def test_a_wait_is_counted_in_days():
    game = start()
    enact(game, "wait 2")
    game.do("rest")
    assert game.state.turn == 10


def test_a_talent_must_do_something():
    with pytest.raises(RealmError, match="does nothing"):
        begin('[talent.idle]\nname = "Idle"\ndo = []')
