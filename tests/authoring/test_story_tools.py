"""`play --scene`, story tests, `graph` and `prose`, on the example in the docs."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from realm.storage.packs import load_packs
from realm.storage.saves import fame
from tests.authoring.kit import data, flat, realm
from tests.docs.pages import example
from tests.helpers import ROOT, write_pack

PAGE = (ROOT / "docs" / "world" / "stories.md").read_text("utf-8")
MILL = example("docs/world/stories.md")
PLAY = "play --pack mill --seed 1 --scene"


def mill(text=MILL):
    write_pack(Path("mill"), text, ["fen"], "mill")


@pytest.fixture(autouse=True)
def _pack(desk, monkeypatch):
    monkeypatch.setenv("REALM_SAVES", str(desk / "saves"))
    mill()


def test_the_pages_commands_run():
    commands = re.findall(r"`realm ([^`]*mill[^`]*)`", PAGE)
    assert len(commands) > 5
    for command in commands:
        realm(command)
    assert data("check mill")["problems"] == []


def test_a_game_starts_at_a_scene_with_what_was_chosen():
    assert data(f"{PLAY} miller")["legal"] == ["choose settle"]
    start = data(f"{PLAY} miller --count debt=3")
    assert start["legal"] == ["choose settle", "choose marry"]
    assert start["view"]["counters"] == {"eels": 0, "debt": 3}
    assert data(f"{PLAY} miller --count debt=3 --given 'gold -99'")["legal"] == ["choose marry"]
    assert "sleeve" in realm(f"{PLAY} miller --mark floury").stdout
    assert "sleeve" not in realm(f"{PLAY} miller").stdout


def test_it_is_never_ranked_even_after_loading():
    realm(f"{PLAY} miller --count debt=3 --save trial")
    assert "you won" in realm("load trial", lines=["choose marry"]).stdout
    assert fame.best() == []


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--scene miler", "miller"),
        ("--scene miller --mark flory", "floury"),
        ("--scene miller --count debt=4", "stops at 3"),
        ("--scene miller --count debt", "debt=2"),
        ("--scene miller --chose sack.kep", "sack.keep"),
        ("--scene miller --item moon", "moon"),
        ("--scene miller --given 'pierce 1'", "means nothing here"),
        ("--mark floury", "needs --scene"),
    ],
)
def test_a_wrong_flag_is_named(flags, words):
    assert words in flat(realm(f"play --pack mill {flags}", 2).stderr)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('then = ["count debt = 1"]', "`count debt` is 0"),
        ('open = ["marry"]', "`marry` is not open"),
        ('closed = ["settle"]', "`settle` is not closed"),
        ('closed = ["mary"]', "did you mean `marry`"),
        ('ending = "mill"', "no ending is reached"),
        ('moves = ["choose marry"]\nending = "mill"', "cannot be played"),
        ('moves = ["save oops"]\nending = "mill"', "cannot be played"),
        ('past = ["night"]\nending = "mill"', "only a plain `seen` or `chose`"),
    ],
)
def test_a_failing_test_is_an_error_at_its_line_and_the_pack_still_plays(line, words, desk):
    mill(f'{MILL}\n[test.wrong]\nscene = "miller"\n{line}\n')
    (problem,) = data("check mill", 1)["problems"]
    assert words in problem["message"]
    written = Path(problem["file"]).read_text("utf-8").split("\n")
    assert written[problem["line"] - 1] == line.split("\n")[0]
    assert load_packs(["mill"]).test == {}
    assert not (desk / "saves").exists()


def test_a_required_packs_tests_are_left_alone():
    write_pack(Path("more"), "[counter.debt]\nchange = true\nstart = 3\nleast = 3\n", ["mill"])
    assert data("check more")["ok"]
    assert not data("check mill more", 1)["ok"]


def test_the_graph_tells_who_sets_and_who_tests():
    told = realm("graph --pack mill").stdout
    assert "choose keep: count debt 3, mark floury, later miller 1" in told
    assert "mark floury\n  set by scene.sack.keep\n  tested by scene.miller\n" in told
    links = {(e["source"], e["how"], e["target"]) for e in data("graph --pack mill")["links"]}
    assert ("scene.miller", "leads", "ending.mill") in links


def test_the_prose_is_all_there_and_counted():
    found = data("prose --pack mill")
    entries = {each["entry"]: each for file in found["files"] for each in file["entries"]}
    assert list(entries) == ["counter.debt", "scene.sack", "scene.miller", "ending.mill"]
    assert "He studies your sleeve." in entries["scene.miller"]["texts"].values()
    assert [each["words"] for each in entries.values()] == [4, 17, 17, 6]
    assert found["words"] == 44


def test_text_stays_text_in_both_files():
    hostile = "<script>a & b</script>"
    mill(MILL.replace('"The Miller"', json.dumps(hostile)).replace("It is flour", hostile))
    realm("graph --pack mill -o story.svg")
    realm("prose --pack mill -o story.html")
    assert hostile in [each.text for each in ElementTree.parse("story.svg").iter()]
    page = Path("story.html").read_text("utf-8")
    assert "<script" not in page
    assert page.count("&lt;script&gt;a &amp; b") == 2


@pytest.mark.parametrize("command", ["graph -o notes.svg", "prose -o notes.html"])
def test_only_its_own_file_is_replaced(command):
    file = Path(command.split()[-1])
    realm(f"{command} --pack mill")
    realm(f"{command} --pack mill")
    file.write_text("Mine.", "utf-8")
    realm(f"{command} --pack mill", 1)
    assert file.read_text("utf-8") == "Mine."
