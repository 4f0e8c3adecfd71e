"""Seeing ahead, leaping, sheltering, moving prowlers, keys and free turns."""

import pytest

from realm.adventure.journeys.risk import risk
from realm.adventure.rules.choices import offered
from realm.core.rng import Rng
from tests.adventure.statuses.test_lasting import enact, refusal, step_out
from tests.adventure.vale import LAND, begin, only, told
from tests.helpers import legal

CARDS = """
[item.key]
name = "Key"
class = "1B"
rules = [{ do = ["key lock", "key wall"] }]

[item.wires]
name = "Wires"
class = "1B"
rules = [{ do = ["knack lock 30", "knack wits 5", "knack strength 50"] }]

[traveller.chest]
name = "Chest"
danger = 1
choices.pick = { text = "Pick", skill = "lock", chance = 20, per = { wits = 10 }, then = ["xp 1"] }
choices.open = { text = "Open", skill = "lock", if = ["has sunblade"], do = ["fame 1"] }
choices.kick = { text = "Kick", do = ["wound 1"] }

[path.wall]
name = "Wall"
shut = true
"""


def in_the_wild():
    game = begin(CARDS, "dancer")
    step_out(game)
    return game


def deeper(game):
    return next(p for p in game.neighbours(game.hero.place) if p.endswith("b"))


def test_what_is_foreseen_is_what_is_met_whatever_the_deck_then_holds():
    game = in_the_wild().deal("stoat")
    game.state.dealt |= dict.fromkeys(set(game.neighbours(game.hero.place)) - {deeper(game)}, 99)
    seen = only(enact(game, "scry 1"), "scried")
    assert (seen.clearing, seen.cards, seen.reveals()) == (deeper(game), ("stoat",), True)
    assert refusal(game, "scry 1") == "all_seen"
    assert risk(game.deal().imagine(0, Rng(1)), seen.clearing).empty == 0
    game.deal("ghoul").do(f"go {seen.clearing}")
    assert [foe.card for foe in game.state.battle.fight.foes] == ["stoat"]
    assert not game.state.geography.foreseen


def test_a_leap_goes_where_the_player_picks_and_takes_no_time():
    game = begin(CARDS + '[spell.hop]\nname = "Hop"\nfield = ["leap 2"]', "dancer")
    enact(game, "spell hop")
    game.deal("ogre").do("cast hop")
    far = max(legal(game), key=lambda move: game.state.world.steps(move.split()[1]))
    assert game.refusal("leap town").rule == "too_far"
    game.do(far)
    assert (game.state.world.steps(game.hero.place), game.state.turn, game.asked) == (2, 1, "move")


def test_a_shelter_is_safe_for_its_turns_and_no_longer():
    game = in_the_wild()
    enact(game, "wound 6", "shelter 2")
    assert refusal(game, "shelter 2") == "safe_already"
    game.deal("ogre").do("rest")
    assert not game.hero.wounds and game.safe(game.hero.place)
    game.do("rest")
    assert not game.safe(game.hero.place)


def test_prowlers_are_drawn_near_and_driven_off():
    game = in_the_wild()
    here, there = game.hero.place, deeper(game)
    assert refusal(game, "drive 1") == "none_to_drive"
    game.state.lurkers[there] = ("stoat",)
    enact(game, "drive -1")
    assert game.state.lurkers == {here: ("stoat",)}
    assert refusal(game, "shelter 1") == "prowled"
    enact(game, "drive 1")
    (place,) = game.state.lurkers
    assert place in game.neighbours(here) and not game.safe(place)


def test_lulled_prowlers_keep_still_for_their_nights():
    game = in_the_wild()
    game.state.lurkers[deeper(game)] = ("stoat",)
    enact(game, "home", "lull 1")
    assert refusal(game, "lull 1") == "no_change"
    assert not told(game.wait_until(2), "prowl") and told(game.wait_until(3), "prowl")


@pytest.mark.parametrize(("bag", "odds"), [((), 30), (("wires",), 65), (("key",), 100)])
def test_a_knack_helps_with_a_lock_and_a_key_opens_it(bag, odds):
    game = begin(CARDS, "dancer").carrying(*bag)
    assert offered(game, game.hero, game.content.traveller["chest"].choices["pick"]).chance == odds
    step_out(game.deal("chest"))
    assert ("choose open" in legal(game)) == ("key" in bag)


def test_a_key_opens_a_kind_of_path():
    land = LAND.replace("heart = 5", "heart = 5, side = 1").replace(
        '["edge", "heart"]', '["edge", "side"], ["side", "heart"]'
    )
    land += 'crossings = { wall = [["edge", "heart"]] }\n'
    ways = []
    for bag in ((), ("key",)):
        game = begin(CARDS, "dancer", land=land).carrying(*bag)
        step_out(game)
        ways.append(sum(move.startswith("go") for move in legal(game)))
    assert ways[1] == ways[0] + 1


@pytest.mark.parametrize("move", ["rest", "hunt"])
def test_a_free_turn_suits_any_move(move):
    game = in_the_wild()
    enact(game, "free_turn 1")
    turn, events = game.state.turn, game.do(move)
    assert game.state.turn == turn and bool(told(events, "deal")) == (move == "hunt")
    game.do(move)
    assert game.state.turn == turn + 1


def test_a_free_sneak_takes_one_turn():
    game = in_the_wild()
    enact(game, "free_sneak 1")
    turn, there = game.state.turn, deeper(game)
    game.deal("stoat").do(f"sneak {there}")
    assert (game.hero.place, game.state.turn, game.asked) == (there, turn, "approach")
