"""Every trigger, condition and effect of the map does what its reference says."""

import re

import pytest

from realm.adventure.campaigns import quests
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.hirelings import no_room, wage
from realm.adventure.heroes.levels import gain_xp
from realm.adventure.heroes.sheet import charges, holds, notice, sheet
from realm.adventure.items.gear import cycles_left
from realm.adventure.items.loot import allows
from realm.adventure.journeys.exploring import recovery, sneak_limit
from realm.adventure.rules.context import Context
from realm.adventure.settlements.trade import price
from realm.model.rules import LootClass
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.vale import LAND, begin, only, told
from tests.helpers import ROOT

PROPS = """
[faction.guild]
name = "Guild"

[spell.mend]
name = "Mend"
field = ["heal 2"]

[spell.glow]
name = "Glow"
field = ["heal 1"]

[boon.itch]
name = "Itch"
curse = true
rules = [{ do = ["notice -1"] }]

[boon.glee]
name = "Glee"
turns = 2
rules = [{ do = ["wits 1"] }]

[quest.pests]
name = "Pests"
task = "cull"
tag = "beast"

[site.well]
name = "Well"
danger = 1
safe = true

[item.crown]
name = "Crown"
class = "9A"
great = true

[item.torch]
name = "Torch"
class = "1B"
slot = "charm"
tags = ["fire"]
armor = 1

[campaign.year]
name = "Year"
chapters = [{ name = "All", days = 9, goals = ["fame >= 99"] }]
"""


def on_the_road():
    game = begin(PROPS, campaign="year")
    game.do("go 1a")
    game.hero.wounds, game.hero.spells, game.hero.boons = 3, {"mend": 1}, {"itch": None}
    return game.deal("well")


def enact(game, *effects):
    game.events = []
    game.enact(Context(game.hero), tuple(map(parse_effect, effects)))
    return game.changed().events


def asked(game):
    return game.state.agenda[-1].kind, game.state.agenda[-1].cards


# What to look at, and what it must become.
WORLD_EFFECTS = {
    "gold -50": (lambda g: g.gold, 0),
    "pay 4": (lambda g: g.gold, 6),
    "heal wits+1": (lambda g: g.hero.wounds, 1),
    "wound 9": (lambda g: g.hero.wounds, 7),
    "xp 2": (lambda g: g.hero.xp, 2),
    "fame 2": (lambda g: g.state.tally["fame"], 2),
    "notoriety 2": (lambda g: g.state.tally["notoriety"], 2),
    "standing guild -9": (lambda g: g.state.standing, {"guild": -5}),
    "strength 1": (lambda g: sheet(g, g.hero).strength, 2),
    "agility 5": (lambda g: sheet(g, g.hero).agility, 3),
    "wits -4": (lambda g: sheet(g, g.hero).wits, 0),
    "hp 2": (lambda g: sheet(g, g.hero).hp, 10),
    "item vest": (lambda g: g.hero.bag, ["vest"]),
    "give bodkin": (lambda g: g.hero.items(), []),
    "find 5": (lambda g: g.hero.bag, ["star-bow"]),
    "treasure": (lambda g: g.hero.bag, ["crown"]),
    "draft": (asked, ("draft", ())),
    "spell glow": (lambda g: list(g.hero.spells), ["mend", "glow"]),
    "recharge": (lambda g: g.hero.spells, {"mend": 0}),
    "ally mule": (lambda g: g.hero.allies, [Hireling("mule", serial=1)]),
    "boon glee": (lambda g: sheet(g, g.hero).wits, 2),
    "cure": (lambda g: g.hero.boons, {}),
    "quest pests": (lambda g: list(g.state.journal), ["pests"]),
    "mark oath": (lambda g: g.state.marks, ("oath",)),
    "rumour": (lambda g: [t.card for ts in g.state.sites.values() for t in ts], ["well"]),
    "survey 2": (lambda g: len(g.state.world.tiles), 9),
    "discovery 3": (lambda g: g.state.tally["discoveries"], 3),
    "home": (lambda g: g.hero.place, "town"),
    "delay 2": (lambda g: g.hero.delay, 2),
    "days -20": (lambda g: g.state.last_day, 1),
    "summon stoat": (asked, ("summon", ("stoat",))),
    "prowler stoat": (
        lambda g: g.state.lurkers != {} and g.hero.place not in g.state.lurkers,
        True,
    ),
    "wager gambit": (asked, ("invitation", ("gambit",))),
}


@pytest.mark.parametrize("verb", [effect.split()[0] for effect in WORLD_EFFECTS])
def test_an_effect(verb):
    (effect,) = (effect for effect in WORLD_EFFECTS if effect.split()[0] == verb)
    look, expected = WORLD_EFFECTS[effect]
    game = on_the_road()
    assert look(game) != expected
    enact(game, effect)
    assert look(game) == expected


# An effect or a move that makes each condition true.
WORLD_CONDITIONS = {
    "night": "> rest, rest",
    "in_town": "> go town",
    "not terrain wood": "> go town",
    "has vest": "item vest",
    "wielding fire": "item torch > equip torch",
    "done pests": "quest pests > hunt",
    "marked oath": "mark oath",
    "not cursed": "cure",
    "gold < 10": "pay 1",
    "fame = 1": "fame 1",
    "notoriety > 0": "notoriety 1",
    "treasures >= 1": "treasure",
    "discoveries >= 1": "> explore n",
    "quests >= 1": "quest pests > hunt",
    "kills >= 1": "> hunt",
    "standing guild <= -1": "standing guild -1",
    "level >= 2": "xp 9",
    "strength >= 2": "strength 1",
    "agility >= 3": "agility 1",
    "wits >= 2": "boon glee",
    "wounds = 0": "heal 3",
    "heft >= 1": "item star-bow > equip star-bow",
    "worn >= 1": "item vest > equip vest",
    "allies >= 1": "ally mule",
    "day >= 2": "> rest, rest, rest",
    "danger >= 6": "> go 1b",
    "ring >= 2": "> explore n",
}


@pytest.mark.parametrize("word", [parse_condition(text).word for text in WORLD_CONDITIONS])
def test_a_condition(word):
    (text,) = (text for text in WORLD_CONDITIONS if parse_condition(text).word == word)
    effect, _, moves = WORLD_CONDITIONS[text].partition("> ")
    game, condition = on_the_road(), (parse_condition(text),)
    game.deal(*["stoat"] * (moves == "hunt"))
    assert not holds(game, Context(game.hero), condition)
    enact(game, *filter(None, [effect]))
    game.do(*filter(None, moves.split(", ")))
    game.fight()
    assert holds(game, Context(game.hero), condition)


def learnt(game):
    gain_xp(game, game.hero, 4)
    return game.hero.xp


SHEET = {
    "strength 1": (lambda g: sheet(g, g.hero).strength, 2),
    "agility 1": (lambda g: sheet(g, g.hero).attacks, 4),
    "wits level": (lambda g: sheet(g, g.hero).wits, 2),
    "hp 1": (lambda g: sheet(g, g.hero).hp, 9),
    "heft 1": (lambda g: sheet(g, g.hero).attacks, 2),
    "hand 1": (lambda g: len(g.do("rest") and g.hero.hand), 6),
    "cycles 1": (lambda g: cycles_left(g, g.hero), 2),
    "loot 1": (lambda g: allows(g, g.hero, LootClass(2, 0), "vest"), True),
    "sneak 1": (lambda g: sneak_limit(g, g.hero), 7),
    "notice 1": (lambda g: notice(g, g.hero), 2),
    "recovery 1": (lambda g: recovery(g, g.hero), 4),
    "charges 1": (lambda g: enact(g, "spell mend") and charges(g, g.hero, "mend"), 2),
    "party -2": (lambda g: bool(no_room(g, g.hero)), True),
    "discount 20": (lambda g: price(g, g.hero, "vest"), 12),
    "wages 1": (lambda g: wage(g, g.hero, Hireling("mule")), 2),
    "learning 25": (learnt, 5),
}


def charmed(rule, **options):
    charm = f'[item.charm]\nname = "Charm"\nclass = "1M"\nrules = [{rule}]\n'
    return begin(PROPS + charm, **options)


@pytest.mark.parametrize("verb", [effect.split()[0] for effect in SHEET])
def test_a_bonus(verb):
    (effect,) = (effect for effect in SHEET if effect.split()[0] == verb)
    look, expected = SHEET[effect]
    assert look(charmed(f'{{ do = ["{effect}"] }}')) != expected
    assert look(charmed(f'{{ do = ["{effect}"] }}').carrying("charm")) == expected


def test_a_conditional_bonus_comes_and_goes():
    game = charmed('{ if = ["not in_town"], do = ["wits 2"] }').carrying("charm")
    assert sheet(game, game.hero).wits == 1
    game.do("go 1a")
    assert sheet(game, game.hero).wits == 3


def test_a_boon_fades_after_its_turns():
    game = begin(PROPS)
    enact(game, "boon glee")
    assert [bool(told(game.do("rest"), "lose")) for _ in range(3)] == [False, False, True]


WORLD_TRIGGERS = {
    "start": [],
    "dawn": ["rest"] * 4,
    "dusk": ["rest"] * 3,
    "enter": ["go 1a"],
    "explore": ["go 1a", "explore n"],
    "rest": ["rest"],
    "search": ["go 1a", "search"],
    "victory": ["go 1a", "hunt"],
    "flee": ["go 1a", "hunt", "flee town"],
    "level": ["go 1a", "hunt"],
    "discover": ["go 1a", "explore n"],
    "quest": ["go 1a", "hunt"],
}


@pytest.mark.parametrize("when", WORLD_TRIGGERS)
def test_a_trigger_fires_once(when):
    rule = f'{{ when = "{when}", do = ["fame 1"] }}'
    hero = f'[hero.seer]\nname = "Seer"\nhp = 9\nagility = 2\nrules = [{rule}]'
    land = LAND + 'secrets = [{ at = "edge", clue = "Dust.", do = ["gold 1"] }]\n'
    game = begin(PROPS + hero, "seer", land=land)
    quests.begin(game, game.hero, "pests")
    game.hero.xp = game.settings.levels.xp[0] - 1
    assert game.state.tally["fame"] == (when == "start")
    for move in WORLD_TRIGGERS[when]:
        game.deal(*["stoat"] * (move == "hunt")).do(move)
    game.fight()
    assert game.state.tally["fame"] == 1


def test_every_term_is_tried_here_or_with_its_feature():
    files = (ROOT / "tests" / "adventure").rglob("*.py")
    tests = "".join(path.read_text("utf-8") for path in files if path.name != "realms.py")
    phrases = set(re.findall(r"\"(?:not )?([a-z_]+)[ \"]", tests))
    triggers = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]
    terms = {*EFFECTS["world"], *EFFECTS["sheet"], *CONDITIONS["world"], *triggers}
    assert sorted(terms - phrases) == []


def test_monsters_summoned_together_fight_together():
    game = charmed('{ when = "rest", do = ["summon stoat", "summon ghoul"] }').carrying("charm")
    game.do("rest")
    assert [foe.card for foe in game.state.battle.fight.foes] == ["stoat", "ghoul"]


def test_a_rule_that_delays_every_dawn_still_lets_the_player_move():
    game = charmed('{ when = "dawn", do = ["delay 9"] }').carrying("charm")
    game.do(*["rest"] * 4)
    assert game.state.turn == 14 and game.asked == "move"


def test_a_great_treasure_is_found_only_once():
    game = on_the_road()
    enact(game, "treasure", "item crown")
    assert only(enact(game, "treasure"), "exhausted").what == "treasure"
    assert game.hero.bag == ["crown"]
