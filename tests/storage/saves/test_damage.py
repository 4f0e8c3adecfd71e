"""Files that are not what was written."""

import codecs
import json
import os
import re
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realm.core.rng import Rng
from realm.session.session import Session
from realm.storage.saves import document, migrations
from realm.storage.saves.errors import Damaged, SaveError
from realm.storage.saves.folders import previous_copy
from realm.storage.saves.listing import list_saves
from realm.storage.saves.reading import read_saved
from soak.mutant_saves import mutate
from tests.storage.saves.kit import advance, edit, files_in, moves_in, realm_cli, saved_duel
from tests.storage.saves.samples import SAMPLES

TURN = re.compile(rb'"turn":(?=\d)')
SPOILED = {
    "it is empty": lambda data: b"",
    "it is cut short": lambda data: data[: len(data) // 2],
    "it is not text": lambda data: bytes(range(128, 256)),
    "'Café'; save it as UTF-8": lambda data: data.replace(b'"name":"', b'"name":"Caf\xe9 ', 1),
    "it is not JSON at line 1": lambda data: b"dear diary",
    "not a Realm save": lambda data: b"[1, 2]",
    "never been a format 0": lambda data: b'{"format": 0}',
    "`game` is missing": lambda data: b'{"format": 1}',
    "nested more than 64 deep": lambda data: b"[" * 100_000,
    "more than 64 deep": lambda data: b"[" * 70 + b"]" * 70,
    "far too long": lambda data: b"9" * 5000,
    "more than 64 bits": lambda data: TURN.sub(b'"turn":' + b"9" * 30, data),
    "state.turn: expected a whole number": lambda data: TURN.sub(b'"turn":0.', data),
    "there is no game 'os.system'": lambda data: data.replace(b':"horde",', b':"os.system",', 1),
    "there is no bot": lambda data: data.replace(b'"human"]', b'"eval"]'),
    "no seat is human": lambda data: data.replace(b'"human"', b'"random"'),
    "content.horde_monster": lambda data: data.replace(b'"atk":', b'"attack":'),
    "its state is impossible (it should hold that ": lambda data: data.replace(
        b'"deck":[', b'"deck":["stowaway",', 1
    ),
}


@pytest.mark.parametrize("cause", SPOILED)
def test_a_damaged_file_is_refused_with_its_cause_and_left_alone(saves_folder, cause):
    path = saved_duel()
    spoiled = SPOILED[cause](path.read_bytes())
    path.write_bytes(spoiled)
    with pytest.raises(Damaged) as refusal:
        Session.load("duel")
    assert str(path) in str(refusal.value)
    assert cause in str(refusal.value)
    assert path.read_bytes() == spoiled
    assert files_in(saves_folder) == ["duel.json", "duel.json.bak"]


def test_a_huge_file_is_refused_unread(monkeypatch):
    path = saved_duel()
    os.truncate(path, document.LARGEST + 1)
    monkeypatch.setattr(Path, "read_bytes", lambda _: pytest.fail("It was read."))
    with pytest.raises(Damaged, match="larger than 64 MiB"):
        read_saved(path)


@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_what_is_not_a_file_is_refused_without_waiting_on_it(saves_folder, make):
    saves_folder.mkdir()
    getattr(os, make, os.mkdir)(saves_folder / "odd.json")
    with pytest.raises(SaveError, match="not an ordinary file"):
        Session.load("odd")
    assert "not an ordinary file" in list_saves()[0].problem


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=2, ensure_ascii=False).encode(),
    ],
    ids=["BOM and CRLF", "UTF-16", "indented"],
)
def test_a_save_that_an_editor_rewrote_is_listed_and_loads(rewrite):
    path = saved_duel()
    state = read_saved(path).game.state
    path.write_bytes(rewrite(path.read_bytes()))
    assert list_saves()[0].summary.moves == 3
    assert read_saved(path).game.state == state


def test_the_previous_copy_is_offered_and_played_under_a_new_name(saves_folder):
    path = saved_duel("my duel")
    path.write_bytes(b"{")
    refused = realm_cli("load", "my duel", "--json")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "cut short" in refused.stderr
    assert "realm load 'my duel' --previous" in refused.stderr

    resumed = realm_cli("load", "my duel", "--previous", "--json")
    assert resumed.exit_code == 0
    assert "my duel-recovered" in resumed.stderr
    assert len(moves_in(saves_folder / "my duel-recovered.json")) == 2
    assert path.read_bytes() == b"{"


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("n", 1)])
def test_at_a_terminal_the_copy_is_one_key_away(saves_folder, monkeypatch, answer, status):
    saved_duel().write_bytes(b"")
    monkeypatch.setattr("realm.cli.load.at_terminal", lambda: True)
    assert realm_cli("load", "duel", lines=[answer]).exit_code == status
    assert (saves_folder / "duel-recovered.json").exists() == (answer == "y")


def test_a_copy_that_is_damaged_too_is_not_offered():
    path = saved_duel()
    path.write_bytes(b"")
    previous_copy(path).write_bytes(b"")
    refused = realm_cli("load", "duel")
    assert refused.exit_code == 1
    assert "previous" not in refused.stderr


def test_the_copy_of_a_save_that_is_gone_is_offered_by_name(saves_folder):
    saved_duel().unlink()
    refused = realm_cli("load", "duel")
    assert refused.exit_code == 1
    assert all(words in refused.stderr for words in ("not there", "realm load duel --previous"))
    assert realm_cli("load", "duel", "--previous").exit_code == 0
    assert len(moves_in(saves_folder / "duel-recovered.json")) == 2


def test_a_previous_copy_loads_by_its_path_even_if_the_save_is_gone():
    path = saved_duel()
    path.unlink()
    with Session.load(previous_copy(path)) as session:
        advance(session)
    assert (session.name, len(moves_in(previous_copy(path)))) == ("duel-recovered", 2)


def test_a_save_from_a_newer_version_is_refused_but_not_called_damaged():
    edit(saved_duel(), lambda save: save.update(format=document.FORMAT + 1, state="who knows"))
    refused = realm_cli("load", "duel")
    assert refused.exit_code == 1
    assert "newer version" in refused.stderr
    assert "previous" not in refused.stderr


def test_an_older_format_passes_through_each_migration(monkeypatch):
    path = saved_duel()
    edit(path, lambda save: save.update(format=1, first=save.pop("state")))
    monkeypatch.setattr(document, "FORMAT", 3)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, lambda save: {**save, "second": save["first"]})
    monkeypatch.setitem(migrations.MIGRATIONS, 2, lambda save: {**save, "state": save["second"]})
    assert len(moves_in(path)) == 3


@cache
def sample_bytes(name):
    return SAMPLES[name].read_bytes()


def loads_and_plays_or_is_refused(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "mutant.json"
        path.write_bytes(data)
        try:
            session = Session(read_saved(path))
        except SaveError as refusal:
            assert str(path) in str(refusal)
            return
    game, rng = session.game, Rng(1)
    for _ in range(30):
        session.view()
        assert bool(game.legal()) == (session.outcome() is None)
        if game.legal():
            game.apply(rng.choice(game.legal()))


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32), changes=st.integers(1, 2))
def test_a_mutated_save_plays_or_is_refused_cleanly(name, seed, changes):
    save, rng = json.loads(sample_bytes(name)), Rng(seed)
    for _ in range(changes):
        mutate(save, rng)
    loads_and_plays_or_is_refused(json.dumps(save).encode())


@given(where=st.floats(0, 1), lost=st.integers(0, 50), noise=st.binary(max_size=4))
def test_a_save_with_spoiled_bytes_plays_or_is_refused_cleanly(where, lost, noise):
    data = sample_bytes("horde")
    at = int(len(data) * where**3)
    loads_and_plays_or_is_refused(data[:at] + noise + data[at + lost :])
