"""Forecasts and the quick tactics, on fights that can be worked out by hand."""

from fractions import Fraction

from realm.combat.forecast import flight_forecast, forecast
from realm.combat.tactics import quick_forecast, quick_move
from tests.combat.field import (
    CRAB,
    DUELLIST,
    JACKAL,
    MASON,
    PAGE,
    POACHER,
    WISP,
    Story,
    ally,
    foe,
    hero,
    potion,
    spell,
)


def fight(*recruits):
    return Story(*recruits).fight


def test_a_fight_without_dice_has_one_outcome():
    outlook = forecast(fight(MASON, CRAB, JACKAL))
    assert (outlook.exact, outlook.won, outlook.hero_wounds, outlook.rounds) == (True, 1, 3, 3)
    assert (outlook.worst_hero_wounds, str(outlook.move)) == (3, "attack crab by mason")


def test_a_hopeless_fight_says_who_dies():
    outlook = forecast(fight(DUELLIST, CRAB))
    assert (outlook.lost, outlook.deaths) == (1, {"duellist": 1})


def test_chances_are_exact():
    # Any hit wins; after each miss the wisp deals 2 of the mason's 10 hit points.
    outlook = forecast(fight(MASON, WISP))
    assert (outlook.exact, outlook.lost, outlook.won) == (True, Fraction(1, 32), Fraction(31, 32))
    assert (outlook.hero_wounds, outlook.worst_hero_wounds) == (Fraction(31, 16), 10)


def test_a_hireling_takes_blows_but_is_not_spent_to_spare_a_wound():
    outlook = forecast(fight(MASON, PAGE, foe("ogre", hp=18, damage=2)))
    assert (outlook.ally_wounds, outlook.hero_wounds, outlook.any_death) == (2, 1, 0)


def test_a_hireling_is_spent_to_save_a_hero():
    outlook = forecast(fight(hero("monk", hp=3), PAGE, foe("ogre", hp=3, damage=3)))
    assert (outlook.won, outlook.deaths) == (1, {"page": 1})


def test_best_play_lets_a_weak_foe_use_up_the_bodyguard():
    party = hero("monk", armor=3, damage=3), ally("squire", "bodyguard 1", hp=3, attacks=0)
    outlook = forecast(fight(*party, foe("ogre", hp=6, damage=3), foe("gnat", hp=3)))
    assert (outlook.won, outlook.any_death, outlook.ally_wounds) == (1, 0, 2)


def test_a_potion_is_drunk_only_to_some_purpose():
    drinker = hero("monk", potion("tonic", "heal 8"), wounds=6)
    assert forecast(fight(drinker, foe("imp", hp=3))).tricks == {}
    outlook = forecast(fight(drinker, foe("imp", hp=6)))
    assert (outlook.won, outlook.tricks, outlook.wounds_after) == (1, {"tonic": 1}, 4)


def test_a_spell_is_spent_before_a_potion():
    mage = hero("mage", potion("flask", "wound 3", "foe"), spell("spark", "wound 3"))
    assert str(forecast(fight(mage, JACKAL)).move) == "cast spark on jackal by mage"


def test_a_finished_fight_has_nothing_to_come():
    outlook = forecast(Story(MASON, CRAB, JACKAL).finish().fight)
    assert (outlook.won, outlook.hero_wounds, outlook.rounds, outlook.move) == (1, 0, 0, None)


def test_a_large_fight_gets_an_estimate_that_never_varies():
    large = fight(MASON, DUELLIST, PAGE, PAGE, *[WISP, JACKAL, CRAB] * 3, POACHER)
    before = large.clone()
    outlook = forecast(large, 400, 800)
    assert not outlook.exact
    assert outlook.won + outlook.lost + outlook.standoff == 1
    assert (outlook, large) == (forecast(large, 400, 800), before)


def test_a_very_long_fight_gets_an_estimate():
    outlook = forecast(fight(MASON, foe("mountain", hp=5000)))
    assert (outlook.exact, outlook.won, outlook.rounds) == (False, 1, 1000)


def test_the_price_of_fleeing():
    assert flight_forecast(fight(DUELLIST, JACKAL)).hero_wounds == 0
    price = flight_forecast(fight(DUELLIST, PAGE, POACHER, POACHER))
    assert (price.fled, price.hero_wounds, price.ally_wounds, price.any_death) == (1, 2, 2, 0)


def test_quick_play_kills_what_hurts_most_before_it_strikes():
    assert str(quick_move(fight(DUELLIST, foe("rat", hp=3), JACKAL))) == "attack jackal by duellist"


def test_quick_play_aims_a_blow_where_it_does_no_harm_or_cannot_kill():
    assert str(quick_move(fight(MASON, PAGE, foe("imp", "ranged")))) == "take imp on mason"
    assert str(quick_move(fight(DUELLIST, PAGE, foe("imp", "ranged", damage=3)))).endswith(
        "duellist"
    )


def test_quick_play_casts_only_when_that_beats_attacking():
    mage = hero("mage", spell("spark", "wound 6"), damage=2, attacks=2)
    assert str(quick_move(fight(mage, JACKAL))) == "attack jackal by mage"
    assert str(quick_move(fight(mage, CRAB))) == "cast spark on crab by mage"


def test_quick_play_keeps_potions_for_need():
    for wounds, verb in ((8, "attack"), (27, "use")):
        drinker = hero("monk", potion("tonic", "heal 12"), hp=30, wounds=wounds, damage=3)
        assert str(quick_move(fight(drinker, foe("ogre", hp=9, damage=3)))).startswith(verb)


def test_the_quick_forecast_spreads_misses_evenly():
    outlook = quick_forecast(fight(MASON, foe("fog", "ethereal 25", hp=30)))
    assert (outlook.exact, outlook.won, outlook.rounds) == (False, 1, 8)
