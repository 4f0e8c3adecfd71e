"""A session is handed its store, and needs no file."""

import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from realm.session.session import Session
from realm.storage.saves.errors import SaveError
from realm.storage.saves.protocol import Opened
from realm.storage.saves.reading import decode
from tests.helpers import ROOT
from tests.storage.saves.kit import advance, duel
from tests.storage.saves.samples import SAMPLES


class MemorySlot:
    def __init__(self, store, name):
        self.store, self.address, self.path = store, name, Path(f"{name}.json")

    def is_called(self, name):
        return name == self.address

    def write(self, data):
        if self.store.full:
            raise SaveError("The store is full.")
        self.store.saves[self.address] = data

    def delete(self):
        del self.store.saves[self.address]

    def close(self):
        pass


class MemoryStore:
    def __init__(self):
        self.saves, self.full = {}, False

    def open(self, name, previous):
        slot = MemorySlot(self, name)
        return Opened(decode(self.saves[name], slot.path), slot)

    def create(self, name, like):
        if name in self.saves:
            raise SaveError(f"{name} is taken.")
        return MemorySlot(self, name)

    def claim(self, stem, like):
        names = (f"{stem}-{number}" for number in count(1))
        return MemorySlot(self, next(name for name in names if name not in self.saves))


def test_a_game_is_saved_loaded_undone_and_kept_in_memory(saves_folder):
    store = MemoryStore()
    with duel("duel", 2, store=store) as first:
        first.checkpoint("brink")
        view = first.view()
        advance(first)
    with Session.load("duel", store=store) as session:
        assert (session.name, session.view()) == ("duel", first.view())
        session.undo()
        assert session.view() == view
        with pytest.raises(SaveError, match="taken"):
            session.save("duel@brink")
        session.upgrade(session.game.content)
    kept = store.saves["duel@brink"]
    with Session.load("duel@brink", store=store) as session:
        advance(session)
    assert store.saves["duel@brink"] == kept
    assert set(store.saves) == {"duel", "duel@brink", "duel@before-upgrade-1", "duel-brink-1"}
    assert not saves_folder.exists()


def test_a_store_that_fails_is_reported_and_tried_again():
    store = MemoryStore()
    session = duel("duel", store=store, ironman=True)
    store.full = True
    advance(session)
    assert "The store is full." in session.save_error
    store.full = False
    session.save("moved")
    assert (session.save_error, list(store.saves)) == (None, ["moved"])
    assert Session.load("moved", store=store).moves == session.moves


SCRIPT = """
import importlib, pkgutil, sys
from pathlib import Path
from types import SimpleNamespace

for package in map(importlib.import_module, ("realm.present", "realm.session")):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)

from realm.session.session import Session
from realm.storage.saves.protocol import Opened
from realm.storage.saves.reading import decode

written = []
slot = SimpleNamespace(path=Path("old"), write=written.append, close=list)
saved = decode(sys.stdin.buffer.read(), slot.path)
session = Session.load("old", store=SimpleNamespace(open=lambda *_: Opened(saved, slot)))
session.play(session.legal()[0])
print(len(written), *sys.modules)
"""


def test_the_pages_and_the_session_import_none_of_the_file_store():
    data, command = SAMPLES["loot"].read_bytes(), [sys.executable, "-c", SCRIPT]
    written, *modules = subprocess.check_output(command, input=data, cwd=ROOT).decode().split()
    names = ("fame", "files", "folders", "listing", "locks", "store")
    file_store = {"filelock", "realm.storage.disk", *(f"realm.storage.saves.{n}" for n in names)}
    assert (written, file_store.intersection(modules)) == ("1", set())
