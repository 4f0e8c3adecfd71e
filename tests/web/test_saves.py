"""Nothing is lost, and no move is repeated."""

import errno
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from realm.core.errors import RealmError
from tests.helpers import run_realm
from tests.web.kit import ADVENTURE, SOLDIER, Server, commands, opening, saved_moves, words


def fill_disk(patch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    patch.setattr(os, "write", full)


def test_a_request_that_is_sent_twice_is_played_once(playing, saves_folder):
    request = {"line": "rest", "number": playing.reply["number"]}
    first, second = playing.ask(request), playing.ask(request)
    assert saved_moves(saves_folder) == ["rest"]
    assert (first["stale"], second["stale"]) == (False, True)
    assert (second["number"], second["page"]) == (first["number"], first["page"])


def test_a_reload_shows_the_same_page_and_news_and_replays_no_event(playing):
    reply = playing.click(next(each for each in commands(playing.reply) if each[:3] == "go "))
    assert reply["events"] and reply["news"]
    assert playing.ask({}) == reply | {"events": []}


def test_the_menu_releases_the_save_and_continues_it(playing, saves_folder):
    page = playing.click("rest")["page"]
    playing.click("quit")
    assert run_realm("load", "tale", "--json").returncode == 0
    assert playing.click("continue")["page"] == page
    assert saved_moves(saves_folder) == ["rest"]


def test_a_checkpoint_is_kept_and_loaded_under_a_new_name(playing, saves_folder):
    assert "checkpoint" in [prompt["command"] for prompt in playing.reply["prompts"]]
    assert "Load in the menu, then tale@dawn" in words(playing.type("checkpoint dawn")["remark"])
    assert playing.click("rest", "quit", "load", "tale@dawn")["saved"] == "tale-dawn"
    assert saved_moves(saves_folder, "tale-dawn") == []
    assert saved_moves(saves_folder) == ["rest"]


def test_a_save_that_is_open_elsewhere_is_refused_on_the_menu(playing, visit):
    reply = visit().type("continue")
    assert reply["screen"] == "menu" and "tale" in reply["error"]


def test_a_damaged_save_is_left_alone_and_its_previous_copy_offered(playing, visit, saves_folder):
    playing.click("rest", "rest", "quit")
    (saves_folder / "tale.json").write_text("{")
    visitor = visit()
    assert "damaged" in words(visitor.click("load", "tale")["page"]["blocks"])
    assert visitor.click("recover")["saved"] == "tale-recovered"
    assert saved_moves(saves_folder, "tale-recovered") == ["rest"]
    assert (saves_folder / "tale.json").read_text() == "{"


def test_a_failed_save_is_said_until_one_succeeds(playing, saves_folder, monkeypatch):
    with monkeypatch.context() as patch:
        fill_disk(patch)
        failure = playing.click("rest")["save_error"]
        assert "No space" in failure and "export" not in failure
        assert playing.ask({})["save_error"] == playing.click("sheet")["save_error"] == failure
        assert playing.click("quit")["page"]["title"] == "The game is not saved"
        assert playing.click("stay")["screen"] == "game"
    assert playing.click("quit")["screen"] == "menu"
    assert saved_moves(saves_folder) == ["rest"]


def test_an_unsaved_game_is_left_only_on_purpose_or_with_an_error(playing, visit, monkeypatch):
    other = visit(options=SOLDIER, seed=1)
    other.click(*opening())
    with monkeypatch.context() as patch:
        fill_disk(patch)
        assert playing.click("rest", "quit", "leave")["screen"] == "menu"
        other.click("rest")
        with pytest.raises(RealmError, match="No space"):
            other.application.close()
    other.application._sitting = None


@pytest.mark.parametrize(
    "line",
    ["export {}/out.json", "map {}/out.svg", "save {}/out", "save ../out", "checkpoint ../x"],
)
def test_no_command_writes_outside_the_saves_folder(playing, tmp_path, line):
    before = sorted(tmp_path.rglob("*"))
    assert playing.type(line.format(tmp_path))["error"]
    assert sorted(tmp_path.rglob("*")) == before


def test_no_question_reads_or_writes_a_deck_file(visit, tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text("[cards]\nsecret-word = 1\n")
    visitor = visit()
    visitor.click("new", "soldier", "deck")
    error = visitor.type(str(deck))["error"]
    assert "no deck" in error and "secret-word" not in error
    visitor.click("build")
    assert visitor.type(f"save {tmp_path}/other.toml")["error"]
    assert list(tmp_path.iterdir()) == [deck]


def test_tabs_that_race_play_one_move_and_a_killed_server_loses_none(saves_folder):
    with Server(*ADVENTURE) as server:
        number = server.past_opening().ask()["number"]
        with ThreadPoolExecutor(4) as tabs:
            replies = list(tabs.map(lambda _: server.ask(line="rest", number=number), range(4)))
        assert sorted(reply["stale"] for reply in replies) == [False, True, True, True]
        assert run_realm("load", "tale").returncode == 1
    assert saved_moves(saves_folder) == ["rest"]
    with Server("--port", server.port) as restarted:
        late = json.dumps({"line": "continue", "number": 1})
        assert restarted.fetch(f"/api{server.query}", late).status == 403
        assert restarted.ask(line="continue", number=1)["page"] == replies[0]["page"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_ctrl_c_stops_the_server_quietly():
    def restore():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with Server(*ADVENTURE, preexec_fn=restore) as server:
        server.ask()
        server.process.send_signal(signal.SIGINT)
        assert (server.process.communicate(timeout=30)[1], server.process.returncode) == ("", 0)
