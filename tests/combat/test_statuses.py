"""Statuses, actions, intents and the effects that change who is in a fight."""

import json

import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from realm.combat.dice import rolling
from realm.combat.fight import Fight
from realm.combat.forecast import forecast
from realm.combat.recruit import ENDLESS, StatusCard, Supply, Trick
from realm.combat.shortcuts import Shortcuts
from realm.combat.tactics import quick_move
from realm.core.rng import MAX_SEED, Rng
from realm.model.rules import Power
from realm.model.steps import Step
from realm.storage.codec import stored
from realm.storage.phrases import parse_condition
from realm.storage.strict import strict_converter
from tests.combat.brute import brute_force, foretold, with_tricks_summed
from tests.combat.field import Dice, Story, ally, effects, foe, hero, listed, rule, spell

HELPLESS = rule("always", "helpless", source="status asleep")
SUPPLY = Supply(
    statuses={
        "asleep": StatusCard(2, (HELPLESS, rule("wounded", "lift asleep")), immune=("dead",)),
        "held": StatusCard(None, (rule("always", "helpless, rooted"),), bound=True),
        "dizzy": StatusCard(None, (rule("always", "damage -1"),), shake=50, resist=25),
        "charmed": StatusCard(1, side="turned"),
        "away": StatusCard(1, side="absent"),
        "newt": StatusCard(1, shape="newt", then=effects("wound 1")),
        "quick": StatusCard(2, (rule("always", "attacks 1"),), focus=50),
        "hidden": StatusCard(1, (rule("always", "unseen"),)),
    },
    monsters={"newt": foe("newt", hp=1)},
    actions={"zap": Trick("act", "zap", ENDLESS, "foe", effects("wound 1"), tags=("fire",))},
)
CONVERTER = strict_converter()


def conditions(*texts):
    return tuple(map(parse_condition, texts))


def action(does, target="foe", card="trick", charges=ENDLESS, **more):
    return Trick("act", card, charges, target, effects(does), **more)


def odd(power, **more):
    return Power(power.kind, power.source, evolve(power.rule, **more))


def begin(*recruits):
    party = [one for one in recruits if one.role != "monster"]
    foes = [one for one in recruits if one.role == "monster"]
    return Fight.begin(party, foes, 3, supply=SUPPLY)


class Tale(Story):
    def __init__(self, *recruits, misses=()):
        self.fight, self.events = begin(*recruits)
        self.dice = Dice(*misses)


def test_a_sleeper_loses_its_rounds_and_a_wound_wakes_it():
    tale = Tale(hero("mage", spell("doze", "status asleep")), foe("ogre", damage=3))
    tale.play("cast doze")
    assert (tale.fight.round, tale["mage"].wounds, tale["ogre"].held) == (2, 0, {"asleep": 1})
    tale.play("attack ogre")
    assert (tale["ogre"].held, tale["mage"].wounds) == ({}, 0)
    assert tale.play("attack ogre")["mage"].wounds == 3


def test_a_tag_gives_immunity_and_a_filter_closes_a_target():
    bane = evolve(spell("bane", "wound 9"), only=conditions("tagged dead"))
    doze = spell("doze", "status asleep")
    tale = Tale(hero("mage", doze, bane), foe("ghoul", tags=("dead",)), foe("rat"))
    assert tale.refusal("cast bane on rat").rule == "unfit_target"
    tale.play("cast doze on ghoul")
    assert [event.change for event in tale.told("status_changed")] == ["immune"]


def test_a_hold_bars_flight_and_ends_with_its_giver():
    grab = rule("hit", "status held", to="other")
    tale = Tale(hero("scout"), ally("page"), foe("squid", grab, hp=2), foe("rat", damage=0))
    tale.play("take squid on scout", "attack squid by page", "take rat on page")
    assert tale.refusal("flee").rule == "held_fast"
    assert tale.play("attack squid by page")["scout"].held == {}


def test_a_charmed_foe_fights_for_the_party_and_goes_back():
    tale = Tale(hero("mage", spell("woo", "status charmed")), foe("ogre", damage=4), foe("rat"))
    tale.play("cast woo on ogre", "attack rat by ogre", "take rat on ogre")
    assert (tale["rat"].wounds, tale["ogre"].side, tale["mage"].wounds) == (4, "foes", 0)


@pytest.mark.parametrize(
    ("does", "fate"),
    [("status away", "routed"), ("rout", "routed"), ("capture", "taken"), ("escape", "escaped")],
)
def test_a_fight_is_won_when_the_last_foe_is_out_of_it(does, fate):
    tale = Tale(hero("mage", spell("shoo", does)), foe("ogre")).play("cast shoo")
    assert (tale.fight.result, tale["ogre"].fate, tale["ogre"].alive) == ("won", fate, True)


def test_a_hero_who_would_be_turned_is_helpless_instead():
    tale = Tale(hero("scout"), foe("siren", action("status charmed", charges=1), damage=2))
    tale.play("take siren")
    assert (tale["scout"].side, tale.wounds_by("scout"), tale.fight.round) == ("party", [], 2)


def test_a_shape_replaces_the_numbers_until_it_runs_out():
    tale = Tale(hero("mage", spell("hex", "status newt")), foe("ogre", damage=5))
    tale.play("cast hex")
    assert (tale.wounds_by("ogre"), tale["ogre"].damage, tale["ogre"].wounds) == ([1], 5, 1)


def test_a_foe_winds_up_strikes_and_cools_down():
    breath = action("wound 4", "foes", "breath", windup=1, cooldown=1)
    tale = Tale(hero("scout", hp=30), foe("drake", breath, hp=30))
    assert tale["drake"].intent == {"breath": 1}
    toll = [tale.play("attack drake")["scout"].wounds for _ in range(5)]
    assert toll == [0, 4, 5, 5, 9]


def test_a_foe_put_to_sleep_loses_its_intent():
    breath = action("wound 4", "foes", "breath", windup=1)
    tale = Tale(hero("mage", spell("doze", "status asleep")), foe("drake", breath))
    assert tale.play("cast doze")["drake"].intent == {}


def test_actions_share_a_counter_and_a_free_one_keeps_the_attacks():
    jab = action("wound 1", card="jab", free=True, cost=(("grit", 2),))
    lunge = action("attack 2", card="lunge", cost=(("grit", 2),))
    tale = Tale(evolve(hero("scout", jab, lunge), counters=(("grit", 3),)), foe("ogre"))
    tale.play("use jab")
    assert listed(tale.fight) == ["attack ogre by scout", "take ogre on scout"]
    assert tale.refusal("use lunge").rule == "cannot_pay"


def test_the_tags_of_a_weapon_or_a_spell_meet_resistance():
    proof = rule("defend", "resist 50", "blow fire")
    torch = evolve(hero("mage", action("strike 6", tags=("fire",)), damage=4), blow=("fire",))
    tale = Tale(torch, foe("newt", proof, hp=30)).play("attack newt", "use trick")
    assert tale["newt"].wounds == 2 + 3


def test_least_gets_through_any_armor():
    tale = Tale(hero("knight", armor=9), foe("gnat", rule("attack", "least 1")))
    assert tale.play("attack gnat").wounds_by("gnat") == [1]


def test_one_who_would_die_survives_as_often_as_the_rule_allows():
    stubborn = odd(rule("dying", "survive 50%"), uses=1)
    tale = Tale(hero("scout", damage=20), foe("wight", stubborn, hp=9)).play("attack wight")
    assert (tale.fight.hp_left(1), tale.told("killed")) == (5, [])
    assert tale.play("attack wight").fight.result == "won"


def test_a_band_breaks_when_its_leader_falls():
    chief = odd(rule("death", "rout", to="allies"), only=conditions("tagged gang"))
    band = foe("boss", chief, hp=1), foe("thug", tags=("gang",)), foe("bear")
    tale = Tale(hero("scout"), *band).play("attack boss")
    assert (tale["thug"].fate, tale["bear"].side) == ("routed", "foes")


def test_fighters_are_split_and_raised_and_callers_run_out():
    tale = Tale(hero("scout"), foe("ooze", rule("hurt", "split"), hp=9)).play("attack ooze")
    assert [tale.fight.hp_left(who) for who in (1, 2)] == [4, 4]
    priest = foe("priest", rule("round_end", "raise 2"), damage=0)
    tale = Tale(hero("scout", damage=5), priest, foe("bones", hp=3))
    tale.play("attack bones", "attack bones-2")
    assert [one.hp for one in tale.fight.members() if one.joined] == [2]
    caller = foe("caller", rule("round_end", "call newt"), hp=20, damage=0)
    assert len(Tale(hero("scout", armor=1), caller).finish().fight.joined) == 12


def test_a_table_draws_one_step_by_weight():
    steps = tuple(Step(weight=n, do=effects(f"wound {n}")) for n in (1, 3))
    tale = Tale(hero("mage", evolve(spell("wild", "wound 0"), steps=steps)), foe("ogre"))
    asked = []
    tale.fight.play(tale.fight.moves()[1], lambda weights: asked.append(weights) or 1)
    assert (asked, tale["ogre"].wounds) == ([(1, 3)], 3)


def test_a_plan_withholds_the_partys_tricks_alone_and_can_shield_hirelings():
    party = hero("mage", spell("bolt", "wound 9"), hp=20), ally("page")
    fight = begin(*party, foe("ogre", action("wound 2"), hp=4))[0]
    steel = forecast(fight.preferring(keep=("cast", "act")))
    shield = forecast(fight.preferring(keep=("cast",), shield=True))
    assert (steel.hero_wounds, steel.ally_wounds, steel.tricks) == (0, 2, {})
    assert (shield.hero_wounds, shield.ally_wounds) == (2, 0)


def test_a_fight_without_any_of_this_keeps_its_shortcuts():
    assert Shortcuts(begin(hero("scout"), foe("gnat", rule("attack", "least 1")))[0]).plain


ON_FOES = [f"status {key}" for key in ("asleep", "held", "dizzy", "charmed", "away", "newt")]
ON_FOES += ["wound 50%", "rout", "perform zap", "attack 1", "dispel", "wound 2, siphon 50"]
ON_SELF = ["status quick", "status hidden", "heal 50%", "raise 1", "escape"]


def any_part(rng, monster, crowds):
    own = ON_SELF + ["call newt", "split"] * crowds
    does, target = rng.choice([(rng.choice(ON_FOES), "foe"), (rng.choice(own), "self")])
    if rng.chance(50):
        limits = {"cooldown": rng.below(2), "charges": rng.between(1, 2)}
        if monster:
            limits |= {"windup": rng.below(2), "chance": rng.choice([100, 100, 50])}
        return action(does, target, free=not limits.get("windup") and rng.chance(25), **limits)
    when = rng.choice(["hit", "hurt", "touch", "wounded", "struck", "dying", "attack"])
    if when == "attack":
        power = rule(when, "damage 1")
    elif when == "dying" and rng.chance(50):
        power = rule(when, "survive 2")
    else:
        power = rule(when, does, to="other" if target == "foe" else "self")
    return odd(power, chance=rng.choice([100, 100, 50]), uses=1 + rng.below(1 + 9 * crowds))


def any_fight(seed, size):
    rng = Rng(seed)

    def make(maker, card, most):
        parts = [any_part(rng, maker is foe, size > 2)] * (maker is not ally and rng.chance(80))
        return maker(card, *parts, hp=rng.between(2, most), damage=rng.between(1, 2))

    party = [make(hero, "lead", 3 * size), *[make(ally, "page", 3)] * rng.below(2)]
    return begin(*party, *[make(foe, f"f{n}", 2 * size) for n in range(rng.between(1, size))])[0]


@settings(max_examples=40)
@given(st.integers(0, MAX_SEED))
def test_forecasts_equal_brute_force(seed):
    fight = any_fight(seed, 2)
    assume(not fight.result)
    best = brute_force(fight, {}, 150)
    outlook = forecast(fight, 20_000)
    assume(outlook.exact)
    assert foretold(fight, outlook) == with_tricks_summed(best)


@settings(max_examples=60)
@given(st.integers(0, MAX_SEED))
def test_every_fight_stays_sound_saves_whole_and_ends(seed):
    fight, rng = any_fight(seed, 4), Rng(seed)
    while not fight.result:
        assert fight.round < 200
        moves = fight.moves()
        assert quick_move(fight) in moves
        assert [fight.admit(move) for move in moves] == moves
        if rng.chance(15):
            loaded = CONVERTER.structure(json.loads(json.dumps(stored(fight))), Fight)
            assert (loaded, loaded.members(), loaded.moves()) == (fight, fight.members(), moves)
        if fight.can_flee() and rng.chance(5):
            fight.flee(rolling(rng))
        else:
            fight.play(rng.choice(moves), rolling(rng))
        fight.verify()


def test_a_forecast_tells_of_a_curse_and_best_play_stops_a_thief():
    hexer = foe("hexer", action("boon itch", charges=1), "ranged", hp=1)
    assert forecast(begin(hero("scout"), hexer)[0]).curses == 1
    thief = foe("thief", action("escape", "self"), hp=1)
    outlook = forecast(begin(hero("scout"), foe("rat", hp=1, damage=0), thief)[0])
    assert (str(outlook.move), outlook.escapes) == ("attack thief by scout", 0)
