"""Text that is a little too long for the window, with the options beneath it."""

import pytest

from realm.core.moves import Move
from realm.present.blocks import Passage, Prose
from realm.present.page import Action, Page
from realm.terminal.editor import awaited
from tests.terminal.consoles import Drawing

# Each takes two rows, which leaves twelve of 24 for the text.
OPTIONS = [Action(Move.of("go", f"{n}a"), "Go", "far " * 25, first=True) for n in range(5)]


def ask(news, block):
    console, page = Drawing("look"), Page("The Toll", [block], OPTIONS)
    console.show([Prose(f"News {n}.") for n in range(news)])
    console.show_page(page.blocks, asked_for=False)
    console.ask(None, page, fresh=True)
    return console


@pytest.mark.parametrize("over", [1, 3])
def test_options_make_room_for_a_few_lines_and_all_stay_on_the_screen(over):
    console = ask(11 + over, Prose("Here."))
    assert not console.pauses and len(console.screens[0]) == 22
    assert all(f"go {n}a" in "\n".join(console.screens[0]) for n in range(5))
    assert "..." not in "".join(console.screens[0][-10 + over :][:4])


def test_a_scene_keeps_its_prices_and_the_pause_names_it():
    [pause] = ask(12, Passage("", ["A hand comes out."])).pauses
    assert awaited(*pause) == "1 more line, then your options in The Toll"
