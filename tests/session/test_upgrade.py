"""A save carries its packs, and moves to others only on request."""

import json
import shutil

import pytest

from realm.session.session import HUMAN, Session
from realm.storage.packs import load_packs
from realm.storage.saves.reading import read_saved
from tests.helpers import write_pack
from tests.storage.saves.kit import advance, files_in, realm_cli

WORLD = """
[terrain.moor]
name = "Moor"

[region.heath]
name = "Heath"
terrain = "moor"
copies = 6
clearings = { a = 1, b = 2 }
paths = [["a", "b"]]
exits = { n = "a", s = "b" }

[hero.wanderer]
name = "Wanderer"
hp = 30
strength = 2
agility = 2
"""
RAT = """
[monster.rat]
name = "Rat"
danger = 1
hp = 1
damage = 1
"""
MOLE = RAT.replace("rat", "mole")


@pytest.fixture
def pack(tmp_path):
    """The folder of the pack with which the save `trek` was begun."""
    folder = write_pack(tmp_path / "moor", WORLD + RAT)
    with Session.start("adventure", load_packs([folder]), 1, seats=[HUMAN]) as session:
        session.autosave("trek")
        session.play(next(move for move in session.legal() if move.startswith("go ")))
    return folder


def test_a_save_loads_and_replays_after_its_pack_is_deleted(pack):
    shutil.rmtree(pack)
    with Session.load("trek") as session:
        advance(session, 3)
    assert realm_cli("replay", "trek", "--quiet").exit_code == 0
    refused = realm_cli("load", "trek", "--upgrade")
    assert refused.exit_code == 1
    assert "--pack" in refused.stderr


def test_a_changed_pack_counts_only_on_request(pack, saves_folder):
    write_pack(pack, WORLD + RAT.replace("damage = 1", "damage = 2") + MOLE)
    path = saves_folder / "trek.json"
    assert "--upgrade" in realm_cli("load", "trek", "--pack", pack, "--json").stderr
    dry = realm_cli("load", "trek", "--upgrade", "--dry-run", "--pack", pack, "--json")
    assert json.loads(dry.stdout) == {
        "ok": True,
        "added": ["monster.mole"],
        "changed": ["monster.rat"],
        "removed": [],
        "breaks": [],
    }
    assert read_saved(path).game.content.monster["rat"].damage == 1

    moved = realm_cli("load", "trek", "--upgrade", "--pack", pack)
    assert moved.exit_code == 0
    assert "Changed: monster.rat" in moved.stdout
    assert read_saved(path).game.content.monster["rat"].damage == 2
    assert "mole" not in read_saved(saves_folder / "trek@before-upgrade.json").game.content.monster


def test_packs_that_would_break_the_game_change_nothing(pack, saves_folder):
    write_pack(pack, WORLD.replace("wanderer", "stranger").replace("heath", "fen") + RAT)
    before = (saves_folder / "trek.json").read_bytes()
    refused = realm_cli("load", "trek", "--upgrade", "--pack", pack)
    assert refused.exit_code == 1
    assert "hero.wanderer is in use" in refused.stderr
    assert "region.heath is in use" in refused.stderr
    assert (saves_folder / "trek.json").read_bytes() == before
    assert files_in(saves_folder) == ["trek.json", "trek.json.bak"]


def test_a_replay_under_other_packs_finds_where_they_first_matter(pack):
    write_pack(pack, WORLD.replace("moor", "bog") + RAT)
    told = realm_cli("replay", "trek", "--pack", pack, "--quiet")
    assert told.exit_code == 1
    assert "The replay differs at" in told.stderr
