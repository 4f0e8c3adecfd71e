"""The prompt, through a pseudo-terminal."""

import re
import signal

from realm.storage.saves.reading import read_saved
from tests.storage.saves.kit import files_in, moves_in, saved_duel
from tests.terminal.kit import CTRL_C, ESCAPE, TAB, UP, Terminal

WALK = ("play", "--hero", "scout", "--campaign", "endless", "--seed", 1)


def test_a_newcomer_goes_from_the_menu_to_an_adventure_and_back_into_it(saves_folder):
    with Terminal() as terminal:
        assert all(word in terminal.text for word in ("new", "tutorial", "tavern"))
        assert "continue" not in terminal.text
        for line in ("new", "", "", "rest"):
            terminal.enter(line)
        assert terminal.leave() == 0
        (name,) = (path.stem for path in saves_folder.glob("*.json"))
        assert re.search(rf"Saved\. To play on: [^>]*realm\s+load\s+{name}\s", terminal.text)
    with Terminal() as terminal:
        assert "Enter: continue" in terminal.line
        terminal.enter()
        terminal.enter("rest")
        assert terminal.leave("quit\r") == 0
    assert moves_in(saves_folder / f"{name}.json") == ["rest", "rest"]


def test_options_completion_history_and_the_bar(pack, saves_folder):
    with Terminal(*WALK, *pack) as terminal:
        terminal.wait(lambda: "gold" in terminal.rows[-1].lower())
        assert "day 1" in terminal.rows[-1].lower()
        assert terminal.rows[terminal.screen.cursor.y + 1].startswith(" 1 equip cap")

        terminal.press("equip ")
        terminal.wait(
            lambda: terminal.rows[terminal.screen.cursor.y + 1].startswith(" equip cap  ")
        )
        assert "equip maul" not in terminal.text
        terminal.press(TAB)
        terminal.wait(lambda: terminal.line == "> equip cap")
        terminal.enter()

        terminal.press(UP)
        terminal.wait(lambda: terminal.line == "> equip cap")
        terminal.press(CTRL_C)
        terminal.wait(lambda: "equip" not in terminal.line)
        terminal.press(CTRL_C)
        terminal.wait("Ctrl-D leaves")
        terminal.press("sell")
        terminal.wait(lambda: terminal.line == "> sell")
        terminal.press(ESCAPE)
        terminal.wait(lambda: "sell" not in terminal.line)
        terminal.enter("REST")
        assert terminal.leave() == 0
    assert moves_in(saves_folder / "scout.json") == ["equip cap", "rest"]


def test_an_interrupt_from_outside_only_clears_the_line(pack):
    with Terminal(*WALK, *pack) as terminal:
        terminal.press("sell")
        terminal.wait(lambda: terminal.line == "> sell")
        terminal.process.kill(signal.SIGINT)
        terminal.wait(lambda: "sell" not in terminal.line)
        assert "Stopped" not in terminal.text and terminal.leave() == 0


def test_lines_typed_ahead_or_pasted_are_all_played(pack, saves_folder):
    with Terminal(*WALK, *pack) as terminal:
        terminal.press("rest\rhelp rules\requip cap\r\x1b[200~rest\nsell maul\n\x1b[201~")
        assert terminal.leave("quit\r") == 0
    assert moves_in(saves_folder / "scout.json") == ["rest", "equip cap", "rest", "sell maul"]


def test_a_fatal_move_asks_first(pack, saves_folder):
    with Terminal("fight", *pack, "--hero", "scout", "--foe", "ogre") as terminal:
        terminal.enter("take ogre on scout")
        assert "Type yes to do it anyway." in terminal.text and terminal.line == "> Enter: no"
        terminal.enter()
        assert moves_in(saves_folder / "fight.json") == []
        terminal.enter("take ogre on scout")
        terminal.enter("y")
        assert "Game over: you lost." in terminal.text
        assert terminal.leave("\r") == 0


def test_recalled_lines_outlast_a_question_and_leave_out_its_answer(pack):
    with Terminal("fight", *pack, "--hero", "scout", "--foe", "ogre") as terminal:
        terminal.enter("take ogre on scout")
        terminal.enter("no")
        terminal.press(UP)
        terminal.wait(lambda: terminal.line == "> take ogre on scout")
        assert terminal.leave(f"{CTRL_C}quit\r") == 0


def test_a_closed_terminal_loses_nothing_and_frees_the_save(pack, saves_folder):
    with Terminal(*WALK, *pack) as terminal:
        terminal.enter("rest")
        terminal.process.kill(signal.SIGHUP)
        terminal.status()
    with Terminal("load", "scout", "--plain") as terminal:
        assert terminal.leave() == 0
    assert moves_in(saves_folder / "scout.json") == ["rest"]
    assert files_in(saves_folder) == ["scout.json", "scout.json.bak"]


def test_a_damaged_save_offers_its_previous_copy(saves_folder):
    path = saved_duel("duel", moves=3)
    path.write_bytes(cut := path.read_bytes()[:999])
    with Terminal("load", "duel", "--plain") as terminal:
        assert "cut short" in terminal.transcript
        terminal.enter()
        assert terminal.leave() == 0
    assert path.read_bytes() == cut
    assert len(moves_in(saves_folder / "duel-recovered.json")) == 2


def test_a_taken_name_is_refused_before_any_question(pack):
    saved_duel("duel", moves=0)
    with Terminal("play", *pack, "--save", "duel") as terminal:
        assert terminal.status() == 1
        assert "Hero>" not in terminal.transcript


def test_a_hand_is_gone_from_the_screen_and_its_scrollback_between_turns(saves_folder):
    flags = ("--opponent", "human", "--seed", 1, "--save", "pair")
    with Terminal("tavern", "lanes", *flags, size=(80, 12)) as terminal:
        assert "Pass the keyboard" in terminal.text and "Enter: ready" in terminal.line
        terminal.enter()
        first = terminal.line[: len("Player 1>")]
        terminal.enter("moves")
        assert terminal.screen.scrolled
        while terminal.line.startswith(first):
            terminal.enter("1")
        assert "Pass the keyboard" in terminal.text and "Enter: ready" in terminal.line
        assert first not in terminal.transcript
        assert terminal.leave() == 0
    assert read_saved(saves_folder / "pair.json").history.moves
