"""A kind that is added to a copy of the program, in two files, reaches every tool."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.authoring.kit import flat
from tests.authoring.printing.reading import read, squeezed
from tests.helpers import ROOT, write_pack

CLASS = '''
@frozen(kw_only=True, repr=False)
class Echo(Dealt):
    """A voice that answers."""

    do: Annotated[WorldEffects, "What the answer brings."]
    wakes: Annotated[tuple[MonsterId, ...], "Who else hears it."] = ()

    @error
    def _answers(self, _: Packs) -> Flaws:
        if not self.do:
            yield Flaw(("do",), "the echo is silent")


class EncounterKinds:
'''
LINE = "    echo: dict[str, Echo]\n"
WORDS = """
from realm.model.encounters import Echo


class EchoWords(DealtWords[Echo]):
    plural, synonyms = "echoes", ("echo",)
    topic = "An echo is never heard in {t.name}."

    def body(self, card: Echo) -> list[str]:
        return ["echo", *labelled(self.content, "Answer", card.do)]
"""
GOOD = """
[echo.far-cry]
name = "Far Cry"
danger = 2
do = ["gold 3"]
wakes = ["sleeper"]

[monster.sleeper]
extends = "pike"
copies = 0
"""
BAD = """
[echo.mute]
name = "Mute"
danger = 1
do = []

[echo.lost]
extends = "far-cry"
copies = 0

[echo.urban]
extends = "far-cry"
if = ["in_town"]

[echo.pike]
extends = "far-cry"
"""
# The commands share one process, since starting it takes longer than they do.
RUNNER = """
import json, shlex, sys
from click.testing import CliRunner
from realm.cli import main

runs = json.load(sys.stdin)
print(json.dumps([CliRunner().invoke(main, shlex.split(a), b).output for a, b in runs.values()]))
"""
RUNS = {
    "good": ("check fen good", ""),
    "bad": ("check fen good bad", ""),
    "schema": ("schema", ""),
    "reference": ("schema --markdown", ""),
    "show": ("show far-cry --pack fen --pack good", ""),
    "cards": ("cards --pack fen --pack good --kind echo -o echo.pdf", ""),
    "help": ("play --pack fen --pack good --seed 1", "help echoes\nhelp far cry\nhelp ecoes\n"),
}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    folder = tmp_path_factory.mktemp("program")
    for part in ("realm", "content", "tests/storage/packs/fen"):
        shutil.copytree(ROOT / part, folder / part.rpartition("/")[2])
    model, words = (folder / "realm" / each / "encounters.py" for each in ("model", "prose/kinds"))
    source = model.read_text("utf-8").replace("\nclass EncounterKinds:\n", CLASS)
    model.write_text(source + LINE, "utf-8")
    words.write_text(words.read_text("utf-8") + WORDS, "utf-8")
    write_pack(folder / "good", GOOD, ["fen"], "good")
    write_pack(folder / "bad", BAD, ["good"], "bad")
    variables = {**os.environ, "PYTHONPATH": str(folder), "REALM_SAVES": str(folder / "saves")}
    output = subprocess.check_output(
        [sys.executable, "-c", RUNNER], input=json.dumps(RUNS).encode(), cwd=folder, env=variables
    )
    return {"folder": folder, **dict(zip(RUNS, map(flat, json.loads(output)), strict=True))}


def test_check_counts_it_and_knows_what_it_brings(said):
    assert "echo 1," in said["good"]
    assert said["good"].endswith("0 errors, 0 warnings.")


@pytest.mark.parametrize(
    "words",
    [
        "the echo is silent",
        "nothing brings this echo into a game",
        "`in_town` never holds: nothing is dealt in Town",
        "`pike` is the id of both the monster and the echo",
    ],
)
def test_it_has_its_own_checks_and_those_of_every_dealt_card(said, words):
    assert words in said["bad"]


def test_the_schema_the_reference_and_show_have_it(said):
    entry = json.loads(said["schema"])["properties"]["echo"]["additionalProperties"]
    assert entry["properties"]["wakes"]["description"] == "Who else hears it."
    assert "[echo](#echo)" in said["reference"]
    assert "## echo A voice that answers." in said["reference"]
    assert 'do = ["gold 3"] # good/cards.toml' in said["show"]


def test_it_is_printed_with_the_default_face(said):
    page, back = read((said["folder"] / "echo.pdf").read_bytes())
    for words in ("Far Cry", "Danger", "Answer: gain 3 gold.", "Echo 1", "Echoes, page 1"):
        assert squeezed([words]) in squeezed([*page.texts, page.caption])
    assert squeezed(back.texts) == "Encounters"


def test_help_has_its_topic_its_list_and_its_cards(said):
    assert "An echo is never heard in" in said["help"]
    assert "All echoes: Far Cry." in said["help"]
    assert "Danger 2, echo. Answer: gain 3 gold." in said["help"]
    assert re.search("did you mean.{0,9}echoes", said["help"], re.IGNORECASE)
