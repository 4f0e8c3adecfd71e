"""What belongs to one game stays its own: its privacy, its last copy, its name and its fame."""

import errno
import io
import os
import shutil
import stat
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from realm.cli import main
from realm.session.session import Session
from realm.storage.saves import fame, store
from realm.storage.saves.errors import SaveError
from realm.storage.saves.folders import previous_copy
from realm.terminal.ending import commemorate
from tests.storage.saves.kit import advance, duel, files_in, moves_in, realm_cli, saved_duel

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and locks")


def refusing(code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    return refuse


@posix
@pytest.mark.parametrize("links", [True, False], ids=["hard links", "no hard links"])
def test_all_that_comes_of_a_private_save_is_private(tmp_path, monkeypatch, links):
    if not links:
        monkeypatch.setattr(os, "link", refusing(errno.EPERM))
    saved_duel().chmod(0o600)
    with Session.load("duel") as session:
        advance(session)
        session.checkpoint("brink")
        session.upgrade(session.game.content)
        session.save("renamed")
        session.save_to(tmp_path / "away")
        session.path.unlink()
        advance(session, 2)
    for words in ("saves copy duel twin", "saves checkpoint duel b", "load duel@brink"):
        assert realm_cli(*words.split()).exit_code == 0
    Session.load("duel", previous=True).close()
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*.json*")}
    assert len(modes) == 11
    assert modes == dict.fromkeys(modes, 0o600)


def test_a_read_only_save_is_not_changed_but_can_be_played_on_from():
    path = saved_duel()
    path.chmod(0o444)
    with Session.load("duel") as session:
        advance(session)
        assert "it is read-only" in session.save_error
        session.save("free")
        advance(session)
    assert (len(moves_in(path)), len(moves_in(session.path))) == (3, 5)


def test_a_last_copy_keeps_its_name_until_it_is_deleted():
    other, path = saved_duel("other"), saved_duel("horde")
    path.unlink()
    with duel() as session:
        for attempt in (session.autosave, session.save, lambda name: store.copy(other, name)):
            with pytest.raises(SaveError, match="last copy"):
                attempt("horde")
        with pytest.raises(SaveError, match="last copy"):
            session.save_to(path)
        session.autosave()
        assert session.name == "horde-2"
    assert len(moves_in(previous_copy(path))) == 2
    assert realm_cli("saves", "delete", "horde").exit_code == 0
    assert saved_duel("horde") == path


def test_a_save_moved_beside_another_games_last_copy_spares_it(saves_folder):
    path = saved_duel()
    last = previous_copy(path).read_bytes()
    saved_duel("other").replace(path)
    with Session.load("duel") as session:
        advance(session, 2)
    assert (saves_folder / "duel-other-1.json").read_bytes() == last


def test_a_file_put_in_the_place_of_an_open_save_is_not_overwritten():
    other = saved_duel("other")
    with duel("duel") as session:
        shutil.copy(other, session.path)
        advance(session, 2)
        assert "has changed it" in session.save_error
    assert session.path.read_bytes() == other.read_bytes()


def test_a_name_is_never_claimed_for_a_file_elsewhere(tmp_path):
    with duel("duel") as session:
        assert session.address == "duel"
        away = session.save_to(tmp_path / "duel")
        assert session.address == str(away)
        with pytest.raises(SaveError, match="already exists"):
            session.save("duel")
        session.save_to(tmp_path / "spare")
        advance(session)
        session.save("spare")
    with Session.load("spare") as loaded:
        assert loaded.moves == session.moves


@posix
def test_where_case_is_ignored_a_game_answers_to_its_name_in_any_case(saves_folder):
    with duel("duel") as session:
        # Two names for one file, as such a disk shows it.
        os.link(session.path, saves_folder / "Duel.json")
        assert session.save("Duel") == saves_folder / "duel.json"
        assert session.save("DUEL") == saves_folder / "DUEL.json"


@pytest.mark.parametrize("name", ["CONIN$", "conout$.x", "COM¹", "lpt³", "nul .x"])
def test_every_windows_device_is_refused_as_a_name(name):
    with pytest.raises(SaveError, match="device"):
        duel(name)


@posix
@pytest.mark.parametrize("code", ["ENOLCK", "EOPNOTSUPP", "ENOSYS", "EACCES"])
def test_a_mount_without_locks_still_saves_for_one_process(saves_folder, monkeypatch, code):
    monkeypatch.setattr("fcntl.flock", refusing(getattr(errno, code)))
    with duel() as session:
        session.autosave()
        advance(session)
        assert moves_in(session.path) == session.moves
        with pytest.raises(SaveError, match="open in another process"):
            Session.load("horde")
    assert files_in(saves_folder) == ["horde.json", "horde.json.bak"]


def test_delete_asks_in_letters_that_the_terminal_has(monkeypatch):
    path = saved_duel("冒険")
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    monkeypatch.setattr("realm.cli.saves.at_terminal", lambda: True)
    done = CliRunner(charset="latin-1").invoke(
        main, ["saves", "delete", "冒険"], io.BytesIO(b"y\n")
    )
    assert (done.exit_code, path.exists()) == (0, False)
    assert "??.json for good?" in done.stdout


def ending(score, outcome="lost", game="one"):
    return fame.Result(("hero",), "short", "normal", outcome, score, 20, 1, id=game)


def test_a_campaign_holds_one_place_with_its_best_ending(saves_folder):
    for result in (ending(20), ending(30), ending(10), ending(25, "won"), ending(40)):
        fame.record(result)
    fame.record(ending(5, game="two"))
    assert [(each.score, each.outcome) for each in fame.best()] == [(25, "won"), (5, "lost")]
    assert len((saves_folder / fame.FILE_NAME).read_bytes().splitlines()) == 2
    assert (fame.rank(ending(5), 10), fame.rank(ending(40), 10)) == (2, None)


def test_a_campaign_with_no_id_enters_once():
    for score in (20, 30):
        fame.record(ending(score, game=""))
    assert [each.score for each in fame.best()] == [20]


def adventure(base, name, seed=1):
    session = Session.start("adventure", base, seed)
    session.autosave(name)
    return session


def test_every_copy_of_a_game_is_the_same_campaign(base, tmp_path):
    with adventure(base, "run") as session:
        session.checkpoint("start")
        session.save("renamed")
        session.save_to(tmp_path / "away")
    store.copy(session.path, "twin")
    ids = set()
    for name in ("run", "run@start", "renamed", "twin", session.path):
        with Session.load(name) as loaded:
            ids.add(loaded.id)
    assert ids == {session.id} != {Session.start("adventure", base, 1).id}


@pytest.fixture
def tale(monkeypatch):
    """The chronicle's words, for the test to change."""
    words = ["first"]
    monkeypatch.setattr("realm.present.adventure.chronicle.chronicle", lambda _: words[-1])
    return words


def test_a_chronicle_replaces_only_what_this_game_has_just_written(base, saves_folder, tale):
    def chronicles():
        return {path.name: path.read_text() for path in saves_folder.glob("*.md")}

    with adventure(base, "run") as session:
        commemorate(session)
        tale.append("after an undo")
        commemorate(session)
    with Session.load("run") as session:
        commemorate(session)
    assert chronicles() == {"run.chronicle.md": "after an undo"}
    assert [entry.id for entry in fame.best()] == [session.id]
    store.delete(session.path)
    with adventure(base, "run", seed=2) as session:
        tale.append("another game")
        commemorate(session).chronicle.write_text("with my notes")
        commemorate(session)
    assert chronicles() == {
        "run.chronicle.md": "after an undo",
        "run.2.chronicle.md": "with my notes",
        "run.3.chronicle.md": "another game",
    }


@posix
def test_a_private_games_chronicle_is_private_and_a_failed_one_is_told(base, tale, monkeypatch):
    with adventure(base, "run") as session:
        session.path.chmod(0o600)
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", refusing(errno.EIO))
            assert "run.chronicle.md was not written" in commemorate(session).troubles[-1]
        path = Path(commemorate(session).chronicle)
    assert (path.name, stat.S_IMODE(path.stat().st_mode)) == ("run.chronicle.md", 0o600)
