"""Games in prose, with a person at the keyboard."""

import errno
import shlex

import pytest

from realm.core.moves import Move
from realm.present.adventure.presenter import PRESENTER
from realm.present.blocks import Prose
from realm.present.page import Action, Page
from realm.present.screen import Answer
from realm.session.session import HUMAN, Session
from realm.terminal.conversation import Conversation
from realm.terminal.pasting import load_command
from tests.present.kit import adventure, fight
from tests.storage.saves.kit import files_in, moves_in, realm_cli, saved_duel, tavern
from tests.terminal.consoles import Scripted, converse


def test_a_fight_that_costs_no_wound_takes_one_key():
    session = fight("rat")
    assert "you won" in converse(session, "").text
    assert session.outcome() == "won"


def test_enter_alone_takes_no_risk():
    session = fight("ogre")
    converse(session, "", "")
    assert session.outcome() != "lost"


def test_enter_takes_a_hint():
    session = adventure("scout")
    hint = session.hint()
    converse(session, "hint", "")
    assert session.moves == [hint]


def test_an_ambiguous_line_numbers_what_it_could_mean():
    session = fight("rat", "rat")
    assert "Which one?" in converse(session, "attack rat", "2").text
    assert session.moves == ["attack rat-2 by scout"]


def test_the_ending_gives_the_score_the_rank_and_the_chronicle(saves_folder):
    session = adventure("scout", campaign="errand")
    session.autosave("brief")
    text = converse(session, *["rest"] * 4, "y").text
    assert text.count(f"Score: {session.view()['score']}.") == 1
    assert "you lost.\nThat is number 1" in text
    assert "brief.chronicle.md" in text
    assert "Scout" in (saves_folder / "brief.chronicle.md").read_text(encoding="utf-8")
    assert "scout lost the errand campaign" in realm_cli("fame").stdout


def test_a_piped_ending_does_not_depend_on_the_hall_of_fame(pack):
    told = realm_cli("play", *pack, "--campaign", "errand", "--save", "a", lines=["rest"] * 4)
    assert "Score: " in told.stdout
    assert "hall of fame" not in told.stdout
    assert "scout lost the errand campaign" in realm_cli("fame").stdout


def test_an_unsaved_game_is_not_left_unasked(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = adventure("scout")
    session.autosave("tight")
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        text = converse(session, "rest", "quit", "n", lambda: disk.undo() or "quit").text
    assert "No space left on device" in text
    assert text.count("Leave anyway?") == 1
    assert moves_in(session.path) == ["rest"]


@pytest.mark.parametrize("game", ["lanes", "horde"])
def test_one_keyboard_never_shows_two_players_turns_on_a_page(game):
    session = Session.start(game, tavern(), 1, seats=(HUMAN, HUMAN))
    console = converse(session, *["1"] * 30)
    turns = [
        {name for name in ("Player 1> ", "Player 2> ") if name in page} for page in console.pages
    ]
    assert set().union(*turns) == {"Player 1> ", "Player 2> "}
    for page, names in zip(console.pages, turns, strict=True):
        assert len(names) + ("Pass the keyboard" in page) <= 1


def test_only_a_resumed_game_opens_with_a_recap(monkeypatch):
    monkeypatch.setattr(PRESENTER, "recap", lambda *_: [Prose("Last time")])
    session = adventure("scout")
    session.autosave("trek")
    assert "Last time" not in converse(session).text
    assert "Last time" in converse(Session.load("trek")).text


@pytest.mark.parametrize("name", ["-x", "$HOME's `pay`", "two words"])
def test_the_command_offered_for_loading_works_when_pasted(name):
    saved_duel(name)
    words = shlex.split(load_command(name, "--previous"))
    assert realm_cli(*words[words.index("load") :]).exit_code == 0


def test_save_checkpoint_and_export_write_where_they_say(saves_folder, tmp_path):
    lines = "save Été 1", "checkpoint gate", f"export {tmp_path / 'Far Away'}", "rest"
    text = converse(adventure("scout"), *lines).text
    assert "\nSaved as Été 1.\n" in text
    assert f"{load_command('Été 1@gate')}\n" in text
    assert files_in(saves_folder) == ["Été 1.json", "Été 1@gate.json"]
    assert moves_in(tmp_path / "Far Away.json") == ["rest"]


class Slides:
    """A screen on which each line is a move to the next page."""

    def __init__(self, *pages):
        self._pages = list(pages)

    def page(self):
        return self._pages[0]

    def answer(self, line):
        del self._pages[0]
        return Answer(moved=True)


def test_a_move_shows_only_what_it_changed_until_the_title_changes():
    closed = Action(Move("buy", ("maul",)), "", "12 gold", closed="You have 3.")
    first = Page("Inn", [Prose("A fire."), Prose("A cat.")], [closed], ["3 gold"])
    second = first._replace(blocks=[Prose("A fire."), Prose("A dog.")])
    third = second._replace(title="Yard", actions=[], status=["4 gold"])
    console = Scripted("x", "x")
    Conversation(Slides(first, second, third), console).run()
    assert console.text.split("> x\n") == [
        "Inn\nA fire.\nA cat.\nNot open: buy maul: 12 gold. You have 3.\n3 gold.\n",
        "A dog.\n",
        "Yard\nA fire.\nA dog.\n4 gold.\n> ",
    ]
