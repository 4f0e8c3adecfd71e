"""The menus, driven as screens."""

import pytest

from realm.adventure.options import AdventureOptions, DeckChoice
from realm.core.errors import RealmError
from realm.present.menus.adventure import Setup
from realm.present.menus.builder import build_deck
from realm.present.menus.decks import gear_deck
from realm.present.menus.questions import Menu, pick
from realm.present.menus.tavern import set_up_tavern
from realm.present.page import as_data
from realm.terminal.deck_files import DECK_FILES
from realm.terminal.run import ask
from tests.helpers import content_from
from tests.present.kit import VALE, vale
from tests.storage.saves.kit import moves_in, realm_cli, saved_duel, tavern
from tests.terminal.consoles import Scripted


def set_up(*lines, **options):
    console, setup = Scripted(*lines), Setup(vale(), AdventureOptions(**options), False, DECK_FILES)
    ask(console, setup.ask())
    return setup, console.text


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
    assert gear_deck(vale(), str(file), DECK_FILES) == built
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
    result = realm_cli(lines=["tavern", "gambit", "plain", "20", *["1"] * 100])
    assert "1. again: Another game of gambit." in result.stdout
    assert result.stdout.count("Goblin Gambit, seed") > 1


@pytest.mark.parametrize("typed", ["c", "sa", "rem", "b", "qui"])
def test_a_menu_guesses_nothing_costly(typed):
    names = ["list", "clear", "save", "remove", "back", "quit"]
    assert pick("action", "li", names) == "list"
    with pytest.raises(RealmError, match="in full"):
        pick("action", typed, names)


def test_the_deck_builder_takes_names_and_no_numbers_that_it_never_showed():
    content = content_from(VALE.replace('name = "Cap"', 'name = "Hat of Nine Winds"'))
    console = Scripted("remove 1", "c", "add Hat of Nine Winds", "done")
    built = ask(console, build_deck(content, {"short-sword": 3, "maul": 3}, DECK_FILES))
    assert built == {"short-sword": 3, "maul": 3, "cap": 1}


def click(menu, label):
    """As a browser would: from the page's data alone."""
    actions = as_data(menu.page(whole=True))["actions"]
    command = next(action["command"] for action in actions if action["label"] == label)
    assert menu.answer(command).error is None


def test_a_deck_can_be_built_from_its_page_alone():
    menu = Menu(build_deck(vale(), {"short-sword": 3, "maul": 3}, DECK_FILES))
    for label in ("Remove Maul", "Add Cap", "Done"):
        click(menu, label)
    assert menu.result == {"short-sword": 3, "maul": 2, "cap": 1}


def test_the_tavern_asks_what_each_game_says_it_needs():
    menu = Menu(set_up_tavern(tavern()))
    for label in ("Atlantis", "House", "Human", "Three"):
        click(menu, label)
    assert menu.result == ("atlantis", {"variant": "house", "opponent": "human", "players": 3})


def test_a_hero_is_named_and_given_a_background():
    content = content_from(VALE + '[background.cook]\nname = "Cook"\ndo = ["gold 1"]\n')
    options = AdventureOptions(heroes=("scout", "squire"))
    console = Scripted("name", "x" * 30, "[b]Ann {0}", "", "background", "", "cook", "begin")
    setup = Setup(content, options, False, DECK_FILES)
    ask(console, setup.ask())
    assert "24 characters at most" in console.text
    assert "What was [b]Ann {0} before?" in console.text
    assert (setup.options.names, setup.options.backgrounds) == (("[b]Ann {0}", ""), ("cook",) * 2)
