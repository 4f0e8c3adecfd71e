"""`realm check`, and its warnings. tests/packs has each error."""

from pathlib import Path

import pytest

from realm.storage.packs.cache import SHIPPED
from tests.authoring.kit import data, realm
from tests.helpers import write_pack
from tests.storage.packs.kit import RAT, assert_pointed, problems


def changed(entry, *lines):
    return f"[{entry}]\nchange = true\n" + "".join(f"{line}\n" for line in lines)


def aiming_at(goal):
    return f'[campaign.x]\nname = "X"\nchapters = [{{ name = "Y", goals = [^"{goal}"] }}]\n'


REEF = """
name = "Reef"
[region.atoll]
extends = "sump"
terrain = "reef"
[monster.pike]
change = true
terrains = ["bog"]
"""
BOGGED = "".join(
    changed(entry, 'terrains = ["bog"]') for entry in ("trap.quag", "site.hut", "traveller.punter")
)
CROWN = '[item.crown]\nname = "Crown"\n'
WARNINGS = [
    (CROWN + 'class = ^"9M"', "nothing can drop `crown`: no monster's loot allows 9M"),
    (CROWN + 'class = ^"1A"', "no monster's loot allows 1A"),
    (f"^{CROWN}" + 'class = "1B"\nslot = "weapon"', "does no damage"),
    ("^[terrain.reef]" + REEF + BOGGED, "the terrain `reef` has no encounters"),
    ('^[terrain.reef]\nname = "Reef"', "no region in the deck has this terrain"),
    (RAT + "armor = ^4", "nobody can wound `rat`: its armor is 4, and the best blow 4"),
    (RAT + 'keywords = ^["slimy 100"]', "its rules stop every attack"),
    (RAT + 'keywords = ["charge 1", ^"charge 2"]', "listed twice"),
    (f"^{RAT}copies = 0", "nothing brings this monster into a game; give it `copies`"),
    ('^[boon.dry]\nname = "Dry"\nrules = [{ do = ["armor 1"] }]', "grant it with a `boon`"),
    (changed("monster.pike", "max_danger = ^2"), "it is never kept"),
    (RAT + 'if = ["night", ^"not night"]', "never hold at once"),
    (RAT + 'if = ["day > 5", ^"day <= 5"]', "`day > 5` and `day <= 5` never hold"),
    (RAT + 'if = [^"wielding woodn"]', "no item has the tag `woodn`; did you mean `wooden`?"),
    (RAT + 'if = [^"marked seen"]', "no effect sets the mark"),
    (changed("quest.newt-cull", 'tag = ^"wett"'), "no monster has the tag `wett`; did you mean"),
    (changed("hero.wader", "^deck = { stick = 2 }"), "the deck's size is 2"),
    (changed("hero.wader", 'wits = 0\nspells = [^"spark"]') + changed("spell.spark", "wits = 1"),
     "takes Wits 1, and the hero has 0"),
    ("^" + changed("nemesis.old-wet", "omens = []")
     + changed("hero.wader", 'rules = [{ when = "rest", do = ["send bailiff"] }]'),
     "it has no clock"),
    ('[nemesis.young-wet]\nextends = "old-wet"\n'
     '^[milestone.m]\nname = "M"\nnemesis = "young-wet"\ntext = "T"\nif = ["night"]',
     "never in play"),
    (aiming_at("treasures >= 2"), "the goal `treasures >= 2` is unreachable: it cannot pass 1"),
    (aiming_at("notoriety >= 1"), "nothing in these packs leads to it"),
    (aiming_at("level >= 99"), "`level >= 99` is unreachable"),
    (aiming_at("gold < 0"), "it is never below 0"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "words"), WARNINGS, ids=[words for _, words in WARNINGS])
def test_what_is_legal_but_surely_unmeant_is_warned_of(tmp_path, text, words):
    assert_pointed(tmp_path / "own", text + "\n", "warning", words)


@pytest.mark.parametrize(
    "text",
    [
        CROWN + 'class = "4M"',
        CROWN + 'class = "9M"\nmarket = 1',
        CROWN + 'class = "9M"\n' + RAT + 'reward = ["item crown"]',
        CROWN + 'class = "6M"\n' + changed("perk.web-toes", 'rules = [{ do = ["loot 2"] }]'),
        RAT + "armor = 3",
        RAT + "armor = 4\n" + changed("item.spear", 'keywords = ["pierce 1"]'),
        RAT + 'keywords = ["slimy 99"]',
        RAT + "copies = 0\n" + changed("site.hut", 'add.guardians = ["rat"]'),
        RAT + 'if = ["day >= 5", "day <= 5"]',
        aiming_at("treasures >= 1").replace("^", ""),
    ],
)
def test_what_is_just_within_reach_is_not_warned_of(tmp_path, text):
    assert problems(tmp_path / "own", text + "\n") == []


def test_a_pack_with_land_but_no_hero_is_told_so(tmp_path):
    found = problems(tmp_path / "own", "[hero.wader]\nremove = true\n")
    assert sum("no adventure can start, because there is no hero" in p.message for p in found) == 1


@pytest.mark.parametrize("packs", ["", "core", "tavern", "base", SHIPPED / "lessons" / "tutorial"])
def test_the_shipped_packs_have_no_problems(packs):
    assert data(f"check '{packs}'" if packs else "check")["problems"] == []


def test_problems_come_as_data_and_only_errors_exit_1(desk):
    write_pack(desk / "rats", RAT + "armor = 9\n", ["fen"], "rats")
    verdict = data("check rats")
    assert verdict["ok"] and [problem["severity"] for problem in verdict["problems"]] == ["warning"]
    assert (verdict["counts"]["monster"], verdict["counts"]["region"]) == (3, 1)

    write_pack(desk / "rats", RAT + "armr = 1\n", ["fen"], "rats")
    verdict = data("check rats", 1)
    assert verdict["ok"] is False
    assert verdict["problems"] == [
        {
            "severity": "error",
            "file": str(Path("rats", "cards.toml")),
            "line": 6,
            "column": 1,
            "message": "monster.rat: no field `armr`; did you mean `armor`?",
        }
    ]


def test_a_changed_entry_is_counted_once_and_a_removed_one_not_at_all(desk):
    text = changed("monster.newt", "hp = 1") + "[trap.quag]\nremove = true\n"
    write_pack(desk / "edit", text, ["fen"], "edit")
    counts = data("check --pack edit")["counts"]
    assert counts["monster"] == 2 and "trap" not in counts


@pytest.mark.parametrize(
    "command",
    [
        "play",
        "fight --hero wader --foe newt",
        "odds deal --terrain bog --danger 1",
        "odds fight --hero wader --foe newt",
        "simulate --games 1",
        "simulate lanes --games 1",
        "show newt",
    ],
)
def test_every_command_refuses_a_pack_with_an_error(desk, command):
    write_pack(desk / "rats", RAT + "armr = 1\n", ["fen"], "rats")
    result = realm(f"{command} --pack rats", 1)
    assert result.stdout == ""
    assert "cards.toml:6:1: error: monster.rat: no field `armr`" in result.stderr


def test_an_author_inside_a_pack_is_told_how_to_name_it(desk, monkeypatch):
    monkeypatch.chdir(desk / "fen")
    assert "realm check ." in realm("check").stderr
    assert "`.` names it" in realm("check fen", 1).stdout
    assert realm("check .").stderr == ""
