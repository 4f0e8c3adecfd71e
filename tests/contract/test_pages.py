"""What every game's pages promise."""

import json
import subprocess
import sys
import unicodedata

import pytest

from realm.core.games import GAMES, game_class
from realm.core.rng import Rng
from realm.present.page import as_data
from realm.present.playing import Playing
from realm.present.presenters import presenter_class
from realm.session.session import HUMAN, Session
from tests.contract.tables import TABLES, content, options_for, positions, spaced
from tests.helpers import ROOT

each_table = pytest.mark.parametrize("table", TABLES)


def start(table, seed=1):
    seats = [HUMAN] + ["random"] * (positions(table, 0)[0][0].seats() - 1)
    return Session.start(table.split()[0], content(), seed, options_for(table), seats)


def screen_at(table, game):
    session = start(table)
    session.game, session.opening, session.seats = game, [], (HUMAN,) * game.seats()
    return Playing(session)


def page_of(screen):
    [event] = screen.answer("page").data
    assert event["type"] == "page"
    return json.loads(json.dumps(event["page"]))


def check(page, legal):
    assert page["title"]
    assert all(block["kind"] for block in page["blocks"])
    assert all(action["label"] and action["closed"] != "" for action in page["actions"])
    commands = [action["command"] for action in page["actions"]]
    assert len(set(commands)) == len(commands)
    open_ = {action["command"] for action in page["actions"] if action["closed"] is None}
    assert open_ >= set(legal)
    assert any(action["first"] for action in page["actions"])
    for letter in set(json.dumps(page, ensure_ascii=False)):
        assert not "\u2190" <= letter <= "\u27bf", unicodedata.name(letter)
    assert "\\u001b" not in json.dumps(page)


@each_table
def test_a_game_is_played_to_its_end_from_pages_alone(table):
    session, rng = start(table), Rng(3)
    screen = Playing(session)
    for _ in range(5000):
        page = page_of(screen)
        check(page, session.legal())
        if session.outcome():
            return
        first = [a["command"] for a in page["actions"] if a["first"] and a["closed"] is None]
        command = rng.choice(first if rng.chance(70) else session.legal())
        assert screen.answer(command).error is None, command
    pytest.fail("The game did not end.")


@each_table
def test_an_open_action_is_accepted_and_a_closed_one_refused(table):
    for game, _ in spaced(table, 0, 4):
        legal = [str(move) for move in game.legal()]
        for action in page_of(screen_at(table, game.clone()))["actions"]:
            if action["command"] not in (*legal, "hint"):
                screen = screen_at(table, game.clone())
                assert bool(screen.answer(action["command"]).error) == bool(action["closed"]), (
                    action
                )
                check(page_of(screen), screen.session.legal())


@each_table
def test_a_page_depends_on_nothing_hidden_and_on_no_earlier_page(table):
    for game, _ in spaced(table, 0, 8):
        screen, redealt = (
            screen_at(table, game),
            screen_at(table, game.imagine(game.seat(), Rng(1))),
        )
        page = as_data(screen.page(whole=True))
        assert as_data(screen.page(whole=True)) == page
        assert as_data(redealt.page(whole=True)) == page


@pytest.mark.parametrize("name", GAMES)
def test_every_verb_has_its_help(name):
    assert set(presenter_class(name).verbs) == {verb.word for verb in game_class(name).verbs}


def test_pages_need_no_terminal_and_no_file_store():
    script = """
import importlib, pkgutil, sys, realm.present
for module in pkgutil.walk_packages(realm.present.__path__, "realm.present."):
    importlib.import_module(module.name)
print(*sys.modules)
"""
    loaded = set(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    )
    assert "realm.present.playing" in loaded
    assert not loaded & {"rich", "prompt_toolkit", "click", "filelock", "realm.terminal"}
