"""A status or an effect that the search has never heard of is still forecast rightly."""

import json
from fractions import Fraction

import pytest
from attrs import evolve, fields
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from realm.combat import ranks
from realm.combat.effects import EFFECTS, EffectRule
from realm.combat.fight import Fight
from realm.combat.forecast import forecast
from realm.combat.muster import FOES, GONE
from realm.combat.outlook import branches
from realm.combat.recruit import StatusCard, Supply
from realm.combat.rounds import ATTACK
from realm.combat.shortcuts import Shortcuts
from realm.combat.statuses import STATUSES, Status
from realm.core.errors import ImpossibleState
from realm.core.rng import MAX_SEED, Rng
from realm.model import vocabulary
from realm.model.rules import AnyOf, Condition, Effect, Power, Rule
from realm.storage import phrases
from realm.storage.codec import stored
from realm.storage.strict import strict_converter
from tests.combat.brute import brute_force, foretold, with_tricks_summed
from tests.combat.field import Dice, Story, ally, begin, foe, hero, rule, spell

EXPOSED = Status(harm=1, fades=1)


def gamble(use):
    """Two rolls, of which the second depends on the first."""
    wounds = use.die((1, 2, 4))
    if wounds == 1:
        wounds += use.die((2, 3))
    use.state.wound(use.target, wounds)
    use.report(wounds)


ADDED = {
    "gamble": EffectRule(gamble, harm=1, deadly=True),
    "banish": EffectRule(lambda use: ranks.change_side(use.state, use.target, GONE, use.log), 5),
    "hail": EffectRule(lambda use: ranks.join(use.state, foe("imp", hp=1), FOES, use.log), -1),
}


@pytest.fixture(autouse=True)
def added(monkeypatch):
    monkeypatch.setitem(STATUSES, "exposed", EXPOSED)
    monkeypatch.setitem(phrases.VERBS, "exposed", phrases.VERBS["stun"])
    for verb, effect in ADDED.items():
        monkeypatch.setitem(EFFECTS, verb, effect)


def when(trigger, verb, amount=1, to="other", if_=()):
    effects = (Effect(verb, amount=amount),)
    return Power("item", "charm", Rule(when=trigger, if_=if_, do=effects, to=to))


def trick(verb, amount=1):
    return evolve(spell("trick", "wound 1"), effects=(Effect(verb, amount=amount),))


def loaded(data):
    return strict_converter().structure(json.loads(json.dumps(data)), Fight)


def test_the_vocabulary_and_the_tables_name_the_same_effects():
    declared = {*EFFECTS, *STATUSES} - {*ADDED, "exposed"}
    assert declared == {*vocabulary.EFFECTS["fight"], "ambush"}


def test_a_new_status_fades_and_is_shown_and_saved():
    story = Story(hero("scout", when("hit", "exposed", 2), attacks=2), foe("ogre", hp=30))
    story.play("attack ogre")
    assert story.fight.view()["foes"][0]["exposed"] == 2
    assert loaded(stored(story.fight)) == story.fight == story.fight.clone()
    story.play("attack ogre")
    assert (story.fight.round, story["ogre"].statuses["exposed"]) == (2, 1)


def test_a_save_from_before_a_status_opens_and_an_unknown_status_is_refused():
    fight = begin(hero("scout"), foe("ogre"))[0]
    data = json.loads(json.dumps(stored(fight)))
    del data["statuses"]["exposed"]
    assert loaded(data) == fight
    data["statuses"]["sleepy"] = [0, 0]
    with pytest.raises(ImpossibleState, match="every status is known"):
        loaded(data).verify()


def test_the_key_tells_apart_every_field_that_bears_on_the_future():
    fight = begin(hero("scout", trick("exposed")), foe("ogre"))[0]
    key, crowded = Shortcuts(fight).key, fight.clone()
    crowded.join(foe("wolf"), "foes", Dice())
    past = {"suffered", "changes"}
    fixed_in_a_search = {"party", "foes", "standoff_rounds", "fleeing", "result"}
    fixed_in_a_search |= {"supply", "shielding"}
    # `roster` stands for the first two, and the others follow from fields that are in the key.
    derived = {"joined", "sides", "living", "marks"}
    changed = {
        "statuses": fight.statuses | {"exposed": (0, 1)},
        "roster": crowded.roster,
    }
    for name in {each.name for each in fields(Fight)} - past - fixed_in_a_search - derived:
        other, old = fight.clone(), getattr(fight, name)
        new = changed.get(name) or ([*old[:-1], 77] if isinstance(old, list | tuple) else old + 1)
        setattr(other, name, new)
        assert key(other) != key(fight), name


def test_an_action_may_roll_several_times_with_any_weights():
    fight = begin(hero("scout", when("hit", "gamble")), foe("wisp", "ethereal 25"))[0]
    ways = branches(fight, (0, 1, ATTACK))
    whole = sum(share for share, _ in ways)
    assert [(after.wounds[1], Fraction(share, whole)) for share, after in ways] == [
        (3, Fraction(3, 4) * Fraction(4, 7)),
        (3, Fraction(3, 4) * Fraction(2, 7) * Fraction(3, 5)),
        (2, Fraction(3, 4) * Fraction(2, 7) * Fraction(2, 5)),
        (1, Fraction(3, 4) * Fraction(1, 7)),
        (0, Fraction(1, 4)),
    ]


def test_the_search_finds_an_order_that_it_would_prune_in_a_plain_fight():
    """The status is the only thing that makes it matter who strikes first."""
    party = hero("scout", damage=2), hero("mage", spell("trick", "status frail"), damage=0)
    frail = StatusCard(1, (rule("defend", "damage 3", source="status frail"),))
    ogre, supply = foe("ogre", hp=5, damage=3), Supply(statuses={"frail": frail})
    fight = Fight.begin(party, [ogre], 3, supply=supply)[0]
    assert not Shortcuts(fight).plain
    outlook = forecast(fight)
    assert (str(outlook.move), outlook.hero_wounds) == ("cast trick on ogre by mage", 0)


def small_fight(seed, verb):
    rng = Rng(seed)

    def numbers(most):
        return {
            "hp": rng.between(2, most),
            "damage": rng.between(1, 2),
            "attacks": rng.between(1, 2),
        }

    gift = rng.choice([trick(verb, 2), when("hit", verb, 2)])
    if verb == "hail":
        gift, foes_have = "swift", [when("death", verb, to="self")]
    else:
        foes_have = [when("hit", verb)] * (verb != "banish" and rng.chance(30))
    party = [hero("lead", gift, **numbers(8)), *[ally("page", **numbers(3))] * rng.below(2)]
    return begin(*party, *[foe("rat", *foes_have, **numbers(4))] * rng.between(1, 2))[0]


@pytest.mark.parametrize("verb", ["exposed", *ADDED])
def test_forecasts_with_something_new_equal_brute_force(verb):
    @settings(max_examples=15)
    @given(st.integers(0, MAX_SEED))
    def check(seed):
        fight = small_fight(seed, verb)
        best = brute_force(fight, {}, 400)
        outlook = forecast(fight, 20_000)
        assume(outlook.exact)
        assert foretold(fight, outlook) == with_tricks_summed(best)

    check()


def test_either_of_two_conditions_is_enough_in_a_fight():
    either = AnyOf((Condition("tagged", "red"), Condition("round", op="=", amount=2)))
    fury = when("attack", "damage", 2, to="self", if_=(either,))
    for tags, wounds in (((), [1, 3, 1]), (("red",), [3, 3, 3])):
        story = Story(hero("scout", fury, tags=tags), foe("ogre", hp=30))
        assert story.play(*["attack ogre"] * 3).wounds_by("scout") == wounds
