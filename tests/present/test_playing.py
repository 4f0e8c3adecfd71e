"""From a typed line to a move or a command."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realm.storage.codec import to_json
from tests.present.kit import Player, adventure, fight
from tests.storage.saves.kit import duel, files_in, moves_in


def said(player, line):
    text = player.type(line)
    assert player.answer.error is None
    return text


def completed(player, typed):
    return [str(move) for move in player.screen.completions(typed)]


@pytest.mark.parametrize("typed", ["equip cap", "  EQUIP   Cap ", "eq c", "Equi CA"])
def test_a_move_may_be_cut_short_and_typed_in_any_case(typed):
    session = adventure("scout")
    assert str(Player(session).screen.answer(typed).meant) == "equip cap"
    assert session.moves == ["equip cap"]


def test_a_number_takes_that_option():
    session = adventure("scout")
    player = Player(session)
    options = list(player.options())
    assert f"1 to {len(options)}" in player.type(str(len(options) + 1))
    assert f"1 to {len(options)}" in player.type("0")
    player.type(str(options.index("equip cap") + 1))
    assert session.moves == ["equip cap"]


@pytest.mark.parametrize("start", [lambda: adventure("scout"), lambda: fight("rat", "rat"), duel])
def test_every_option_and_every_completed_move_is_accepted(start):
    player = Player(start())
    offered, commands = completed(player, ""), player.screen.commands()
    assert [line for line in offered if line not in commands] == player.session.legal()
    for number in range(len(player.options())):
        assert Player(start()).screen.answer(str(number + 1)).error is None


def test_completion_offers_only_what_is_legal():
    player = Player(adventure("scout"))
    assert completed(player, "equip ") == ["equip cap"]
    assert completed(player, "help und") == ["help undo"]


@pytest.mark.parametrize("typed", ["xyzzy", "explore n"])
def test_a_line_like_no_legal_move_is_pointed_to_the_first_that_is_offered(typed):
    session = adventure("scout")
    first = next(line for line in Player(session).options() if line in session.legal())
    assert f"Try {first}" in Player(session).screen.answer(typed).error


def test_an_ambiguous_line_names_what_it_could_mean():
    candidates = ["attack rat-1 by scout", "attack rat-2 by scout"]
    assert all(move in Player(fight("rat", "rat")).type("attack rat") for move in candidates)
    person = Player(fight("rat", "rat"), attended=True)
    assert person.type("attack rat") == "Which one?"
    assert list(person.options()) == candidates
    person.type("2")
    assert person.session.moves == candidates[1:]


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
    error = Player(session).screen.answer(typed).error
    assert [word for word in words if word not in error] == []
    assert to_json(session.game.state) == before


_WORDS = (
    "go explore attack take by on rat rat-1 scout cap travel round auto help why hint undo look "
    "flee cast use wager sheet 1 1a n {0} [/x] %s ² \x1b[2J \x00 é \ud800"
)


@given(st.lists(st.lists(st.sampled_from(_WORDS.split()), max_size=4).map(" ".join), max_size=12))
def test_no_line_breaks_the_screen_and_a_refusal_changes_nothing(lines):
    for session in (adventure("scout"), fight("rat", "rat", allies=("groom",))):
        player = Player(session)
        for line in lines:
            before = to_json(session.game.state)
            if player.screen.answer(line).error:
                assert to_json(session.game.state) == before


@pytest.mark.parametrize("start", [lambda: adventure("scout"), lambda: fight("rat"), duel])
def test_help_explains_every_command_and_every_open_move(start):
    session = start()
    player = Player(session)
    overview = said(player, "help")
    for word in [*player.screen.commands(), *(move.split()[0] for move in session.legal())]:
        assert word in overview
        assert word in said(player, f"help {word}")
    assert session.moves == []


@pytest.mark.parametrize("command", ["look", "map", "inventory", "hand", "sheet", "moves", "hint"])
def test_looking_changes_nothing(command):
    session = adventure("scout")
    before = to_json(session.game.state)
    assert said(Player(session), command)
    assert to_json(session.game.state) == before


@pytest.mark.parametrize("start", [lambda: fight("rat"), duel])
def test_a_game_without_a_map_answers_map_with_its_position(start):
    player = Player(start())
    assert said(player, "map") == said(player, "look")


def test_undo_takes_back_a_move_but_not_a_deal():
    session = adventure("scout")
    player = Player(session)
    player.screen.answer("equip cap")
    assert said(player, "undo").splitlines()[0] == "Took back equip cap."
    player.screen.answer(session.legal()[0])
    assert "revealed" in player.screen.answer("undo").error
    assert len(session.moves) == 1


def test_a_shorthand_plays_several_moves_and_saves_once(saves_folder):
    with fight("rat", "rat") as session:
        session.autosave("brawl")
        assert Player(session).screen.answer("auto").error is None
    assert session.outcome() == "won"
    assert len(moves_in(session.path)) > 1
    assert moves_in(saves_folder / "brawl.json.bak") == []


@pytest.mark.parametrize("agreed", [False, True])
def test_a_fatal_move_is_played_only_if_it_is_confirmed(agreed):
    session = fight("ogre")
    person = Player(session, attended=True)
    assert "do it anyway" in person.type("take ogre on scout")
    assert (session.moves, str(person.page().default().command)) == ([], "no")
    assert "do it anyway" not in person.type("yes" if agreed else "2")
    assert session.outcome() == ("lost" if agreed else None)


def test_a_bug_in_a_command_is_an_apology_and_play_goes_on(monkeypatch):
    monkeypatch.delenv("REALM_DEBUG")
    session = adventure("scout")
    monkeypatch.setattr(session, "advice", lambda: 1 // 0)
    player = Player(session)
    assert "Realm has a bug (ZeroDivisionError" in player.screen.answer("hint").error
    assert player.screen.answer("rest").error is None


def test_save_and_checkpoint_write_where_they_say(saves_folder):
    with adventure("scout") as session:
        player = Player(session)
        assert said(player, "save Été 1") == "Saved as Été 1."
        assert said(player, "checkpoint gate").endswith("load Été 1@gate")
    assert files_in(saves_folder) == ["Été 1.json", "Été 1@gate.json"]
