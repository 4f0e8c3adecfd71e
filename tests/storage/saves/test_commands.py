"""`realm saves`, `realm replay` and the hall of fame."""

import json

import pytest

from realm.session.session import HUMAN, Session
from realm.storage.saves import document, fame
from realm.storage.saves.listing import list_saves
from tests.storage.saves.kit import duel, edit, files_in, moves_in, realm_cli, saved_duel


def test_the_list_gives_hero_day_campaign_and_date(base):
    with Session.start("adventure", base, 1) as session:
        session.autosave()
    hero, campaign = next(iter(base.hero)), base.settings.adventure.campaign
    (entry,) = json.loads(realm_cli("saves", "--json").stdout)["saves"]
    assert (entry["name"], entry["heroes"], entry["day"]) == (hero, [hero], 1)
    assert entry["campaign"] == campaign
    assert f"{hero}: adventure, {hero}, day 1, {campaign}, saved 2" in realm_cli("saves").stdout


def test_the_list_is_newest_first_and_parses_no_game(monkeypatch):
    for name in ("b", "c", "a"):
        saved_duel(name)
    monkeypatch.delattr(document, "parse")
    assert [save.name for save in list_saves()] == ["a", "c", "b"]


def test_bad_files_do_not_spoil_the_list(saves_folder):
    saved_duel("good")
    cut = saved_duel("cut")
    cut.write_bytes(cut.read_bytes()[:5000])
    edit(saved_duel("odd"), lambda save: save["summary"].update(heroes=[1]))
    edit(saved_duel("ancient"), lambda save: save["summary"].update(saved="0001-01-01T00:00+23:00"))
    edit(saved_duel("loud"), lambda save: save["summary"].update(campaign="\x1b[2J\nfake"))
    listed = realm_cli("saves")
    lines = dict(line.split(": ", 1) for line in listed.stdout.splitlines())
    assert (listed.exit_code, len(lines)) == (0, 5)
    assert lines["good"].startswith("horde, saved ")
    assert "cut short" in lines["cut"]
    assert "summary cannot be read" in lines["odd"]
    assert "summary cannot be read" in lines["ancient"]
    assert "\x1b" not in lines["loud"]


def test_at_a_terminal_the_list_is_a_table_that_lines_up(monkeypatch):
    saved_duel("冒険", ironman=True)
    monkeypatch.setattr("realm.cli.saves.at_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "30")
    assert realm_cli("saves").stdout.startswith("冒険: horde, saved ")
    monkeypatch.setenv("COLUMNS", "80")
    heading, row = realm_cli("saves").stdout.splitlines()
    assert heading == "Name  Game   Saved             Notes"
    assert row.startswith("冒険  horde  2")
    assert row.endswith("  ironman")


def test_an_empty_list_says_where_it_looked(saves_folder):
    assert str(saves_folder) in realm_cli("saves").stdout
    assert json.loads(realm_cli("saves", "--json").stdout) == {"saves": []}


def test_copy_checkpoint_and_delete(saves_folder):
    path = saved_duel()
    assert realm_cli("saves", "copy", "duel", "twin").exit_code == 0
    assert realm_cli("saves", "copy", "duel", "twin").exit_code == 1
    assert realm_cli("saves", "copy", "duel", "../twin").exit_code == 1
    assert realm_cli("saves", "checkpoint", "duel", "brink").exit_code == 0
    assert moves_in(saves_folder / "twin.json") == moves_in(path)
    assert realm_cli("saves", "delete", "duel").exit_code == 0
    assert files_in(saves_folder) == ["duel@brink.json", "twin.json"]


def test_the_save_commands_take_the_usual_flags(saves_folder):
    saved_duel()
    assert realm_cli("saves", "--pack", "base", "--plain").stdout.startswith("duel: ")
    for words, name in (("copy duel a", "a"), ("checkpoint a b", "a@b"), ("delete a", "a")):
        done = json.loads(realm_cli("saves", *words.split(), "--json").stdout)
        assert done == {"name": name, "file": str(saves_folder / f"{name}.json")}


def test_an_ironman_game_is_neither_copied_nor_checkpointed():
    saved_duel(ironman=True)
    for action in ("copy", "checkpoint"):
        refused = realm_cli("saves", action, "duel", "spare")
        assert refused.exit_code == 1
        assert "ironman" in refused.stderr


def test_delete_takes_a_damaged_save_but_no_other_file(saves_folder, tmp_path):
    saved_duel().write_bytes(b"")
    notes = tmp_path / "notes.json"
    notes.write_text("{}")
    assert realm_cli("saves", "delete", notes).exit_code == 1
    assert realm_cli("saves", "delete", "duel").exit_code == 0
    assert (notes.exists(), files_in(saves_folder)) == (True, [])


def test_a_replay_retells_the_game_and_changes_nothing():
    with duel("duel", 6, seats=(HUMAN, "random")) as session:
        before = session.path.read_bytes()
        told = realm_cli("replay", "duel")
        assert session.path.read_bytes() == before
    lines = told.stdout.splitlines()
    assert told.exit_code == 0
    assert sum(line.split(">")[0].isdigit() for line in lines) == 6
    assert len(lines) > len(session.moves)
    assert lines[-1] == f"The replay matches the save, through move {len(session.moves)}."


@pytest.mark.parametrize(
    ("change", "number", "how"),
    [
        (lambda save: save["history"].update(seed=2), 0, "turns out differently"),
        (lambda save: save["history"]["moves"].__setitem__(1, "xyzzy"), 2, "the rules refuse it"),
        (lambda save: save["history"]["marks"].__setitem__(3, 0), 3, "turns out differently"),
        (lambda save: save["state"]["dice"].update(state=1), 5, "a position other than"),
    ],
)
def test_a_replay_reports_the_first_move_that_differs(change, number, how):
    edit(saved_duel(moves=5), change)
    told = realm_cli("replay", "duel", "--json")
    report = json.loads(told.stdout)
    assert (told.exit_code, report["ok"], report["differs"]["number"]) == (1, False, number)
    assert how in told.stderr


def result(score, seed=1):
    return fame.Result(("hero",), "campaign", "normal", "won", score, 20, seed, id=f"game {score}")


def test_the_hall_lists_the_best_once_each_and_is_not_a_save():
    for score in (10, 30, 20, 30):
        fame.record(result(score))
    assert [each.score for each in fame.best()] == [30, 20, 10]
    assert [each.score for each in fame.best(1)] == [30]
    assert list_saves() == []


def test_damage_to_the_hall_loses_no_more_than_it_must(saves_folder):
    fame.record(result(10))
    fame.record(result(20))
    hall = saves_folder / fame.FILE_NAME
    hall.write_bytes(b'\xff garbage\n{"score": "high"}')
    for score in (30, 40):
        fame.record(result(score))
    assert [each.score for each in fame.best()] == [40, 30, 10]
    assert b"\xff garbage" in hall.read_bytes()
