"""Games and questions in prose, with a person at the keyboard."""

import errno

import pytest

from realm.adventure.options import AdventureOptions, DeckChoice
from realm.present.adventure import PRESENTER
from realm.present.menus.adventure import Setup
from realm.present.menus.decks import gear_deck
from realm.session.session import HUMAN, Session
from realm.terminal.conversation import Conversation
from tests.present.kit import Scripted, adventure, fight, vale
from tests.storage.saves.kit import moves_in, realm_cli, saved_duel, tavern


def converse(session, *lines):
    console = Scripted(*lines)
    with session:
        Conversation(session, console).play()
    return console


def set_up(*lines, **options):
    console = Scripted(*lines)
    setup = Setup(console, vale(), AdventureOptions(**options), ironman=False)
    setup.ask()
    return setup, console.text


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
    assert f"you lost. Score: {session.view()['score']}. That is number 1" in text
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


def test_one_keyboard_never_shows_two_players_turns_on_a_page():
    session = Session.start("lanes", tavern(), 1, seats=(HUMAN, HUMAN))
    console = converse(session, *["1"] * 30)
    turns = [
        {name for name in ("Player 1> ", "Player 2> ") if name in page} for page in console.pages
    ]
    assert set().union(*turns) == {"Player 1> ", "Player 2> "}
    for page, names in zip(console.pages, turns, strict=True):
        assert len(names) + ("Pass the keyboard" in page) <= 1


def test_enter_answers_every_question_before_an_adventure():
    setup, _ = set_up("", "")
    assert (setup.options, setup.ironman) == (AdventureOptions(heroes=("scout",)), False)


def test_nothing_is_asked_once_hero_and_campaign_are_named():
    assert set_up(heroes=("squire",), campaign="errand")[1] == ""


def test_everything_can_be_changed_before_setting_out():
    setup, text = set_up(
        *("1 1", "2 sc", "campaign", "err", "difficulty", "hard", "goals", "gold 5", "2 2"),
        *("deck", "draft", "hats", "iron", "begin"),
    )
    assert "different heroes" in text
    assert "exactly 2 points" in text
    assert "goals: 15 fame\n" in text
    decks = (DeckChoice(draft=True), DeckChoice(ready="hats"))
    assert setup.options == AdventureOptions(
        ("squire", "scout"), "errand", "hard", {"fame": 2}, decks
    )
    assert setup.ironman


def test_goals_may_be_given_as_the_points_for_each_in_turn():
    setup, _ = set_up("campaign", "errand", "goals", "0 2", "begin", heroes=("scout",))
    assert setup.options.goals == {"fame": 2}


def test_a_deck_is_built_under_its_limits_and_kept_as_a_file(tmp_path):
    file = tmp_path / "mine.toml"
    setup, text = set_up(
        *("deck", "build", "items", "remove maul", "done", "add cap", "add cap", "list"),
        *(f"save {file}", f"save {file}", "done", "begin"),
        heroes=("scout",),
    )
    built = DeckChoice(cards={"short-sword": 3, "maul": 2, "cap": 2})
    assert setup.options.decks == (built,)
    assert gear_deck(vale(), str(file)) == built
    assert "was not written: File exists" in text


@pytest.mark.parametrize("lines", [["back"], ["lanes", "back"], ["gambit", "back"]])
def test_the_tavern_has_a_way_back_to_the_menu(lines):
    result = realm_cli(lines=["tavern", *lines, "fame"])
    assert result.exit_code == 0
    assert "The hall of fame is empty" in result.stdout


def test_the_menu_continues_the_latest_unfinished_game():
    path = saved_duel("duel", moves=0)
    result = realm_cli(lines=["continue", "1"])
    assert "1. continue: duel" in result.stdout
    assert len(moves_in(path)) == 1


def test_the_menu_offers_another_game_at_the_same_table():
    # Whatever is dealt, the game is over before the numbers run out, and option 1 is then quit.
    result = realm_cli(lines=["tavern", "gambit", "20", *["1"] * 100])
    assert "1. again: Another game of gambit." in result.stdout
    assert result.stdout.count("Goblin Gambit, seed") > 1


def test_only_a_resumed_game_opens_with_a_recap(monkeypatch):
    monkeypatch.setattr(PRESENTER, "recap", lambda *_: ["Last time"])
    session = adventure("scout")
    session.autosave("trek")
    assert "Last time" not in converse(session).text
    assert "Last time" in converse(Session.load("trek")).text
