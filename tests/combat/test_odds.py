"""Luck, doses, foiled tricks and the size of a blow."""

import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from realm.combat.fight import Fight
from realm.combat.forecast import forecast
from realm.combat.recruit import StatusCard, Supply
from realm.combat.tactics import quick_move
from realm.model.steps import Step
from realm.storage.codec import stored
from tests.combat.brute import brute_force, foretold, with_tricks_summed
from tests.combat.field import Dice, Story, ally, effects, foe, hero, potion, rule, spell
from tests.combat.test_statuses import CONVERTER, action, odd

SUPPLY = Supply(
    statuses={
        "dizzy": StatusCard(None, (rule("always", "damage -1"),), shake=50, resist=30),
        "cut": StatusCard(None, (rule("round_end", "wound 1"),)),
        "winded": StatusCard(2, (rule("always", "damage -1"),)),
        "headed": StatusCard(
            None, (rule("always", "attacks 1"), rule("wounded", "stack headed -1", "caused >= 3"))
        ),
        "stiff": StatusCard(None, (rule("round_end", "wound 2", "doses stiff >= 2"),)),
    }
)
POST = foe("post", hp=50, attacks=0)
BLUR = rule("defend", "miss 40")
WARD = rule("targeted", "foil", "blow magic")
HYDRA = foe("hydra", rule("fight_start", "stack headed 2"), hp=7)


def luck(points):
    return rule("always", f"luck {points}")


class Tale(Story):
    def __init__(self, *recruits, misses=()):
        party = [one for one in recruits if one.role != "monster"]
        foes = [one for one in recruits if one.role == "monster"]
        self.fight, self.events = Fight.begin(party, foes, 3, supply=SUPPLY)
        self.dice = Dice(*misses)


@pytest.mark.parametrize(
    ("mine", "its", "miss"), [(15, 0, 25), (0, 15, 55), (90, 0, 5), (9, 9, 40)]
)
def test_luck_tilts_a_miss_and_makes_nothing_certain(mine, its, miss):
    tale = Tale(hero("scout", luck(mine)), foe("wisp", BLUR, luck(its)), misses=[False])
    assert tale.play("attack wisp").dice.asked == [miss]


def test_bad_luck_leaves_a_sure_blow_sure():
    assert Tale(hero("scout", luck(-50)), POST).play("attack")["post"].wounds == 1


def test_luck_helps_to_resist_a_status_and_to_shake_it_off():
    hexer = foe("hexer", rule("hit", "status dizzy", to="other"), "swift")
    tale = Tale(hero("scout", luck(10)), hexer, misses=[False, False])
    while tale.fight.round == 1:
        tale.play(str(tale.fight.moves()[0]))
    assert tale.dice.asked == [40, 40]


def test_luck_tilts_a_chance_against_a_foe_but_not_one_on_a_friend():
    steps = (
        Step(chance=50, do=effects("wound 1")),
        Step(to="self", chance=40, do=effects("heal 1")),
    )
    bolt = evolve(spell("bolt", "wound 1"), steps=steps)
    tale = Tale(hero("mage", bolt, luck(20)), POST, misses=[False, False])
    assert tale.play("cast bolt").dice.asked == [30, 60]


def test_each_dose_counts_and_they_stop_at_twelve():
    tale = Tale(hero("scout", rule("hit", "stack cut 5", to="other")), POST)
    assert [tale.play("attack")["post"].wounds for _ in range(3)] == [6, 17, 30]
    assert [event.doses for event in tale.told("status_changed")] == [1, 5, 10, 12]
    saved = json.loads(json.dumps(stored(tale.fight)))
    assert CONVERTER.structure(saved, Fight).roster.held == tale.fight.roster.held


def test_a_rule_that_tests_the_doses_counts_once():
    tale = Tale(hero("scout", rule("hit", "stack stiff 1", to="other")), POST)
    assert [tale.play("attack")["post"].wounds for _ in range(3)] == [1, 4, 7]


def test_doses_age_together_and_end_together():
    tale = Tale(hero("mage", spell("puff", "stack winded 3")), foe("ogre", damage=5, hp=30))
    tale.play("cast puff", "take ogre")
    assert (tale["ogre"].held, tale["ogre"].damage) == ({"winded": 1}, 2)
    tale.play("attack ogre", "take ogre")
    assert (tale["ogre"].held, tale["ogre"].damage, tale.fight.notes) == ({}, 5, ())


@pytest.mark.parametrize(("damage", "attacks"), [(2, 3), (3, 2)])
def test_only_a_heavy_blow_takes_a_head_and_it_takes_one(damage, attacks):
    tale = Tale(hero("scout", damage=damage), HYDRA)
    assert tale.play("attack hydra")["hydra"].attacks == attacks


@pytest.mark.parametrize(("damage", "alive"), [(4, True), (5, False)])
def test_a_dying_rule_knows_the_whole_blow(damage, alive):
    boar = foe("boar", rule("dying", "survive 1", "caused <= 4"), hp=2)
    assert Tale(hero("scout", damage=damage), boar).play("attack boar")["boar"].alive == alive


def test_a_ward_foils_a_spell_with_its_steps_but_not_a_flask():
    blast = evolve(spell("blast", "wound 2", "foes"), steps=(Step(do=effects("wound 1")),))
    mage = hero("mage", blast, potion("flask", "wound 1", "foes"))
    tale = Tale(mage, foe("golem", WARD, attacks=0), POST).play("cast blast")
    assert (tale["golem"].wounds, tale["post"].wounds) == (0, 3)
    assert tale.play("use flask")["golem"].wounds == 1


def test_a_counter_shields_a_whole_side_once():
    counter = odd(rule("targeted", "foil", to="side"), uses=1)
    mage = hero("mage", spell("blast", "wound 2", "foes", charges=2))
    tale = Tale(mage, POST, foe("witch", counter, attacks=0))
    assert [tale.play("cast blast")["post"].wounds for _ in range(2)] == [0, 2]


def test_a_quick_player_wastes_no_spell_on_a_ward():
    mage = hero("mage", spell("bolt", "wound 9"))
    verbs = [quick_move(Tale(mage, foe("golem", *has)).fight).verb for has in ((), (WARD,))]
    assert verbs == ["cast", "attack"]


ZAP = action("wound 2", charges=1, tags=("magic",))


FIGHTS = [
    (hero("scout", luck(20), hp=4, damage=2), foe("wisp", BLUR, hp=4)),
    (
        hero("scout", luck(-20), hp=4, damage=2),
        foe("imp", action("status dizzy", charges=1), hp=4),
    ),
    (hero("scout", hp=9, damage=3), ally("page", hp=2), HYDRA),
    (hero("scout", rule("hit", "stack cut 1", to="other"), hp=5), foe("wisp", BLUR, hp=5)),
    (hero("mage", spell("trick", "wound 4"), hp=4), foe("imp", odd(WARD, chance=50), hp=4)),
    (hero("monk", odd(WARD, uses=1), hp=3), ally("page", hp=2), foe("imp", ZAP, hp=4)),
]


@pytest.mark.parametrize("recruits", FIGHTS)
@given(st.none())
def test_forecasts_equal_brute_force(recruits, _):
    """Brute force needs a property test, in which it could give up."""
    fight = Tale(*recruits).fight
    outlook = forecast(fight, 50_000)
    assert outlook.exact
    assert foretold(fight, outlook) == with_tricks_summed(brute_force(fight, {}, 5000))
