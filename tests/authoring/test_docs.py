"""The examples in the docs.

A TOML example opens with a comment: the path of its file in a pack, or the command that reads it.
One without is an addition to `base`.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from realm.storage.packs import load_packs
from tests.authoring.kit import data, flat, realm
from tests.helpers import ROOT, write_pack
from tests.storage.packs.kit import played

DOCS = ROOT / "docs"
TUTORIAL = (DOCS / "packs.md").read_text("utf-8")
DERELICT = DOCS / "examples" / "derelict"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


PAGES = {page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *DOCS.glob("*.md"))}


def follow(page):
    """Write the page's files in turn, and yield the command that tries each."""
    for number, block in enumerate(blocks(page, "toml")):
        head = block.partition("\n")[0]
        if head.startswith("# realm "):
            Path(re.findall(r"\S+\.toml", head)[0]).write_text(block, "utf-8")
            yield head.removeprefix("# realm ")
        elif re.fullmatch(r"# \S+/\S+\.toml", head):
            path = Path(head[2:])
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, "utf-8")
            yield f"check {path.parts[0]}"
        else:
            yield f"check {write_pack(Path(f'example{number}'), block, ['base'])}"


# `test_road.py` follows the quick start.
EXAMPLES = sorted(name for name in PAGES.keys() - {"authoring.md"} if blocks(PAGES[name], "toml"))


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_toml_example_loads(name):
    for command in follow(PAGES[name]):
        realm(command)


def test_the_tutorial_ends_in_clean_packs_that_play():
    list(follow(TUTORIAL))
    for pack in ("saltmarsh", "winter"):
        assert data(f"check {pack}")["problems"] == []
        assert played(load_packs([pack]), bot="greedy")[0].outcome(0)


def test_the_tutorials_commands_run():
    list(follow(TUTORIAL))
    commands = re.findall(r"`realm ([^`]*(?:saltmarsh|winter)[^`]*)`", TUTORIAL)
    assert len(commands) > 5
    for command in commands:
        realm(re.sub(r"--games \d+", "--games 2 --jobs 1", command))


def test_the_tutorials_error_is_the_real_one():
    list(follow(TUTORIAL))
    cards = Path("saltmarsh/cards.toml")
    cards.write_text(cards.read_text("utf-8").replace("damage = 2\nhp", "damge = 2\nhp"), "utf-8")
    said = realm("check saltmarsh", 1).stdout
    assert said.replace("\\", "/") == blocks(TUTORIAL, "text")[0]


def test_a_pack_of_another_genre_is_clean_and_can_be_won():
    assert data(f"check '{DERELICT}'")["problems"] == []
    content = load_packs([DERELICT])
    assert [pack.id for pack in content.packs] == ["core", "derelict"]
    game, events = played(content, bot="expert")
    assert game.outcome(0) == "won"
    assert "purser" in [event.who for event in events if event.type == "killed"]


def test_a_pack_of_another_genre_speaks_in_its_own_words():
    said = flat(realm(f"play --pack '{DERELICT}' --seed 1", lines=["look", "market"]).stdout)
    assert "The Tug" in said and "Patch Kit" in said
    assert "Town" not in said


def test_the_commands_of_the_simulation_page_run():
    write_pack(Path("harder"), "[settings.town]\nhealer = 9", ["base"])
    commands = "".join(blocks(PAGES["simulation.md"], "sh")).replace("realm ", "").splitlines()
    assert len(commands) > 3
    for command in commands:
        assert realm(re.sub(r"--games \d+", "--games 2 --jobs 1 --move-limit 9", command)).stdout


def test_the_program_of_the_simulation_page_runs():
    (program,) = blocks(PAGES["simulation.md"], "python")
    Path("program.py").write_text(program, "utf-8")
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    assert b"'games': 200" in subprocess.check_output([sys.executable, "program.py"], env=variables)


@pytest.mark.parametrize(
    "command",
    [
        "odds fight --pack fen --hero wader --foe newt",
        "simulate --pack fen --games 1 --bot random --against fen",
        "simulate lanes --games 1 --bot random",
    ],
)
def test_every_field_of_the_json_is_on_the_simulation_page(command):
    assert [key for key in data(command) if f"`{key}`" not in PAGES["simulation.md"]] == []
