"""The command line: flags, exit statuses and pipes."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from realm.storage.saves.reading import read_saved
from tests.helpers import ROOT, run_realm, write_pack
from tests.present.kit import VALE, replies
from tests.storage.saves.kit import realm_cli, saved_duel, tavern


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("paly", "Did you mean play"),
        ("web teatime", "(teatime). A pack is named with --pack."),
        ("new my tea", "(tea). Quote a name"),
        ("--plain play", "after the command"),
        ("play --seed -1", "--seed"),
        (f"play --seed {2**64}", "--seed"),
        ("play --seed 1.5", "a whole number from 0"),
        ("play --seed 1 --daily", "--daily"),
        ("play PACK --hero scuot", "Did you mean scout?"),
        ("play PACK --hero scout --hero scout", "once"),
        ("play PACK --campaign erand", "Did you mean errand?"),
        ("play PACK --difficulty brutal", "easy, normal or hard"),
        ("play PACK --goals gold=2", "no goals"),
        ("play PACK --campaign errand --goals gold=3", "exactly 2 points"),
        ("play PACK --campaign errand --goals love=2", '"love"'),
        ("play PACK --deck hat", "Did you mean hats?"),
        ("play PACK --deck own --deck draft", "more --deck flags than heroes"),
        ("fight PACK --hero scout", "--foe"),
        ("fight PACK --hero scout --foe rta", "rat"),
        ("fight PACK --hero scout --foe rat --level 0", "no level 0"),
        ("odds fight PACK --hero scout --foe rat --item mual", "maul"),
        ("tavern poker", "gambit, lanes, atlantis or horde"),
        ("tavern lanes --limit 20", "--limit is for gambit"),
        ("tavern gambit --limit 25", "20"),
        ("tavern atlantis --players 5", "--players"),
        ("tavern horde --opponent genius", "expert"),
        ("load", "NAME_OR_FILE"),
    ],
)
def test_wrong_usage_exits_2_with_the_cause(pack, arguments, words):
    words_typed = [pack if word == "PACK" else [word] for word in arguments.split()]
    result = realm_cli(*(word for group in words_typed for word in group))
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play --pack no-such-pack", "no-such-pack"),
        ("play --pack core", "no hero"),
        ("load nothing", "no save 'nothing'"),
        ("tavern gambit --save duel", "already exists"),
        ("tavern gambit --save ../duel", "cannot be called"),
        ("tavern lanes --deck no-such.toml", "no-such.toml"),
    ],
)
def test_a_bad_pack_or_save_exits_1_with_the_cause(arguments, words):
    path = saved_duel("duel", moves=0)
    before = path.read_bytes()
    result = realm_cli(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert path.read_bytes() == before


def test_a_fault_in_a_pack_names_its_file(tmp_path):
    result = realm_cli("play", "--pack", write_pack(tmp_path, VALE.replace("hp = 30", "hp = 'a'")))
    assert result.exit_code == 1
    assert "cards.toml" in result.stderr


def test_flags_settle_the_party_the_goals_and_the_decks(pack, saves_folder, tmp_path):
    deck = tmp_path / "mine.toml"
    deck.write_text("[cards]\ncap = 3\nshort-sword = 3\n")
    flags = "--hero SQUIRE --hero scout --campaign errand --difficulty easy --goals go=2 --ironman"
    (reply,) = replies(
        "play", *pack, *flags.split(), "--deck", deck, "--deck", "hats", "--save", "a"
    )
    view, saved = reply["view"], read_saved(saves_folder / "a.json")
    assert [hero["id"] for hero in view["heroes"]] == ["squire", "scout"]
    assert [set(hero["hand"]) for hero in view["heroes"]] == [
        {"cap", "short-sword"},
        {"cap", "maul"},
    ]
    assert (view["difficulty"], saved.options.goals) == ("easy", {"gold": 2})
    assert saved.history.ironman


def test_an_illegal_deck_is_refused_with_its_rule(pack, tmp_path):
    deck = tmp_path / "mine.toml"
    deck.write_text("[cards]\ncap = 7\n")
    result = realm_cli("play", *pack, "--deck", deck)
    assert result.exit_code == 1
    assert all(word in result.stderr for word in ("mine.toml", "7", "3"))


@pytest.mark.parametrize("game", ["lanes", "horde"])
def test_a_duel_takes_the_players_own_deck_if_it_is_legal(game, saves_folder, tmp_path):
    cards = list(getattr(tavern(), f"{game}_deck").values())[-1].cards
    lines = ["[cards]", *(f"{card} = {copies}" for card, copies in cards.items())]
    deck = tmp_path / "mine.toml"
    deck.write_text("\n".join(lines))
    replies("tavern", game, "--deck", deck, "--opponent", "random", "--save", "own")
    assert set(read_saved(saves_folder / "own.json").options.decks[0]) == set(cards)
    deck.write_text("\n".join(lines[:2]))
    result = realm_cli("tavern", game, "--deck", deck)
    assert result.exit_code == 1
    assert "mine.toml: " in result.stderr


def test_the_daily_seed_is_the_date(pack):
    before = datetime.now(UTC)
    (reply,) = replies("play", *pack, "--daily")
    assert str(reply["seed"]) in {f"{day:%Y%m%d}" for day in (before, datetime.now(UTC))}


def test_prose_is_the_same_bytes_whatever_the_process(pack):
    lines = ["help", "map", "go 1", *["1"] * 25, "hand", "inventory", "sheet", "why", "xyzzy"]
    elsewhere = {"PYTHONHASHSEED": "2", "COLUMNS": "33", "TERM": "dumb", "LANG": "C"}
    first, second = (
        run_realm("play", *pack, "--seed", 5, lines=lines, **variables)
        for variables in ({"PYTHONHASHSEED": "1"}, elsewhere)
    )
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout == second.stdout
    assert "seed 5" in first.stdout
    assert "\x1b" not in first.stdout


def started(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "realm", *arguments], cwd=ROOT, **pipes)


def test_a_closed_output_pipe_ends_the_game_quietly(pack):
    with started("play", *pack) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"look\n" * 3)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_an_error_and_no_traceback():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "realm", "--help"]
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run(
            command, cwd=ROOT, env=buffered, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert done.returncode == 1
    assert done.stderr == "A read or a write failed: No space left on device.\n"


def test_input_may_have_a_bom_crlf_bad_bytes_and_no_last_line_end(pack):
    with started("play", *pack, "--json") as process:
        out, err = process.communicate(
            b"\xef\xbb\xbfrest\r\n\xff\xfe\x00\n" + b"a" * 99999 + b"\nrest"
        )
    assert [json.loads(line)["ok"] for line in out.splitlines()] == [True, True, False, False, True]
    assert (err, process.returncode) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        ([], ["attrs", "cattrs", "networkx", "prompt_toolkit", "realm.model"]),
        (["play", "--save", "quick"], ["networkx", "prompt_toolkit", "realm.sim"]),
    ],
)
def test_starting_imports_only_what_it_needs(arguments, unneeded):
    traced = run_realm(*arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in traced.stderr.splitlines()}
    assert (traced.returncode, "click" in imported) == (0, True)
    assert [name for name in unneeded if name in imported] == []
