"""What the examples in the authors' pages come to. `tests/docs/` runs them all."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from realm.storage.packs import load_packs
from tests.authoring.kit import data, flat, realm
from tests.docs.pages import code_spans, examples, texts
from tests.helpers import ROOT
from tests.storage.packs.kit import played

TUTORIAL, SIMULATION = "docs/packs.md", "docs/simulation.md"
DERELICT = ROOT / "docs" / "examples" / "derelict"


def write_the_tutorials_packs():
    for example in examples(TUTORIAL):
        if example.head.startswith(("saltmarsh/", "winter/")):
            Path(example.head).parent.mkdir(exist_ok=True)
            Path(example.head).write_text(example.text, "utf-8")


def test_the_tutorial_ends_in_clean_packs_that_play():
    write_the_tutorials_packs()
    for pack in ("saltmarsh", "winter"):
        assert data(f"check {pack}")["problems"] == []
        assert played(load_packs([pack]), bot="greedy")[0].outcome(0)


def test_the_tutorials_commands_run():
    write_the_tutorials_packs()
    spans = code_spans(TUTORIAL)
    commands = [span[6:] for span in spans if re.match("realm .*(saltmarsh|winter)", span)]
    assert len(commands) > 5
    for command in commands:
        realm(re.sub(r"--games \d+", "--games 2 --jobs 1", command))


def test_the_tutorials_error_is_the_real_one():
    write_the_tutorials_packs()
    cards = Path("saltmarsh/cards.toml")
    cards.write_text(cards.read_text("utf-8").replace("damage = 2\nhp", "damge = 2\nhp"), "utf-8")
    said = realm("check saltmarsh", 1).stdout
    assert said.replace("\\", "/") == texts(TUTORIAL, "text")[0]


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


def test_the_program_of_the_simulation_page_runs():
    (program,) = texts(SIMULATION, "python")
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
    assert data(command).keys() <= {*code_spans(SIMULATION)}
