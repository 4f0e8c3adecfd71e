"""Text that is a little too long for the window, with the options beneath it."""

import pytest

from realm.core.moves import Move
from realm.present.blocks import Passage, Prose
from realm.present.page import Action, Page
from realm.terminal.editor import awaited
from tests.terminal.consoles import Drawing

# Each takes two rows, which leaves twelve of 24 for the text.
OPTIONS = [Action(Move.of("go", f"{n}a"), "Go", "far " * 25, first=True) for n in range(5)]


def ask(news, block, role=""):
    console, page = Drawing("look"), Page("The Toll", [block], OPTIONS)
    console.show([Prose([(role, f"News {n}.")]) for n in range(news)])
    console.show_page(page.blocks, asked_for=False)
    console.ask(None, page, fresh=True)
    return console


@pytest.mark.parametrize("over", [1, 3])
def test_options_make_room_for_a_few_lines_and_all_stay_on_the_screen(over):
    console = ask(11 + over, Prose("Here."))
    assert not console.pauses and len(console.screens[0]) == 22
    assert all(f"go {n}a" in "\n".join(console.screens[0]) for n in range(5))
    assert "..." not in "".join(console.screens[0][-10 + over :][:4])


def test_short_news_is_run_on_only_where_that_spares_a_pause():
    assert ask(14, Prose("Here.")).screens[0][:2] == ["News 0.", "News 1."]
    console = ask(20, Prose("Here."))
    assert not console.pauses and "..." not in "".join(console.screens[0])
    assert " ".join(f"News {n}." for n in range(20)) in " ".join(console.screens[0])
    console = ask(200, Prose("Here."))
    assert console.pauses and console.screens[0][:2] == ["News 0.", "News 1."]


def test_a_scene_keeps_its_prices_and_the_pause_names_it():
    # The blows of a round are never run on.
    [pause] = ask(12, Passage("", ["A hand comes out."]), "margin").pauses
    assert awaited(*pause) == "1 more line, then your options in The Toll"
