"""`realm check` warns of whatever the game accepts and then never acts on."""

import pytest

from realm.authoring.check import check_packs
from tests.helpers import write_pack
from tests.storage.packs.kit import RAT, assert_pointed, loaded, problems

RING = '[item.ring]\nname = "Ring"\nclass = "1B"\nslot = "ring"\n'
PAL = '[ally.pal]\nname = "Pal"\ndamage = 1\nhp = 3\ncost = 1\ntags = ["kind"]\n'
WADER = "[hero.wader]\nchange = true\n"
BOG = "[terrain.bog]\nchange = true\n"
DRY = '[terrain.dry]\nname = "D"\n[region.dune]\nextends = "sump"\nterrain = "dry"\n'
GUARD = '[site.hut]\nchange = true\nadd.guardians = ["rat"]\n'
CHOICE = '[traveller.tinker]\nname = "T"\ndanger = 1\n[traveller.tinker.choices.a]\ntext = "A"\n'
IMP = '[lanes_card.imp]\nname = "Imp"\ncost = 1\nhealth = 1\n'
LUCK = '[keyword.luck]\nname = "Luck"\nrules = [{ when = "start", do = ["gold 1"] }]\n'


def rule(card, text):
    return f"{card}rules = [{{ {text} }}]\n"


def when(trigger, condition, card=WADER, effect="heal 1"):
    return rule(card, f'when = "{trigger}", if = [^"{condition}"], do = ["{effect}"]')


IDLE = [
    (RING + '^fight = ["heal 2"]', "`fight` never acts while `ring` is worn"),
    (RING + '^field = ["heal 2"]', "`field` never acts while `ring` is worn"),
    (rule(RING, 'when = ^"start", do = ["gold 1"]'), "put it in a hero's `equipped`"),
    (rule(PAL, 'when = ^"start", do = ["gold 1"]'), "put it in a hero's `allies`"),
    (LUCK + RING + 'keywords = [^"luck"]', "`luck` does nothing on `ring`: `start` never comes"),
    (WADER + 'keywords = [^"hunter"]', "never acts on the heroes' side"),
    (rule(RAT, 'who = "foes", do = [^"hunter"]'), "never acts on the heroes' side"),
    (rule(RAT + "attacks = 0\n", 'when = ^"hit", do = ["heal 1"]'), "`rat` makes no attacks"),
    (RAT + 'attacks = 0\nkeywords = [^"charge 1"]', "`rat` makes no attacks"),
    (rule(RAT, 'do = [^"ranged", "melee"]'), "beside `melee`"),
    (when("hit", "shot", RAT), "`rat` is not ranged"),
    (when("hit", "tagged wet"), "`tagged wet` never holds"),
    (when("hit", "tagged wet", RAT), "it tests the tags of `rat`"),
    (when("hit", "against wet", RAT), "only a monster has the tag"),
    (PAL + when("hit", "against kind"), "only a hireling has the tag"),
    (when("defend", "caused >= 2", RAT, "armor 1"), "no blow has landed"),
    (rule(RAT, 'when = "hit", do = [^"foil"]'), "`targeted`"),
    (rule(WADER, 'do = [^"truce dry"]'), "no monster has the tag `dry`"),
    (when("dawn", "night"), "`dawn` comes by day"),
    (when("dawn", "day = 1"), "that of day 2"),
    (when("dusk", "not night"), "once it is night"),
    (when("start", "terrain bog"), "starts in Town"),
    (when("explore", "in_town"), "leads out of Town"),
    (when("level", "level = 1"), "is 2"),
    (when("fight_start", "round >= 2"), "starts in round 1"),
    (when("kill", "not against_bloodied"), "no hit points left"),
    (when("hit", "round = 0"), "never below 1"),
    (when("rest", "gold < 0"), "never below 0"),
    (when("rest", "level > 50"), "cannot pass"),
    (when("rest", "in_town", BOG), "only in `bog`"),
    (DRY + when("rest", "terrain dry", BOG), "only in `bog`"),
    (when("rest", "not has ring", RING), "only with `ring`"),
    (RAT + 'if = [^"in_town"]', "nothing is dealt in Town"),
    (DRY + RAT + 'terrains = ["bog"]\nif = [^"terrain dry"]', "its `terrains` leave that out"),
    (DRY + RAT + 'if = ["terrain bog", ^"terrain dry"]', "`terrain bog` must hold too"),
    (RAT + 'min_danger = 4\nif = [^"danger < 3"]', "`min_danger`"),
    (CHOICE + 'if = [^"in_town"]', "nothing is dealt in Town"),
    (rule(WADER, 'when = "rest", do = [^"recharge"]'), "restored every charge"),
    (RAT + 'reward = [^"gold 0"]', "`gold 0` does nothing"),
    ('[quest.newt-cull]\nchange = true\nreward = [^"quest newt-cull"]', "gained only once"),
    (GUARD + RAT + 'copies = 0\n^terrains = ["bog"]', "only when a card is dealt"),
    ("[trap.quag]\nchange = true\nwits = ^0", "`do` never happens"),
    ("[spell.spark]\nchange = true\n[spell.big]\nextends = 'spark'\nmarket = 1\nwits = ^20",
     "it is never cast"),
    (RING + "heft = ^20", "it is never equipped"),
    ('[faction.a]\nname = "A"\n[faction.b]\nname = "B"\n^rival = "a"', "no monster of `b`"),
    ('[nemesis.old-wet]\nchange = true\nomens = [\n'
     '{ day = 1, text = "Early", do = ["send bailiff"] }, { day = ^900, text = "Late" }]',
     "never comes"),
    (IMP + 'effects = [{ when = "turn_end", ^energy = 1 }]', "can never be spent"),
    (IMP + 'effects = [{ to = "facing", ^attack = -1, destroy = true }]', "lost at once"),
    (IMP + 'keywords = ["haste", ^"haste"]', "listed twice"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "words"), IDLE, ids=[words for _, words in IDLE])
def test_what_never_acts_is_warned_of_at_its_place_with_a_fix(tmp_path, text, words):
    assert_pointed(tmp_path, text + "\n", "warning", words, "; ")
    assert loaded(tmp_path / "again", text.replace("^", "") + "\n").hero


@pytest.mark.parametrize(
    "text",
    [
        '[item.dram]\nname = "Dram"\nclass = "1B"\nfight = ["heal 2"]',
        LUCK + RING + 'keywords = ["luck"]\n' + WADER + 'add.equipped = ["ring"]',
        rule(WADER, 'who = "foes", do = ["hunter"]'),
        rule(WADER, 'who = "foes", if = ["tagged wet"], do = ["armor -1"]'),
        PAL + rule(WADER, 'who = "allies", if = ["tagged kind"], do = ["armor 1"]'),
        when("hit", "against wet"),
        when("hit", "not tagged wet"),
        when("hurt", "shot", RAT),
        when("hit", "shot", RAT + 'keywords = ["ranged"]\n'),
        when("hurt", "bloodied", RAT + "attacks = 0\n"),
        when("dawn", "day = 2"),
        when("hurt", "caused >= 2", RAT),
        rule(WADER, 'do = ["truce wet"]'),
        when("dawn", "night") + "[settings.adventure]\nturns_per_day = 1",
        when("rest", "in_town"),
        rule(RAT, 'when = "defend", if = ["round = 1"], do = ["cap 0"]'),
        GUARD + '[monster.rat]\nextends = "pike"\ncopies = 0',
    ],
)
def test_what_can_act_is_not_warned_of(tmp_path, text):
    assert problems(tmp_path, text.replace("^", "") + "\n") == []


def test_an_effect_with_nothing_to_act_on_is_warned_of(tmp_path):
    text = RAT + 'reward = ["cure", "treasure", "recharge", "days 1", "rumour"]'
    found = check_packs([write_pack(tmp_path / "bare", text, [], "bare")]).problems
    assert sum("never acts: these packs have no" in each.message for each in found) == 5
