"""From a typed line to a move or a command."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from realm.shell.choices import completions, numbered
from realm.shell.commands import commands_of

from realm.present.presenters import Stage
from realm.storage.saves.writing import to_json
from realm.terminal.layout import flat
from realm.terminal.pasting import load_command
from realm.terminal.text import Screen
from tests.present.kit import adventure, fight, interpreter
from tests.storage.saves.kit import duel, files_in, moves_in, realm_cli, saved_duel


def said(answer):
    assert answer.error is None
    return "\n".join(map(flat, answer.reply.lines))


@pytest.mark.parametrize("typed", ["equip cap", "  EQUIP   Cap ", "eq c", "Equi CA"])
def test_a_move_may_be_cut_short_and_typed_in_any_case(typed):
    session = adventure("scout")
    assert interpreter(session).answer(typed).meant == "equip cap"
    assert session.moves == ["equip cap"]


def test_a_number_takes_that_option():
    session = adventure("scout")
    shell = interpreter(session)
    assert "1 to 2" in shell.answer("3", ["rest", "equip cap"]).error
    assert "1 to 2" in shell.answer("0", ["rest", "equip cap"]).error
    shell.answer("2", ["rest", "equip cap"])
    assert session.moves == ["equip cap"]


@pytest.mark.parametrize("start", [lambda: adventure("scout"), lambda: fight("rat", "rat"), duel])
def test_every_option_and_every_completed_move_is_accepted(start):
    stage = Stage(start(), Screen())
    offered = completions(stage, commands_of(stage), "")
    assert [line for line in offered if line not in commands_of(stage)] == stage.session.legal()
    for number in range(len(numbered(stage))):
        assert interpreter(start()).answer(str(number + 1)).error is None


def test_completion_offers_only_what_is_legal():
    stage = Stage(adventure("scout"), Screen())
    assert completions(stage, commands_of(stage), "equip ") == ["equip cap"]
    assert completions(stage, commands_of(stage), "help und") == ["help undo"]


@pytest.mark.parametrize("typed", ["xyzzy", "explore n"])
def test_a_line_like_no_legal_move_is_pointed_to_the_first_that_is_offered(typed):
    session = adventure("scout")
    first = next(line for line in numbered(Stage(session, Screen())) if line in session.legal())
    assert f"Try {first}" in interpreter(session).answer(typed).error


def test_an_ambiguous_line_names_what_it_could_mean():
    answer = interpreter(fight("rat", "rat")).answer("attack rat")
    assert answer.candidates == ["attack rat-1 by scout", "attack rat-2 by scout"]
    assert all(move in answer.error for move in answer.candidates)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("equip maul", ["Maul", "heft 2", "Strength is 1", "equip cap"]),
        ("reest", ['"reest"', "rest"]),
        ("eqiup cap", ["equip cap"]),
        ("buy mual", ["buy maul"]),
        ("go 99z", ["99z", "Try go "]),
        ("undo", ["no move to undo"]),
        ("quit now", ["by itself"]),
        ("help mual", ["maul"]),
        ("checkpoint", ["label"]),
        ("save ../out", ["cannot be called"]),
        ("x" * 5000, ["too long"]),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_refused_line_says_why_and_changes_nothing(typed, words):
    session = adventure("scout")
    before = to_json(session.game.state)
    error = interpreter(session).answer(typed).error
    assert [word for word in words if word not in error] == []
    assert to_json(session.game.state) == before


_WORDS = (
    "go explore attack take by on rat rat-1 scout cap travel round auto help why hint undo look "
    "flee cast use wager sheet 1 1a n {0} [/x] %s ² \x1b[2J \x00 é \ud800"
)


@given(st.lists(st.lists(st.sampled_from(_WORDS.split()), max_size=4).map(" ".join), max_size=12))
def test_no_line_breaks_the_shell_and_a_refusal_changes_nothing(lines):
    for session in (adventure("scout"), fight("rat", "rat", allies=("groom",))):
        shell = interpreter(session)
        for line in lines:
            before = to_json(session.game.state)
            if shell.answer(line).error:
                assert to_json(session.game.state) == before


@pytest.mark.parametrize("start", [lambda: adventure("scout"), lambda: fight("rat"), duel])
def test_help_explains_every_command_and_every_open_move(start):
    session = start()
    stage, shell = Stage(session, Screen()), interpreter(session)
    overview = said(shell.answer("help"))
    for word in [*commands_of(stage), *(move.split()[0] for move in session.legal())]:
        assert word in overview
        assert word in said(shell.answer(f"help {word}"))
    assert session.moves == []


@pytest.mark.parametrize("command", ["look", "map", "inventory", "hand", "sheet", "moves", "hint"])
def test_looking_changes_nothing(command):
    session = adventure("scout")
    before = to_json(session.game.state)
    assert said(interpreter(session).answer(command))
    assert to_json(session.game.state) == before


@pytest.mark.parametrize("start", [lambda: fight("rat"), duel])
def test_a_game_without_a_map_answers_map_with_its_position(start):
    shell = interpreter(start())
    assert said(shell.answer("map")) == said(shell.answer("look"))


@pytest.mark.parametrize("name", ["-x", "$HOME's `pay`", "two words"])
def test_the_command_offered_for_loading_works_when_pasted(name):
    saved_duel(name)
    words = shlex.split(load_command(name, "--previous"))
    assert realm_cli(*words[words.index("load") :]).exit_code == 0


def test_undo_takes_back_a_move_but_not_a_deal():
    session = adventure("scout")
    shell = interpreter(session)
    shell.answer("equip cap")
    assert said(shell.answer("undo")) == "Took back equip cap."
    shell.answer(session.legal()[0])
    assert "revealed" in shell.answer("undo").error
    assert len(session.moves) == 1


def test_a_shorthand_plays_several_moves_and_saves_once(saves_folder):
    with fight("rat", "rat") as session:
        session.autosave("brawl")
        assert interpreter(session).answer("auto").error is None
    assert session.outcome() == "won"
    assert len(moves_in(session.path)) > 1
    assert moves_in(saves_folder / "brawl.json.bak") == []


@pytest.mark.parametrize("agreed", [False, True])
def test_a_fatal_move_is_played_only_if_it_is_confirmed(agreed):
    session, warnings = fight("ogre"), []
    shell = interpreter(session, lambda warning: warnings.append(warning) or agreed)
    shell.answer("take ogre on scout")
    assert len(warnings) == 1
    assert session.outcome() == ("lost" if agreed else None)


def test_save_checkpoint_and_export_write_where_they_say(saves_folder, tmp_path):
    with adventure("scout") as session:
        shell = interpreter(session)
        assert said(shell.answer("save Été 1")) == "Saved as Été 1."
        assert said(shell.answer("checkpoint gate")).endswith(load_command("Été 1@gate"))
        shell.answer(f"export {tmp_path / 'Far Away'}")
        shell.answer("rest")
    assert files_in(saves_folder) == ["Été 1.json", "Été 1@gate.json"]
    assert moves_in(tmp_path / "Far Away.json") == ["rest"]


def test_a_bug_in_a_command_is_an_apology_and_play_goes_on(monkeypatch):
    monkeypatch.delenv("REALM_DEBUG")
    session = adventure("scout")
    monkeypatch.setattr(session, "hint", lambda: 1 // 0)
    shell = interpreter(session)
    assert "Realm has a bug (ZeroDivisionError" in shell.answer("hint").error
    assert shell.answer("rest").error is None
