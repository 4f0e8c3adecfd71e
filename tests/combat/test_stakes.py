"""Lives at stake, escorts, and fights of any size."""

from functools import partial

import pytest
from attrs import evolve

from realm.combat.forecast import Forecaster, forecast, glance
from realm.combat.outlook import play_out
from realm.combat.plan import Plan
from realm.combat.rescue import Sweeps, climb, survive
from realm.combat.search import Search, lives_in
from realm.combat.tactics import quick_forecast, quick_move
from tests.combat.field import MASON, PAGE, Dice, Story, ally, begin, foe, hero, rule
from tests.combat.test_properties import any_fight

CLERK = evolve(ally("clerk", hp=9, attacks=0), escort=True)


def fight(*recruits):
    return begin(*recruits)[0]


def test_no_life_is_given_up_that_the_longest_search_saves():
    saved = 0
    for seed in range(100):
        state = any_fight(seed, 3, dice=False)
        if not (hasty := forecast(state, 5, patience=0)).any_death:
            continue
        best, foresee = forecast(state, 400, patience=0), Forecaster(5, patience=400)
        deaths = foresee(state).deaths
        # Where that search runs out, a rescue may do better, or as well in another way.
        # Who else falls in a large fight that is lost anyway gets no such search.
        no_worse = len(deaths) <= len(best.deaths) or best.lost == 1
        assert deaths == best.deaths or (not best.exact and no_worse)
        saved += len(best.deaths) < len(hasty.deaths)
        party = [one.name for one in state.members() if one.alive and one.role != "monster"]
        while not state.result:
            state.play(foresee(state).move, Dice())
        assert {m.name for m in state.members() if m.name in party and not m.alive} == {*deaths}
    assert saved >= 3


def sworn_brothers():
    """The imp is the greater threat, but its death would enrage the slug."""
    imp = foe("imp", rule("death", "damage 5", to="side"), hp=1, damage=2)
    return fight(hero("monk", hp=10, damage=1, attacks=1), imp, foe("slug", hp=3, damage=0))


@pytest.mark.parametrize("rescue", [climb, survive, partial(Sweeps(), 2)])
def test_a_rescue_wins_a_fight_that_quick_play_loses(rescue):
    state = sworn_brothers()
    assert quick_forecast(state).lost == 1
    rescue(search := Search(state, 0), state, 200)
    assert play_out(state, search.choice, Dice()).result == "won"


def test_a_beam_never_does_worse_than_the_line_that_it_is_given_and_its_own_comes_true():
    bettered = 0
    for seed in range(120):
        if (root := any_fight(seed, 3, dice=False)).result:
            continue
        search = Search(root, 0)
        search.shortcuts.sort_twins(root)
        before = lives_in(search.spent(play_out(root, search.choice, Dice())))
        found = Sweeps()(3, search, root, 1500)
        after = lives_in(search.spent(play_out(root, search.choice, Dice())))
        assert after <= before if found else after == before, seed
        bettered += after < before
    assert bettered >= 5


def test_a_fight_that_is_far_from_won_gets_no_longer_search(monkeypatch):
    monkeypatch.setattr("realm.combat.rescue.survive", lambda *_: pytest.fail("It searched."))
    state = fight(
        hero("monk", hp=40, damage=1, attacks=3),
        foe("ox", hp=20, damage=2),
        foe("ram", hp=45, damage=2),
    )
    assert not Plan(state, 20).is_hopeless()
    assert forecast(state, 20).lost == 1


def test_a_large_fight_with_dice_is_sampled_and_not_searched(monkeypatch):
    monkeypatch.delattr(Search, "solve")
    outlook = forecast(fight(MASON, foe("fog", "ethereal 30", hp=60, damage=0)), 200)
    assert not (outlook.exact or outlook.any_death)


def test_a_rescue_is_told_as_an_estimate_and_comes_true():
    state, foresee = sworn_brothers(), Forecaster(1)
    outlook = foresee(state)
    assert (outlook.exact, outlook.won, glance(state).won) == (False, 1, 1)
    while not state.result:
        state.play(foresee(state).move, Dice())
    assert (state.result, state.wounds[0]) == ("won", outlook.hero_wounds)


def test_a_slim_chance_of_death_gets_the_long_search():
    state = fight(MASON, foe("fog", "ethereal 30", hp=4, damage=3))
    assert forecast(state, 2, patience=0, sampling=1).any_death == 0
    outlook = forecast(state, 2, sampling=1)
    assert outlook.exact and outlook.hero_death > 0


def test_a_fight_with_no_life_at_stake_gets_only_the_short_search():
    assert not forecast(fight(MASON, foe("slug", hp=30)), 2).exact


def test_a_hero_takes_the_blows_meant_for_an_escort():
    state = fight(hero("monk", hp=14), CLERK, foe("ogre", hp=3, damage=3))
    for outlook in (forecast(state), quick_forecast(state)):
        assert (outlook.hero_wounds, outlook.escort_wounds) == (6, {})


def test_an_escort_shares_the_blows_once_the_hero_is_weak():
    outlook = forecast(fight(hero("monk", hp=12), CLERK, foe("ogre", hp=4, damage=3)))
    assert (outlook.hero_wounds, outlook.escort_wounds) == (6, {"clerk": 3})


def test_a_hireling_dies_before_an_escort_does():
    frail = evolve(CLERK, hp=3), evolve(PAGE, attacks=0)
    for party in (frail, frail[::-1]):
        state = fight(hero("monk", hp=3), *party, foe("ogre", hp=2, damage=3))
        assert forecast(state).deaths == quick_forecast(state).deaths == {"page": 1}


def test_a_chain_of_deaths_runs_to_its_end():
    spore = foe("spore", rule("death", "wound 1", to="side"), hp=1)
    story = Story(MASON, *[spore] * 1200).play("attack spore-1")
    assert (story.fight.result, len(story.told("killed"))) == ("won", 1200)


def test_a_fight_too_long_to_play_out_is_left_undecided():
    state = fight(hero("monk", hp=9999), *[foe("hill", hp=9999, attacks=0)] * 12)
    outlook = forecast(state, 200)
    assert (outlook.exact, outlook.won, outlook.lost, outlook.standoff) == (False, 0, 0, 0)
    assert outlook.move == quick_move(state)


@pytest.mark.parametrize(
    ("change", "wounds", "damage", "carried"),
    [("hp -5", 8, 0, 8), ("hp -5", 2, 2, 4), ("hp 5", 8, 4, 9)],
)
def test_hit_points_moved_for_one_fight_neither_heal_nor_kill(change, wounds, damage, carried):
    witch = foe("witch", "ranged", rule("always", change, who="foes"), hp=1, damage=damage)
    story = Story(hero("monk", wounds=wounds), witch).finish()
    assert (story.fight.result, story.fight.lasting_wounds(0)) == ("won", carried)


def test_lent_hit_points_that_were_lost_stay_lost():
    monk = evolve(hero("monk", wounds=9), spared=2)
    assert (
        fight(monk, ally("bard", rule("always", "hp 3", who="allies")), foe("imp")).hp_left(0) == 2
    )
    assert fight(monk, foe("imp")).hp_left(0) == 1
