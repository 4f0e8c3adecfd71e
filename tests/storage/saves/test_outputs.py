"""Every file that Realm writes: whole or not at all, and over nothing but its own."""

import errno
import os
import shutil
import stat
import sys
from functools import cache
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from realm.authoring.new import new_pack
from realm.authoring.schema import pack_schema
from realm.core.errors import RealmError
from realm.storage import disk
from realm.storage.saves import fame, store
from realm.storage.saves.reading import read_saved
from tests.storage.saves.kit import duel, realm_cli, saved_duel

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")

CALLS = ("mkdir", "open", "fchmod", "write", "fsync", "link", "replace")
NOTE = disk.Kind("a note", b"note")
COMMANDS = {
    "out.json": "schema -o",
    "out.md": "schema --markdown -o",
    "out.html": "simulate gambit --games 1 --jobs 1 --bot random --report",
    "out.pdf": "cards --pack core --kind keyword --kind reference -o",
}
STRANGERS = {
    "out.json": b'{"$schema": "http://json-schema.org/draft-07/schema#", "title": "Mine"}',
    "out.md": b"# Pack reference\n\nMy own notes.",
    "out.html": b"<!DOCTYPE html><style>p {}</style>",
    "out.pdf": b"%PDF-1.4 /Creator (Writer)",
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mask = os.umask(0o022)
    yield tmp_path
    os.umask(mask)


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def save_as(method, argument):
    with duel() as session:
        getattr(session, method)(argument)


WRITES = {
    "file": lambda: disk.write_file(Path("old.txt"), b"note, anew", NOTE),
    "new file": lambda: disk.write_new(Path("new.txt"), b"note"),
    "new pack": lambda: new_pack(Path("deep/down/pack"), on_base=False),
    "pack in an empty folder": lambda: new_pack(Path("empty"), on_base=True),
    "save": lambda: save_as("save", "new"),
    "export": lambda: save_as("save_to", "empty/new"),
    "checkpoint": lambda: save_as("checkpoint", "new"),
    "copy": lambda: store.copy(Path("saves/duel.json"), "new"),
    "hall": lambda: fame.record(fame.Result(("hero",), "long", "easy", "won", 9, 9, 9)),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_each_call_fails_in_turn_and_leaves_nothing_in_the_way(desk, monkeypatch, write):
    monkeypatch.setattr("realm.authoring.new.pack_schema", cache(pack_schema))
    save = saved_duel().read_bytes()
    refusals = 0
    for doomed in count():
        for path in desk.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for folder in ("empty", "saves"):
            Path(folder).mkdir()
        Path("saves/duel.json").write_bytes(save)
        Path("old.txt").write_bytes(b"note")
        Path("old.txt").chmod(0o664)
        before, made = everything(desk), []

        def failing(real, made=made, doomed=doomed):
            def call(*arguments, **keywords):
                made.append(real)
                if len(made) == doomed + 1:
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                return real(*arguments, **keywords)

            return call

        try:
            with monkeypatch.context() as patch:
                for name in set(CALLS) & set(dir(os)):
                    patch.setattr(os, name, failing(getattr(os, name)))
                write()
        except RealmError as error:
            refusals += 1
            assert "No space left" in str(error)
            assert any(name in str(error) for name in ("old", "new", "pack", "empty", "hall"))
            assert everything(desk) == before
            write()
        assert everything(desk) != before
        assert not list(desk.rglob(".*"))
        if len(made) <= doomed:
            break
    assert refusals >= 4


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_replaces_its_own_output_and_no_other_file(desk, monkeypatch, name):
    words, path = [*COMMANDS[name].split(), name], desk / name
    for theirs in (STRANGERS[name], saved_duel().read_bytes()):
        path.write_bytes(theirs)
        refused = realm_cli(*words)
        assert (refused.exit_code, path.read_bytes()) == (1, theirs)
        assert f"{name} was not written: it exists and is not" in refused.stderr
    path.unlink()
    assert realm_cli(*words).exit_code == 0
    ours = path.read_bytes() + b"\n"
    path.write_bytes(ours)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert f"{name} was not written: No space left" in realm_cli(*words).stderr
    assert path.read_bytes() == ours
    assert realm_cli(*words).exit_code == 0
    assert path.read_bytes() != ours


@posix
@pytest.mark.parametrize("permissions", [0o600, 0o640, 0o666])
def test_a_replaced_file_keeps_its_permissions_and_its_links(permissions):
    Path("real").write_bytes(b"note")
    Path("real").chmod(permissions)
    Path("link").symlink_to("real")
    disk.write_file(Path("link"), b"note, anew", NOTE)
    assert Path("link").is_symlink()
    assert (Path("real").read_bytes(), mode("real")) == (b"note, anew", permissions)


@posix
def test_a_link_is_no_way_round_a_refusal():
    Path("diary").write_bytes(b"Dear diary")
    Path("link").symlink_to("diary")
    Path("broken").symlink_to("nowhere")
    with pytest.raises(disk.NotWritten, match="not a note of ours"):
        disk.write_file(Path("link"), b"note", NOTE)
    with pytest.raises(disk.NotWritten, match="File exists"):
        disk.write_new(Path("broken"), b"note")
    assert (Path("diary").read_bytes(), Path("nowhere").exists()) == (b"Dear diary", False)


def test_a_read_only_file_is_left_alone():
    Path("kept").write_bytes(b"note")
    Path("kept").chmod(0o444)
    with pytest.raises(disk.NotWritten, match="kept was not written: it is read-only"):
        disk.write_file(Path("kept"), b"note, anew", NOTE)
    assert Path("kept").read_bytes() == b"note"


@pytest.mark.parametrize("name", ["a\0b", "x" * 300, "no/such"], ids=len)
def test_an_impossible_name_is_refused_in_words(desk, name):
    with pytest.raises(disk.NotWritten):
        disk.write_file(Path(name), b"note", NOTE)
    with pytest.raises(disk.NotWritten):
        disk.write_new(Path(name), b"note")
    assert everything(desk) == {}


def test_a_rename_waits_for_a_reader_to_let_go(monkeypatch):
    replace, tries = os.replace, count(1)

    def grudging(*paths):
        if next(tries) % 3:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", grudging)
    path = saved_duel(moves=2)
    assert len(read_saved(path).history.moves) == 2
    assert len(read_saved(path.with_suffix(".json.bak")).history.moves) == 1


@posix
def test_on_macos_a_write_goes_past_the_drives_cache(monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    disk.write_new(Path("new"), b"note")
    assert asked == [51]
