"""`realm show`."""

import pytest

from realm.authoring.show import catalogue, entries_named
from realm.model.content import KINDS
from realm.storage.packs import content_to_data, load_packs
from realm.storage.packs.loading import read_packs
from tests.authoring.kit import data, flat, realm
from tests.helpers import write_pack

EFTS = """\
[monster.eft]
extends = "newt"
name = "Red Eft"
hp = 4
add.keywords = ["swift"]
"""


@pytest.fixture(autouse=True)
def efts(desk):
    write_pack(desk / "efts", EFTS, ["fen"], "efts")


def test_each_field_says_where_it_came_from():
    lines = [flat(line) for line in realm("show eft --pack efts").stdout.splitlines()]
    assert {
        "[monster.eft]",
        "hp = 4 # efts/cards.toml:4",
        "damage = 1 # fen/encounters.toml:10 (monster.newt)",
        'keywords = ["charge 1", "swift"] # fen/encounters.toml:14 (monster.newt), '
        "then efts/cards.toml:5",
        "armor = 0 # default",
        "# faction is left out",
    } <= set(lines)


def test_an_entry_comes_as_data():
    (entry,) = data("show eft --pack efts")["entries"]
    assert (entry["kind"], entry["id"], entry["fields"]["loot"]) == ("monster", "eft", "2B")
    assert entry["origins"]["armor"] == []
    assert entry["origins"]["hp"] == [
        {"pack": "efts", "entry": "monster.eft", "file": "cards.toml", "line": 4}
    ]


@pytest.mark.parametrize("typed", ["EFT", "monster.eft", "monster eft", "'red eft'", "Red Eft"])
def test_an_entry_may_be_named_in_several_ways(typed):
    assert realm(f"show {typed} --pack efts").stdout.startswith("[monster.eft]\n")


@pytest.mark.parametrize("typed", ["monster", "Monsters"])
def test_a_kind_lists_its_ids(typed):
    assert data(f"show {typed} --pack efts") == {"ids": {"monster": ["newt", "pike", "eft"]}}


def test_an_unknown_id_gets_the_nearest():
    assert realm("show nwet --pack efts", 1).stderr == "no entry `nwet`; did you mean `newt`?\n"


def test_what_is_shown_can_be_copied_into_a_pack(desk):

    loaded, blocks = read_packs(["efts"]), []
    for kind, names in catalogue(loaded).items():
        for name in names:
            (entry,) = entries_named(loaded, f"{kind}.{name}")
            head, *fields = entry.lines()
            in_core = kind == "settings" or name in load_packs([]).table(kind)
            blocks += [head, "change = true" * in_core, *fields]
    copy = load_packs([write_pack(desk / "copy", "\n".join(blocks))])
    ours, theirs = content_to_data(copy), content_to_data(loaded.playable())
    assert all(ours.get(kind) == theirs.get(kind) for kind in (*KINDS, "settings"))
    assert ours["monster"]


def test_a_kind_is_known_by_an_irregular_plural():
    assert data("show people --pack efts") == {"ids": {"person": ["gaffer"]}}
