"""Names, folders and locks."""

import sys

import pytest

from realm.session.session import Session
from realm.storage.saves.errors import SaveError
from realm.storage.saves.listing import list_saves
from tests.storage.saves.kit import advance, duel, files_in, moves_in, saved_duel

BAD_NAMES = [
    *("", " ", ".", "..", "../out", "a/b", "a\\b", "/out", "C:out", ".hidden", ".json"),
    *("nul", "COM1.x", "a\0b", "a\nb", "\x1b[2J", "a\u202eb", "\udcff", "a*", "é" * 101),
]


@pytest.mark.parametrize(
    "name", ["my game", "Éowyn's café", "冒険", "сага", "🐉", "v1.2", "[a]{0}"]
)
def test_a_name_may_be_in_any_script(saves_folder, name):
    assert saved_duel(name) == saves_folder / f"{name}.json"
    assert [save.name for save in list_saves()] == [name]
    with Session.load(name) as session:
        assert len(session.moves) == 3


def test_the_longest_name_leaves_room_for_the_files_beside_it():
    with duel("é" * 100, 2) as session:
        assert session.save_error is None


def test_an_accent_is_the_same_however_it_is_typed():
    saved_duel("caf\u00e9")
    with Session.load("cafe\u0301") as session:
        assert session.name == "caf\u00e9"


@pytest.mark.parametrize("name", BAD_NAMES, ids=ascii)
def test_a_name_cannot_leave_the_folder_or_trouble_a_terminal(tmp_path, name):
    session = duel()
    for attempt in (session.autosave, session.save, session.checkpoint):
        with pytest.raises(SaveError, match="cannot be called") as refusal:
            attempt(name)
        assert str(refusal.value).isprintable()
    assert files_in(tmp_path) == []


@pytest.mark.parametrize("name", ["nothing", "", "a\0b", "x" * 5000, "no/such.json"], ids=len)
def test_loading_what_is_not_there_leaves_nothing_behind(tmp_path, name):
    with pytest.raises(SaveError, match="There is no save"):
        Session.load(name)
    assert files_in(tmp_path) == []


def test_a_new_game_never_overwrites_a_save(saves_folder):
    path = saved_duel()
    before = path.read_bytes()
    session = duel()
    for attempt in (session.autosave, session.save):
        with pytest.raises(SaveError, match="already exists"):
            attempt("duel")
    with pytest.raises(SaveError, match="already exists"):
        session.save_to(path)
    assert path.read_bytes() == before
    assert files_in(saves_folder) == ["duel.json", "duel.json.bak"]


def test_games_with_no_name_are_given_fresh_ones():
    with duel() as first, duel() as second:
        first.autosave()
        second.autosave()
        assert (first.name, second.name) == ("horde", "horde-2")


def test_saving_under_a_new_name_leaves_the_old_save_and_frees_it(saves_folder):
    with duel("old", 1) as session:
        assert session.save("old") == saves_folder / "old.json"
        session.save("new")
        advance(session)
        with Session.load("old") as old:
            assert len(old.moves) == 1
    assert len(moves_in(saves_folder / "new.json")) == 2


def test_an_open_save_is_refused_until_it_is_closed():
    with duel("duel") as session, pytest.raises(SaveError, match="open in another process"):
        Session.load(session.path)
    with Session.load("duel") as again:
        assert again.view() == session.view()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_to_a_save_shares_its_lock_and_stays_a_link(tmp_path):
    path, link = saved_duel(), tmp_path / "link.json"
    link.symlink_to(path)
    with Session.load(link) as session:
        advance(session)
        with pytest.raises(SaveError, match="open in another process"):
            Session.load("duel")
    assert link.is_symlink()
    assert len(moves_in(path)) == 4


def test_without_the_variable_both_usual_folders_are_searched(tmp_path, monkeypatch):
    monkeypatch.delenv("REALM_SAVES")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    assert saved_duel("far") == tmp_path / "data" / "saves" / "far.json"
    (tmp_path / "saves").mkdir()
    assert saved_duel("near") == tmp_path / "saves" / "near.json"
    assert [save.name for save in list_saves()] == ["near", "far"]
    with Session.load("far") as session:
        assert session.path.parent == tmp_path / "data" / "saves"
    with pytest.raises(SaveError, match="already exists"):
        duel("far")
