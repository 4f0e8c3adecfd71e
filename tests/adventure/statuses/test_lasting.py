"""Damage to gear, boons with a course and a cure, single charges, and followers."""

import pytest

from realm.adventure.fights.muster import muster
from realm.adventure.heroes.sheet import charges, holds, sheet
from realm.adventure.rules.context import Context
from realm.adventure.state import AdventureState
from realm.authoring.lint.effects import idle
from realm.authoring.lint.survey import Survey
from realm.combat.forecast import forecast
from realm.storage.codec import stored
from realm.storage.packs import PackError
from realm.storage.phrases import parse_condition, parse_effect
from realm.storage.strict import strict_converter
from tests.adventure.vale import begin, only, told
from tests.docs.pages import example
from tests.helpers import legal

CARDS = """
[boon.cough]
name = "Cough"
curse = true
tags = ["disease"]
turns = 1
rules = [{ do = ["cannot sneak", "cannot equip"] }]
then = ["boon fever"]

[boon.fever]
name = "Fever"
curse = true
stubborn = true
tags = ["disease"]

[item.posy]
name = "Posy"
class = "1B"
rules = [{ do = ["proof disease", "proof fall"] }]

[trap.pit]
name = "Pit"
danger = 1
wits = 9
tags = ["fall"]
do = ["wound 3"]

[monster.weevil]
name = "Weevil"
danger = 1
damage = 2
hp = 6
rules = [{ when = "touch", to = "other", uses = 1, do = ["dent 1", "blunt 1", "roll toll"] }]

[roll.toll]
name = "Toll"
results = [{ do = ["fame 2"] }]

[monster.midge]
name = "Midge"
danger = 1
damage = 2
hp = 6
rules = [{ when = "hit", to = "other", do = ["boon cough"] }]

[spell.spark]
name = "Spark"
wits = 0
charges = 2
field = ["xp 1"]

[spell.blaze]
name = "Blaze"
wits = 1
field = ["xp 1"]

[item.lamp]
name = "Lamp"
class = "1B"
recharge = "day"
field = ["gold 1"]

[item.ring]
name = "Ring"
class = "1B"
slot = "ring"
talents = ["wish"]
rules = [{ when = "equip", do = ["fame 1"] }, { when = "cast", do = ["gold 3"] }]

[spell.tame]
name = "Tame"
wits = 0
target = "foes"
fight = ["enlist mule"]

[talent.wish]
name = "Wish"
do = ["gold 1"]
"""


def start(hero="mason"):
    return begin(CARDS, hero)


def enact(game, *effects):
    game.events = []
    game.enact(Context(game.hero), tuple(map(parse_effect, effects)))
    return game.changed().events


def true(game, text):
    return holds(game, Context(game.hero), (parse_condition(text),))


def refusal(game, *effects):
    refused = game.unaffordable(Context(game.hero), tuple(map(parse_effect, effects)), "charge")
    return refused and refused.rule


def numbers(game):
    own = sheet(game, game.hero)
    return own.damage, own.armor


def step_out(game):
    return game.do(next(move for move in legal(game) if move.startswith("go")))


def test_the_example_in_the_authors_page_plays():
    game = begin(example("docs/world/lasting.md"), "mason").deal("damp")
    step_out(game.carrying("broth"))
    game.fight()
    assert game.hero.marred == ("vest",) and true(game, "under sniffle")
    game.do("use broth")
    assert not game.hero.boons and not game.hero.wounds


def test_gear_is_marred_until_it_is_mended():
    game = start()
    assert refusal(game, "mend 1") == "nothing_to_mend"
    enact(game, "blunt 2", "dent 1")
    assert numbers(game) == (3, 0) and true(game, "marred = 3")
    enact(game, "mend 2")
    assert numbers(game) == (5, 0)
    enact(game, "mend 9")
    assert numbers(game) == (5, 1) and not game.hero.marred


def test_gear_that_would_fall_below_nothing_breaks():
    game = start()
    assert only(enact(game, "dent 5"), "marred").broken
    assert game.hero.items() == ["sledge"] and not game.hero.marred


def test_a_new_copy_of_a_lost_item_is_whole():
    game = start()
    enact(game, "blunt 1", "give sledge")
    game.do("rest")
    game.carrying("sledge").do("equip sledge")
    assert numbers(game) == (5, 1)


def test_a_fight_mars_gear_at_once_and_for_good_and_the_forecast_says_so():
    game = start()
    assert forecast(muster(game, [game.hero], ["weevil"])[0]).harms > 0
    step_out(game.deal("weevil"))
    blows = told(game.fight(), "attack")
    assert [blow.damage for blow in blows if blow.attacker == "mason"] == [5, 4]
    assert numbers(game) == (4, 0) and game.state.tally["fame"] == 2


def test_a_disease_runs_its_course_and_then_only_its_own_cure_lifts_it():
    game = start()
    enact(game, "boon cough")
    game.do("rest", "rest")
    assert true(game, "under fever") and not true(game, "under cough")
    enact(game, "cure")
    assert true(game, "cursed") and "heal" not in legal(game)
    enact(game, "rid disease")
    assert not game.hero.boons and refusal(game, "rid disease") == "no_change"


def test_a_disease_that_is_cured_in_time_leads_to_nothing():
    game = start()
    enact(game, "boon cough", "cure")
    game.do("rest", "rest")
    assert not game.hero.boons


def test_a_curse_can_forbid_a_verb():
    game = start()
    sneak = next(move for move in legal(game) if move.startswith("sneak"))
    enact(game, "boon cough")
    assert {game.refusal(move).rule for move in (sneak, "unequip vest")} == {"forbidden"}


@pytest.mark.parametrize(("bag", "curses"), [((), 1), (("posy",), 0)])
def test_a_proof_keeps_off_boons_and_traps_and_the_forecast_knows(bag, curses):
    game = start().carrying(*bag)
    assert forecast(muster(game, [game.hero], ["midge"])[0]).curses == curses
    enact(game, "boon cough")
    assert len(game.hero.boons) == curses
    step_out(game.deal("pit"))
    assert game.hero.wounds == 3 * curses


def test_a_fight_with_proofs_and_lasting_harm_is_saved_whole():
    game = start().carrying("posy")
    step_out(game.deal("weevil", "midge", "statue"))
    while not game.state.battle.fight.setbacks()[2]:
        game.do(game.legal()[0])
    assert strict_converter().structure(stored(game.state), AdventureState) == game.state


def test_charges_come_back_and_go_one_at_a_time_the_dearest_first():
    game = start("dancer")
    enact(game, "spell spark", "spell blaze")
    assert refusal(game, "regain 1") == "no_spell_spent"
    assert refusal(game, "regain -4", "gold 1") == "few_charges"

    def left():
        return [charges(game, game.hero, spell) for spell in ("spark", "blaze")]

    enact(game, "regain -2")
    assert left() == [1, 0]
    enact(game, "regain 1")
    assert left() == [1, 1]
    enact(game, "refresh spark 5")
    assert left() == [2, 1]


def test_an_item_can_be_given_one_use_back():
    game = start().carrying("lamp")
    game.do("use lamp")
    assert "use lamp" not in legal(game)
    enact(game, "refresh lamp 1")
    assert "use lamp" in legal(game) and not game.state.charges.items


def test_a_worn_item_lends_talents_and_sees_equipping_and_casting():
    game = start().carrying("ring")
    enact(game, "spell spark")
    assert "do wish" not in legal(game)
    gold = game.gold
    game.do("equip ring", "do wish", "cast spark")
    assert (game.state.tally["fame"], game.gold) == (1, gold + 4)


def test_a_hireling_can_be_sent_away():
    game = start()
    assert refusal(game, "release mule", "gold 1") == "not_followed"
    enact(game, "ally mule")
    assert true(game, "leads mule = 1")
    enact(game, "release mule")
    assert not game.hero.allies


def test_each_foe_that_is_enlisted_follows_afterwards():
    game = start()
    enact(game, "spell tame")
    step_out(game.deal("stoat", "stoat"))
    game.do("cast tame")
    assert true(game, "leads mule = 2") and true(game, "kills = 0")


def test_the_lately_fallen_come_back_once():
    game = start()
    game.record("ally", game.hero, "mule")
    game.wait_until(2)
    assert refusal(game, "revive 1") == "nobody_fallen"
    enact(game, "revive 2")
    assert true(game, "leads mule = 1")
    enact(game, "release mule")
    assert refusal(game, "revive 2") == "nobody_fallen"


@pytest.mark.parametrize(
    ("size", "gold"),
    [("level*3", 3), ("strength*3/4+2", 3), ("-worn+4", 3), ("leads mule*5", 5)],
)
def test_a_size_can_be_any_measure(size, gold):
    game = start()
    enact(game, "ally mule")
    before = game.gold
    enact(game, f"gold {size}")
    assert game.gold == before + gold


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ('do = ["cannot go"]', "`cannot` cannot name"),
        ('do = ["damage foes"]', "`foes` means nothing here"),
        ('when = "rest", do = ["heal -level"]', "no number below zero"),
        ('when = "rest", do = ["heal level/0"]', "cannot read the effect"),
        ('when = "rest", do = ["heal leads yak"]', "no ally"),
        ('when = "attack", do = ["damage caused"]', "no blow has landed"),
        ('when = "hit", to = "other", pick = "random", do = ["wound 1"]', "among several"),
    ],
)
def test_a_size_or_a_ban_that_cannot_act_is_refused(rule, cause):
    with pytest.raises(PackError, match=cause):
        begin(f'[boon.odd]\nname = "Odd"\nrules = [{{ {rule} }}]')


def test_a_word_that_nothing_goes_by_is_warned_of():
    content = begin(CARDS.replace('"proof fall"', '"proof fal"')).content
    assert [w.cause for w in idle(content, Survey(content)) if "proof" in w.cause] == [
        "`proof fal` never acts: no boon or trap goes by `fal`"
    ]
