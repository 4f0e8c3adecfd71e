"""The shipped packs come from the cache only when that gives just what reading them would."""

import errno
import os
import pickle
import subprocess
import sys

import pytest
from attrs import evolve

from realm.adventure.encounters.dealer import deck_copies
from realm.adventure.game import FACTS
from realm.model.content import KINDS
from realm.sim import playout
from realm.storage.packs import cache, content_from_data, content_to_data, load_packs
from realm.storage.packs.data import content_lines, restored
from realm.storage.packs.loading import read_packs
from tests.helpers import ROOT
from tests.storage.packs.kit import FEN, fen_copy


@pytest.mark.parametrize("pack", ["base", FEN], ids=["base", "fen"])
def test_content_comes_back_whole_from_its_data(pack):
    content = read_packs([pack]).playable()
    data = content_to_data(content)
    assert repr(restored(content_lines(content))) == f"Cached{content!r}"
    assert repr(content_from_data(data)) == repr(content_from_data(data, False)) == repr(content)


def test_each_field_of_a_cached_entry_is_what_was_read_even_in_a_worker():
    content = read_packs(["base"]).playable()
    lines = content_lines(content)
    for again in (restored(lines), pickle.loads(pickle.dumps(evolve(restored(lines))))):
        assert [again.table(kind) for kind in KINDS] == [content.table(kind) for kind in KINDS]


def test_a_cached_table_is_restored_only_when_it_is_asked_for():
    lines = content_lines(read_packs([FEN]).playable())
    content = restored(lines.replace(b'"region":{', b'"region":?'))
    assert content.monster["newt"].hp == 2 and content.monster is content.monster
    assert content_lines(pickle.loads(pickle.dumps(restored(lines)))) == lines
    with pytest.raises(ValueError, match="Expecting value"):
        content.table("region")


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """The fen as a shipped pack with a cache of its own, and a way to load it."""
    pack, reads = fen_copy(tmp_path / "content"), []
    monkeypatch.setattr(cache, "SHIPPED", pack.parent)
    monkeypatch.setenv("REALM_CACHE", str(tmp_path / "cache"))

    def read():
        reads.append(1)
        return read_packs([pack]).playable()

    return pack, lambda name="fen": (cache.cached([name], read).monster["newt"].hp, len(reads))


def test_the_packs_are_read_again_only_after_a_change(shelf):
    pack, load = shelf
    assert [load(), load()] == [(2, 1), (2, 1)]
    file = pack / "encounters.toml"
    then = file.stat().st_mtime_ns
    file.write_text(file.read_text().replace("hp = 2", "hp = 7"))
    os.utime(file, ns=(then, then + 10**9))
    assert [load(), load()] == [(7, 2), (7, 2)]
    (pack / "more.toml").touch()
    assert load() == (7, 3)


def test_the_cache_keeps_the_facts_that_reading_gives(tmp_path, monkeypatch):
    monkeypatch.setenv("REALM_CACHE", str(tmp_path))
    read, again = load_packs(["base"]), load_packs(["base"])
    assert [fact(again) for fact in FACTS] == [fact(read) for fact in FACTS]
    assert list(deck_copies(again)) == list(deck_copies(read)) != []
    assert not vars(again).keys() & KINDS


def test_a_pack_named_by_its_folder_is_always_read(shelf):
    pack, load = shelf
    assert [load(str(pack)), load(pack)] == [(2, 1), (2, 2)]
    assert not cache.cache_folder().exists()


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda raw: raw[:-9], lambda raw: raw.replace(b'"hp":2', b'"hp":9')],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_cache_is_replaced(shelf, damage):
    _, load = shelf
    load()
    (file,) = cache.cache_folder().iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [load(), load()] == [(2, 2), (2, 2)]


def test_a_cache_that_cannot_be_written_is_done_without(shelf):
    _, load = shelf
    cache.cache_folder().touch()
    assert [load(), load()] == [(2, 1), (2, 2)]


def test_cached_packs_need_no_decoder_parser_or_converter(tmp_path, monkeypatch):
    monkeypatch.setenv("REALM_CACHE", str(tmp_path))
    script = (
        "import sys; from realm.storage.packs import load_packs; load_packs([])\n"
        "print(*(each in sys.modules for each in ('charset_normalizer', 'tomli', 'cattrs')))"
    )
    command = [sys.executable, "-c", script]
    said = [subprocess.check_output(command, cwd=ROOT, text=True).split() for _ in range(2)]
    assert said == [["True"] * 3, ["False"] * 3]


def test_the_cache_lies_outside_the_installed_package(monkeypatch):
    monkeypatch.delenv("REALM_CACHE")
    assert not cache.cache_folder().is_relative_to(ROOT / "realm")


def test_a_write_that_fails_leaves_the_old_cache_whole(shelf, monkeypatch):
    pack, load = shelf
    load()
    (file,) = cache.cache_folder().iterdir()
    before = file.read_bytes()
    (pack / "more.toml").touch()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert load() == (2, 2)
    assert [each.read_bytes() for each in cache.cache_folder().iterdir()] == [before]


def test_cached_content_goes_to_a_worker_unrestored_and_a_changed_copy_goes_whole():
    content = cache.unpacked(cache.packed(load_packs(["tavern"])))
    sent = playout.unpacked(playout.packed(content))
    assert "lanes_card" not in vars(content) and sent.lanes_card == content.lanes_card
    assert playout.unpacked(playout.packed(evolve(content, lanes_card={}))).lanes_card == {}
