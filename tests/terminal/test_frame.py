"""The panel is drawn a run at a time, and leaves nothing of the one before."""

import io
import random

import pyte
import pytest
from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output.vt100 import Vt100_Output

from realm.terminal.drawing.line import Line
from realm.terminal.frame import Frame

PIECES = ("a", " ", "  ", "wolf", "marsh-light", "龍の", "é")
WIDTH, HEIGHT = 24, 6


def any_row(rng):
    parts = [Line.styled(rng.choice(PIECES), rng.choice(["", "bold"])) for _ in range(6)]
    return sum(parts[: rng.randint(0, 6)], Line()).cropped(WIDTH - 1)


def drawn(panels, height=HEIGHT):
    """What is on the screen once these have been drawn in turn."""
    written, rows = io.StringIO(), []
    frame = Frame(Window(FormattedTextControl("> go")), lambda: rows)
    output = Vt100_Output(written, lambda: Size(height, WIDTH), enable_cpr=False)
    application = Application(Layout(frame), input=DummyInput(), output=output)
    for rows[:] in panels:
        application.renderer.render(application, application.layout)
    screen = pyte.Screen(WIDTH, height)
    pyte.Stream(screen).feed(written.getvalue())
    return [[screen.buffer[y][x] for x in range(WIDTH)] for y in range(height)]


def text(screen):
    return ["".join(cell.data for cell in row).rstrip() for row in screen]


def ink(screen):
    return [cell for row in screen for cell in row if cell.data != " "]


@pytest.mark.parametrize("seed", range(5))
def test_a_panel_looks_the_same_whatever_it_replaces(seed):
    rng = random.Random(seed)
    for _ in range(20):
        panels = [[any_row(rng) for _ in range(HEIGHT - 1)] for _ in range(3)]
        # Half of the rows keep their start, as the options do while a line is typed.
        panels[2][::2] = [row[: rng.randint(0, 9)] + "a" for row in panels[1][::2]]
        screen = drawn(panels)
        assert text(screen) == ["> go", *(row.plain.rstrip() for row in panels[-1])]
        assert ink(screen) == ink(drawn(panels[-1:]))


def test_the_bar_stays_below_a_panel_that_shrinks_or_does_not_fit():
    one, two, bar = Line("one"), Line("two"), Line("bar")
    assert text(drawn([[one, two, bar], [two, bar]]))[:4] == ["> go", "two", "", "bar"]
    assert text(drawn([[one, two, bar]], height=3)) == ["> go", "one", "bar"]
    assert text(drawn([[one, bar]], height=1)) == ["> go"]
