"""A quick seeded slice of each part of the soak."""

import sys

import pytest

from realm.storage.packs import load_packs
from soak import fuzz, games, kills
from soak.frozen import frozen_packs, frozen_saves
from soak.games.play import Habits, Player
from soak.games.setups import on_base
from soak.kills.processes import Server
from soak.samples import play_pack, play_save
from soak.trials import Counts, apart
from tests.storage.packs.kit import played


def counted(trial, seeds):
    counts = Counts()
    for seed in seeds:
        with apart():
            trial(seed, counts)
    return counts


@pytest.mark.parametrize("series", games.SERIES[1:], ids=lambda series: series.name)
def test_games(series):
    counts = counted(series.trial, range(2, 3 + series.size // 1500))
    assert counts["moves"] and counts["pages"]


def test_a_game_of_base_with_much_undoing_and_loading():
    def trial(seed, counts):
        Player(on_base(seed, counts), seed, Habits(14, 300, 250, 1000), counts).play()

    counts = counted(trial, [3])
    assert counts["undos"] and counts["saves loaded"] and counts["pages"] > 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_kill_of_the_server():
    """Those of the terminal and of a published page stand with their other tests."""
    counts = counted(lambda *given: kills.kill_program(Server, *given, kills=1), [0])
    assert counts["kills"] == 1 and counts["moves acknowledged"] >= 2


@pytest.mark.parametrize("name", fuzz.TRIALS)
def test_fuzz(name):
    """Without its limits of time and memory."""
    counts = counted(fuzz.TRIALS[name][0], range({"menus": 2, "sheets": 4}.get(name, 8)))
    assert {what.split()[1] for what in +counts} == {"read", "refused"}


def test_a_frozen_save_plays_to_an_end():
    [sample] = [path for path in frozen_saves() if path.name == "atlantis-format-1.json"]
    assert counted(lambda *given: play_save(sample, *given), [0])["games ended"] == 1


@pytest.mark.parametrize("pack", frozen_packs(), ids=lambda path: path.name)
def test_a_frozen_pack_loads_and_plays(pack):
    if pack.name.startswith("tutorial"):
        assert counted(lambda *given: play_pack(pack, *given), [0])["games ended"]
    content = load_packs([pack])
    game, events = played(content, "adventure" if content.hero else "lanes", moves=20)
    assert events and game.content is content
