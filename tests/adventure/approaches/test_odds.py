"""Luck, knacks and truces on the map, and what a card says of approaches."""

import pytest

from realm.adventure.approaches.offers import offers
from realm.adventure.rules.choices import offered
from realm.model.encounters import Choice
from realm.prose.cards import card_text, ware_gist
from tests.adventure.approaches.test_approaches import approach
from tests.adventure.vale import begin, only

RISKY = 'chance = 40\nfailure = "No."\n'
TRIES = approach("coax", RISKY) + approach("shoo", RISKY)


def charm(*effects, when="not night"):
    rules = f'[{{ if = ["{when}"], do = {list(effects)} }}]'
    return f'[item.charm]\nname = "Charm"\nclass = "1M"\nrules = {rules}\n'


def meet(extra, *cards):
    game = begin(extra).carrying("charm").deal(*cards)
    game.opening = game.do(f"go {game.neighbours('town')[0]}")
    return game


@pytest.mark.parametrize(
    ("effects", "odds"),
    [
        (["luck 10"], [50, 50]),
        (["knack coax 25"], [65, 40]),
        (["luck 50", "knack shoo -60"], [90, 30]),
    ],
)
def test_luck_helps_every_approach_and_a_knack_helps_one(effects, odds):
    found = offers(meet(TRIES + charm(*effects), "stoat"))
    assert [found[key].chance for key in ("coax", "shoo")] == odds


@pytest.mark.parametrize(("chance", "shown"), [(50, 70), (90, 95), (100, 100)])
def test_luck_tilts_a_choice_that_is_in_doubt(chance, shown):
    game = begin(charm("luck 20")).carrying("charm")
    assert offered(game, game.hero, Choice(text="Jump", chance=chance)).chance == shown


def test_a_truce_holds_for_its_tag_and_while_its_rule_does():
    game = meet(charm("truce beast"), "stoat")
    assert game.state.battle is None
    assert only(game.opening, "foes").foes == ("stoat",)
    assert meet(charm("truce beast"), "sniper").state.battle
    assert meet(charm("truce beast", when="night"), "stoat").state.battle


def test_doses_from_a_pack_reach_the_fight():
    pack = """
[status.sharp]
name = "Sharp"
rules = [{ do = ["damage 2"] }]

[item.charm]
name = "Charm"
class = "1M"
rules = [{ when = "fight_start", do = ["stack sharp 3"] }]
"""
    plain, honed = (meet(each, "ogre").state.battle.fight for each in (charm("luck 1"), pack))
    assert honed.damage[0] == plain.damage[0] + 6


def test_a_card_names_the_approaches_that_it_opens_but_not_a_secret_one():
    pack = '[item.charm]\nname = "Charm"\nclass = "1M"\n'
    pack += '[spell.hush]\nname = "Hush"\nfield = ["mark quiet"]\n'
    pack += approach("bribe", 'do = ["give charm"]') + approach("dangle", 'if = ["has charm"]')
    pack += approach("beg", 'if = ["not has charm"]') + approach("lull", 'do = ["cast hush"]')
    pack += approach("unmask", 'if = ["has charm", "marked quiet"]')
    pack += approach("coax", RISKY + 'edges = [{ if = ["knows hush"], add = 20 }]')
    content = begin(pack).content
    assert ware_gist(content, "charm") == "opens the approaches Bribe and Dangle"
    lines = card_text(content, "spell", content.spell["hush"])
    assert lines[-2:] == ["Opens the approach Lull.", "Helps with the approach Coax."]
