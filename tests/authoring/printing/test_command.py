"""`realm cards`."""

import errno
import json
import os
import sys

import pytest
from click.testing import CliRunner

from realm.cli import main
from tests.authoring.printing.reading import pieces, read
from tests.helpers import ROOT, run_realm, write_pack

FIRST = """
[monster.rat]
name = "Rat"
danger = 1
damage = 1
hp = 1
copies = 3
[monster.bat]
name = "Bat"
danger = 1
damage = 1
hp = 1
copies = 0
[site.belfry]
name = "Belfry"
danger = 1
guardians = ["bat", "bat"]
[item.club]
name = "Club"
class = "1B"
slot = "weapon"
damage = 2
[hero.ann]
name = "Ann"
hp = 5
equipped = ["club"]
deck = { club = 4 }
"""
SECOND = """
[monster.king]
extends = "rat"
name = "Rat King"
[item.club]
change = true
damage = 3
"""


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """Runs the command in a folder that holds the packs `first` and, requiring it, `second`."""
    write_pack(tmp_path / "first", FIRST, pack_id="first")
    write_pack(tmp_path / "second", SECOND, ["first"], "second")
    monkeypatch.chdir(tmp_path)
    return lambda words: CliRunner().invoke(main, ["cards", *words.split()])


def titles(path):
    return [card[0].text for card in pieces(read(path.read_bytes()), "cards")]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--pack second", ["Rat", "Bat", "Rat King", "Belfry", "Club"]),
        ("--pack second --own", ["Rat King", "Club"]),
        ("--pack ./second/pack.toml --own --kind Monster", ["Rat King"]),
        ("--pack first --kind site --kind gear", ["Belfry", "Club"]),
        # A club for the market, one to start with and four in the deck.
        ("--pack first --copies", ["Rat"] * 3 + ["Bat"] * 2 + ["Belfry"] + ["Club"] * 6),
    ],
)
def test_choosing_what_to_print(cards, tmp_path, flags, expected):
    result = cards(f"-o out.pdf {flags}")
    assert result.exit_code == 0, result.output
    assert f"with {len(expected)} card" in result.stdout
    assert titles(tmp_path / "out.pdf") == expected


def test_json(cards, tmp_path):
    result = cards("-o out.pdf --pack first --kind encounters --kind hero --paper Letter --json")
    assert json.loads(result.stdout) == {
        "file": "out.pdf",
        "paper": "letter",
        "counts": {"monster": 2, "site": 1, "hero": 1},
        "pages": 3,
        "cards": 3,
        "tiles": 0,
        "continued": [],
        "missing": {},
        "unjoined": {},
    }
    assert len(read((tmp_path / "out.pdf").read_bytes())) == 3


def test_the_same_bytes_each_run(tmp_path):
    for seed in "12":
        pack = ROOT / "docs" / "examples" / "derelict"
        done = run_realm("cards", "--pack", pack, "-o", tmp_path / seed, PYTHONHASHSEED=seed)
        assert done.returncode == 0, done.stderr
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_letter_that_no_font_has_is_a_warning(cards, tmp_path):
    write_pack(tmp_path / "odd", FIRST.replace("Belfry", "Belfry \U000f0001"))
    result = cards("-o out.pdf --pack odd")
    assert result.exit_code == 0
    assert "site.belfry" in result.stderr
    assert "U+F0001" in result.stderr


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("-o out.pdf --kind monstr", 2, "Did you mean monster"),
        ("-o out.pdf --pack first --kind spell", 1, "nothing to print"),
        ("-o out.pdf --pack nowhere", 1, "no such pack"),
        ("-o out.pdf --pack first --font first/pack.toml", 1, "not a TrueType font"),
        ("-o nowhere/out.pdf", 1, "no folder nowhere"),
        ("-o first", 1, "not a file"),
        ("-o first/cards.toml", 1, "not a PDF"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(cards, tmp_path, flags, status, message):
    result = cards(flags)
    assert (result.exit_code, message in result.stderr) == (status, True), result.output
    assert sorted(each.name for each in tmp_path.iterdir()) == ["first", "second"]
    assert (tmp_path / "first" / "cards.toml").read_text() == FIRST


def test_too_many_copies_are_refused(cards, tmp_path):
    heirs = "".join(f'[monster.m{n}]\nextends = "rat"\ncopies = 1000\n' for n in range(21))
    write_pack(tmp_path / "swarm", FIRST + heirs)
    result = cards("-o out.pdf --pack swarm --copies")
    assert result.exit_code == 1
    assert "leave out --copies" in result.stderr


def test_a_failed_write_keeps_the_old_file(cards, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "out.pdf").write_bytes(b"%PDF-old /Creator (Realm)")
    monkeypatch.setattr(os, "fsync", full)
    result = cards("-o out.pdf --pack first")
    assert result.exit_code == 1
    assert "out.pdf was not written: No space left" in result.stderr
    assert (tmp_path / "out.pdf").read_bytes() == b"%PDF-old /Creator (Realm)"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["first", "out.pdf", "second"]


@pytest.mark.parametrize("library", ["reportlab", "bidi", "svglib"])
def test_without_the_print_extra_it_says_how_to_install_it(cards, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    result = cards("-o out.pdf")
    assert result.exit_code == 1
    assert "-m pip install" in result.stderr and "realm-adventure[print]" in result.stderr
