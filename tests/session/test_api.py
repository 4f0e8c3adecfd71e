"""The public API, and the programs in its page."""

import re
import subprocess
import sys

import pytest
from attrs import fields

import realm
from realm.core.games import game_class
from tests.docs.pages import texts
from tests.helpers import ROOT
from tests.storage.saves.kit import moves_in, tavern

PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
SCRIPT, BOT = texts("docs/api.md", "python")


def test_the_script_on_the_page_plays_saves_loads_and_simulates(saves_folder, capsys):
    exec(SCRIPT, {})
    assert len(moves_in(saves_folder / "scripted.json")) == 1
    *_, loaded, simulated = capsys.readouterr().out.splitlines()
    assert loaded.startswith("1 [")
    assert re.fullmatch(r"\d+ of 20", simulated)


def test_the_bot_on_the_page_finishes_a_campaign(capsys):
    exec(BOT, {})
    assert re.fullmatch(r"(won|lost) on day \d+\n", capsys.readouterr().out)


@pytest.mark.parametrize("name", realm.__all__)
def test_every_public_name_exists_and_is_on_the_page(name):
    assert getattr(realm, name)
    assert f"`{name}" in PAGE


@pytest.mark.parametrize("game", realm.GAMES)
def test_every_option_is_on_the_page(game):
    (row,) = re.findall(rf"^\| `{game}` \|.*", PAGE, re.MULTILINE)
    assert all(f"`{field.name}`" in row for field in fields(game_class(game).options_class))


def test_importing_the_package_imports_nothing_else_of_it():
    code = "import realm, sys; print([name for name in sys.modules if name.startswith('realm')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['realm']\n"


def test_options_are_keywords_and_a_wrong_one_is_named():
    assert len(realm.start("atlantis", tavern(), seed=1, players=3).seats) == 3
    with pytest.raises(realm.RealmError, match="did you mean `players`"):
        realm.start("atlantis", tavern(), seed=1, player=3)
    with pytest.raises(realm.Refused):
        realm.start("atlantis", tavern(), seed=1, players=9)
