"""Who goes first, who is picked, and spells that come back."""

from fractions import Fraction

import pytest
from attrs import evolve

from realm.combat.forecast import forecast
from realm.combat.outlook import branches
from realm.combat.recruit import Trick
from realm.combat.rounds import actions
from realm.model.steps import Step
from realm.storage.phrases import parse_condition
from tests.combat.field import Story, ally, begin, effects, foe, hero, listed, move, rule, spell


def speed(amount):
    return rule("always", f"speed {amount}")


def picking(power, pick):
    return evolve(power, rule=evolve(power.rule, pick=pick))


def dart(pick, only=""):
    fit = (parse_condition(only),) if only else ()
    return Trick(
        "cast", "dart", 1, "foes", (), steps=(Step(pick=pick, only=fit, do=effects("wound 2")),)
    )


def hurt(fight):
    return {one.name: one.wounds for one in fight.members() if one.wounds}


def cast(fight, fall=0):
    fight.play(fight.admit(move("cast dart")), lambda _: fall)
    return hurt(fight)


BAND = (
    foe("rat", hp=3, damage=0),
    foe("boar", hp=9, damage=0),
    foe("mole", hp=3, damage=0, tags=("blind",)),
)


def test_each_waits_for_every_faster_opponent():
    story = Story(hero("ann", "swift"), ally("bo", speed(-1)), foe("asp", speed(2)), foe("ox"))
    assert story.refusal("attack ox by ann").facts["first"] == ["asp"]
    while len(story.blows()) < 4:
        story.play(listed(story.fight)[0])
    assert [attacker for attacker, _, _ in story.blows()[:4]] == ["asp", "ann", "ox", "bo"]


def test_swift_adds_one_however_often_it_is_given():
    ann = Story(hero("ann", "swift", rule("always", "swift"), speed(-1)), foe("ox"))["ann"]
    assert (ann.speed, ann.swift) == (0, False)


@pytest.mark.parametrize(("pace", "wounds"), [(1, 4), (0, 1)])
def test_a_rule_can_ask_who_is_faster(pace, wounds):
    story = Story(hero("ann", speed(pace), rule("attack", "damage 3", "faster")), foe("ox"))
    assert story.play("attack ox by ann").wounds_by("ann") == [wounds]


@pytest.mark.parametrize(
    ("pick", "only", "fall", "victim"),
    [
        ("weakest", "", 0, "rat"),
        ("weakest", "tagged blind", 0, "mole"),
        ("strongest", "", 0, "boar"),
        ("random", "", 2, "mole"),
        ("random", "not tagged blind", 1, "boar"),
    ],
)
def test_a_pick_reaches_one_of_those_who_pass(pick, only, fall, victim):
    assert cast(begin(hero("ann", dart(pick, only)), *BAND)[0], fall) == {victim: 2}


def test_the_unseen_are_picked_only_by_lot():
    band = foe("imp", rule("always", "unseen"), hp=3, damage=0), BAND[1]
    assert cast(begin(hero("ann", dart("weakest")), *band)[0]) == {"boar": 2}
    assert cast(begin(hero("ann", dart("random")), *band)[0]) == {"imp": 2}


def test_only_the_one_who_is_picked_is_warned():
    wary = foe("hare", rule("targeted", "wound 1"), hp=9, damage=0)
    assert cast(begin(hero("ann", dart("weakest")), BAND[0], wary)[0]) == {"rat": 2}


@pytest.mark.parametrize(("pool", "victims"), [(2, []), (5, ["rat"]), (14, ["rat", "mole"])])
def test_a_pool_is_spent_on_the_weakest_first(pool, victims):
    fight = begin(hero("ann", dart(None, f"pooled <= {pool}")), *BAND)[0]
    assert list(cast(fight)) == victims


def test_a_forecast_weighs_every_lot():
    flail = picking(rule("round_end", "wound 9", to="all"), "random")
    fight = begin(hero("ann", hp=5), ally("bo", damage=0), foe("ox", flail, hp=2, damage=0))[0]
    outlook = forecast(fight, 20_000)
    assert outlook.exact and outlook.deaths["ann"] == pytest.approx(Fraction(1, 2))


def test_a_crowd_that_draws_lots_has_few_outcomes():
    gnat = foe("gnat", picking(rule("round_end", "wound 1", to="all"), "random"), attacks=0)
    fight = begin(hero("ann"), *[gnat] * 8)[0]
    assert len(branches(fight, actions(fight)[0])) == 8 * 8


def test_a_spell_comes_back_once_and_is_not_sent_back_again():
    mirror = rule("targeted", "reflect")
    ann = hero("ann", mirror, spell("dart", "wound 2", "foes"))
    fight = begin(ann, *[foe("pane", mirror, damage=0)] * 2, BAND[1])[0]
    assert cast(fight) == {"ann": 2, "boar": 2}
