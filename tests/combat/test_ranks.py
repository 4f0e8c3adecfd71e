"""Fighters who join, leave and change sides."""

import json

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from realm.combat.dice import rolling
from realm.combat.fight import Fight
from realm.combat.forecast import forecast, kept_forecast
from realm.core.rng import MAX_SEED, Rng
from realm.storage.codec import stored
from realm.storage.strict import strict_converter
from tests.adventure.vale import begin as begin_adventure
from tests.combat.brute import brute_force, foretold, with_tricks_summed
from tests.combat.field import MASON, PAGE, Dice, Story, ally, foe, hero, listed, rule
from tests.combat.test_properties import any_fight

WOLF = foe("wolf", hp=6, damage=2)
CONVERTER = strict_converter()


def test_a_newcomer_changes_no_name_and_first_acts_in_the_next_round():
    story = Story(MASON, WOLF)
    (joined,) = story.fight.join(WOLF, "foes", Dice())
    assert (joined.member.name, joined.member.side) == ("wolf-2", "foes")
    assert listed(story.fight)[:2] == ["attack wolf by mason", "attack wolf-2 by mason"]
    story.play("attack wolf-2 by mason")
    assert story.blows() == [("mason", "wolf-2", 5), ("wolf", "mason", 1)]
    assert (story.fight.round, story["wolf-2"].attacks_left) == (2, 1)


def test_a_newcomer_takes_no_name_that_is_in_use():
    fight = Story(MASON, WOLF, WOLF, foe("wolf-3")).fight
    for recruit in (WOLF, foe("wolf-1"), foe("rat"), foe("rat")):
        fight.join(recruit, "foes", Dice())
    names = [one.name for one in fight.members()][1:]
    assert names == ["wolf-1", "wolf-2", "wolf-3", "wolf-4", "wolf-1-1", "rat", "rat-2"]


def test_one_who_is_turned_fights_for_its_new_side_under_its_standing_rules():
    banner = rule("always", "damage 3, hp 2", who="allies")
    story = Story(hero("captain", banner), WOLF, WOLF)
    story.fight.change_side("wolf-2", "party", Dice())
    assert (story["wolf-2"].damage, story["wolf-2"].hp, story["wolf-1"].damage) == (5, 8, 2)
    assert [one["name"] for one in story.fight.view()["party"]] == ["captain", "wolf-2"]
    assert story.refusal("attack wolf-2").rule == "not_a_foe"
    story.play("attack wolf-1 by wolf-2", "attack wolf-1 by captain")
    assert story.fight.result == "won"


def test_losing_lent_hit_points_does_not_kill_and_gaining_them_raises_nobody():
    leader = foe("alpha", rule("always", "hp 4", who="allies"), hp=30)
    story = Story(hero("giant", damage=7, attacks=2), leader, foe("cub", hp=2), WOLF)
    story.play("attack cub", "attack wolf")
    story.fight.change_side("alpha", "gone", Dice())
    assert (story["wolf"].hp, story["wolf"].wounds, story["cub"].alive) == (6, 5, False)
    story.fight.join(leader, "foes", Dice())
    assert (story["wolf"].hp, story["cub"].alive) == (10, False)
    story.fight.verify()


def test_one_who_leaves_is_out_of_reach_and_the_last_to_leave_ends_the_fight():
    story = Story(MASON, PAGE, WOLF, foe("rat"))
    story.fight.change_side("rat", "gone", Dice())
    assert story.refusal("attack rat").rule == "combatant_gone"
    assert [one["name"] for one in story.fight.view()["gone"]] == ["rat"]
    for name, result in (("wolf", "won"), ("mason", "fled")):
        fight = story.fight.clone()
        assert fight.change_side(name, "gone", Dice())[-1].result == result
        fight.verify()


def test_a_kept_plan_does_not_outlive_the_roster_that_it_was_made_for():
    fight = Story(MASON, WOLF).fight
    assert kept_forecast(fight, 500).hero_wounds == 1
    fight.join(WOLF, "foes", Dice())
    assert kept_forecast(fight, 500) == forecast(fight) and forecast(fight).hero_wounds == 3


def upset(fight, rng):
    standing = [one for one in fight.members() if one.alive and one.side != "gone"]
    if rng.chance(40):
        side = rng.choice(["party", "foes"])
        fight.join(rng.choice(fight.foes) if side == "foes" else PAGE, side, rolling(rng))
    else:
        side = rng.choice(["party", "foes", "gone"])
        fight.change_side(rng.choice(standing).name, side, rolling(rng))


@settings(max_examples=100)
@given(st.integers(0, MAX_SEED))
def test_a_fight_of_comings_and_goings_stays_sound_and_saves_whole(seed):
    fight, rng, names = any_fight(seed, 3), Rng(seed), []
    for _ in range(12):
        if fight.result:
            break
        if rng.chance(40):
            upset(fight, rng)
        else:
            fight.play(rng.choice(fight.moves()), rolling(rng))
        fight.verify()
        loaded = CONVERTER.structure(json.loads(json.dumps(stored(fight))), Fight)
        assert (loaded, loaded.view(), loaded.moves()) == (fight, fight.view(), fight.moves())
        before, names = names, [one.name for one in fight.members()]
        assert names[: len(before)] == before and len(set(names)) == len(names)


@settings(max_examples=25)
@given(st.integers(0, MAX_SEED))
def test_the_forecast_after_an_upset_equals_brute_force(seed):
    fight = any_fight(seed, 2)
    assume(fight.result is None)
    upset(fight, Rng(seed))
    assume(fight.result is None)
    best = brute_force(fight, {}, 200)
    assert foretold(fight, forecast(fight, 10_000)) == with_tricks_summed(best)


def test_the_adventure_finds_its_own_people_among_newcomers():
    game = begin_adventure().deal("stoat", "statue")
    game.do("hire mule", "go 1a")
    fight, (mule,) = game.state.battle.fight, game.hero.allies
    assert [one.identity for one in fight.members()] == ["dancer", mule.id, None, None]
    fight.join(ally("mule", hp=9, wounds=7), "party", Dice())
    fight.change_side("statue", "gone", Dice())
    game.changed()
    game.task.verify(game)
    game.do("attack stoat by dancer", "attack stoat by dancer")
    assert game.state.battle is None and game.hero.allies == [mule]
    assert game.state.tally["kills"] == 1 and not game.state.lurkers
