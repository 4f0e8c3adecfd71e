"""A write that fails, or never finishes, loses nothing."""

import errno
import os
import shutil
import sys
from itertools import count

import pytest

from realm.session.session import Session
from realm.storage.saves import protocol
from realm.storage.saves.errors import SaveError
from realm.storage.saves.folders import previous_copy
from tests.storage.saves.kit import advance, duel, files_in, moves_in, saved_duel

STEPS = ("open", "write", "fsync", "link", "replace")

unix = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix file system")


def before_each_step(patch, action):
    """Call `action(step)` before each system call that a write is made of."""

    def wrap(step, real):
        def wrapped(*arguments, **keywords):
            action(step)
            return real(*arguments, **keywords)

        return wrapped

    for step in STEPS:
        patch.setattr(os, step, wrap(step, getattr(os, step)))


def refuse(code):
    raise OSError(code, os.strerror(code))


def without_links(step):
    if step == "link":
        refuse(errno.EPERM)


def read_only(step):
    refuse(errno.EROFS)


@pytest.mark.parametrize("links", [True, False], ids=["hard links", "no hard links"])
@pytest.mark.parametrize("for_good", [False, True], ids=["once", "from then on"])
def test_each_write_sync_and_rename_fails_in_turn(saves_folder, monkeypatch, links, for_good):
    failed = set()
    for doomed in count():
        with duel("duel", 2) as session, monkeypatch.context() as patch:
            steps = []

            def fail(step, steps=steps, doomed=doomed):
                steps.append(step)
                if len(steps) == doomed + 1 or (for_good and len(steps) > doomed):
                    failed.add(step)
                    refuse(errno.ENOSPC)
                if not links:
                    without_links(step)

            before_each_step(patch, fail)
            advance(session)
            patch.undo()

            kept = moves_in(session.path)
            if session.save_error:
                assert "No space left" in session.save_error
                # Once the new file is in place, only the folder's sync is left to fail.
                assert kept == session.moves[: 3 if "replace" in steps[:doomed] else 2]
            else:
                assert kept == session.moves
            assert len(moves_in(previous_copy(session.path))) < len(kept)
            assert files_in(saves_folder) == [".duel.json.lock", "duel.json", "duel.json.bak"]

            advance(session)
            assert session.save_error is None
            assert moves_in(session.path) == session.moves
        shutil.rmtree(saves_folder)
        if len(steps) <= doomed:
            break
    assert failed == set(STEPS)


def test_a_crash_before_any_step_leaves_a_save_that_loads(saves_folder, tmp_path, monkeypatch):
    crashes = []
    with duel("duel", 2) as session, monkeypatch.context() as patch:
        before_each_step(
            patch,
            lambda _: crashes.append({p.name: p.read_bytes() for p in saves_folder.iterdir()}),
        )
        advance(session)
    reached = []
    for number, files in enumerate(crashes):
        folder = tmp_path / f"crash-{number}"
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        with Session.load(folder / "duel.json") as loaded:
            reached.append(len(loaded.moves))
        assert files_in(folder) == ["duel.json", "duel.json.bak"]
    assert reached == sorted(reached)
    assert set(reached) == {2, 3}


def test_a_disk_that_takes_a_little_at_a_time_gets_it_all(monkeypatch):
    write = os.write
    monkeypatch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:1000]))
    assert len(moves_in(saved_duel())) == 3


def test_a_player_whose_folder_is_read_only_plays_on_and_saves_elsewhere(tmp_path, monkeypatch):
    path = saved_duel()
    with monkeypatch.context() as patch:
        before_each_step(patch, read_only)
        session = Session.load("duel")
        advance(session)
        assert "Read-only" in session.save_error
        assert "export FILE" in session.save_error
        with pytest.raises(SaveError, match="Read-only"):
            session.save()
    with session:
        assert session.save_to(tmp_path) == tmp_path / "duel.json"
        advance(session)
        assert session.save_error is None
    assert (len(moves_in(path)), len(moves_in(tmp_path / "duel.json"))) == (3, 5)


@unix
def test_a_game_loaded_without_a_lock_never_overwrites_later_play(monkeypatch):
    path = saved_duel()
    with monkeypatch.context() as patch:
        before_each_step(patch, read_only)
        stale = Session.load("duel")
    with Session.load("duel") as other:
        advance(other, 3)
    with stale:
        for _ in range(2):
            advance(stale)
            assert "another process has changed it" in stale.save_error
    assert len(moves_in(path)) == 6


def test_a_new_game_is_played_even_if_its_folder_cannot_be_made(saves_folder):
    saves_folder.write_text("in the way")
    with duel("duel", 1) as session:
        assert "Could not write" in session.save_error
        saves_folder.unlink()
        advance(session)
        assert moves_in(session.path) == session.moves


@unix
def test_a_folder_deleted_in_play_comes_back(saves_folder):
    with duel("duel", 1) as session:
        shutil.rmtree(saves_folder)
        advance(session)
        assert moves_in(session.path) == session.moves
        with pytest.raises(SaveError, match="open in another process"):
            Session.load("duel")


def test_a_save_too_large_to_load_is_not_written(monkeypatch):
    with duel("duel", 1) as session:
        monkeypatch.setattr(protocol, "LARGEST", 1000)
        advance(session)
        assert "the limit for a save" in session.save_error
        assert len(moves_in(session.path)) == 1


def test_a_failed_save_as_goes_on_in_the_old_file(saves_folder, monkeypatch):
    with duel("duel", ironman=True) as session:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", lambda _: refuse(errno.EIO))
            with pytest.raises(SaveError):
                session.save("other")
        advance(session)
    assert files_in(saves_folder) == ["duel.json", "duel.json.bak"]
    assert moves_in(session.path) == session.moves


@pytest.mark.parametrize("interrupted", STEPS)
def test_ctrl_c_during_an_autosave_still_saves_the_move(saves_folder, monkeypatch, interrupted):
    waiting = {interrupted}

    def interrupt(step):
        if step in waiting:
            waiting.clear()
            raise KeyboardInterrupt

    with duel("duel", 2) as session, monkeypatch.context() as patch:
        before_each_step(patch, interrupt)
        with pytest.raises(KeyboardInterrupt):
            advance(session)
    assert len(moves_in(session.path)) == len(session.moves) == 3
    assert files_in(saves_folder) == ["duel.json", "duel.json.bak"]
