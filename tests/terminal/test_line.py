"""A line is wrapped as rich would wrap it."""

import random

import pytest
from rich.console import Console
from rich.text import Span, Text

from realm.terminal.drawing.line import Line

PIECES = ("a", "of", "wolf", "marsh-light", "x" * 23, "龍", "龍の巣穴", "é", " ", " ", "  ", "\n")


def shown(row):
    """Each character with its style."""
    plain = row.plain.rstrip()
    return [(char, [s for a, b, s in row.spans if a <= at < b]) for at, char in enumerate(plain)]


@pytest.mark.parametrize("width", [2, 7, 20, 45])
def test_rows_and_their_styles_are_those_of_rich(width):
    rng, console = random.Random(width), Console()
    for _ in range(100):
        parts = [Line.styled(rng.choice(PIECES), rng.choice(["bold", "red"])) for _ in range(25)]
        line = sum(parts, Line())
        text = Text(line.plain, spans=[Span(*span) for span in line.spans])
        expected = text.wrap(console, width, overflow="fold")
        assert [*map(shown, line.wrapped(width))] == [*map(shown, expected)]
