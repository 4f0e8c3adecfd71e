"""Widths are counted in cells, and an author's paragraphs stay paragraphs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realm.authoring.report.parts import ReportTable, Row, Section
from realm.authoring.report.text import WIDEST_CELL, WIDTH, as_text
from realm.terminal.layout import cells, cut, flat, rows
from realm.terminal.plain import Pipe, PlainTerminal

FAMILY = "👨\u200d👩\u200d👧"
# Thai and Hindi vowel signs take no cell, though Unicode gives them no combining class.
WIDTHS = {"wolf": 4, "旅の僧": 6, "e\u0301": 1, "กิน": 2, "कुल": 2, FAMILY: 2}


def wrapped(line, width):
    return [flat(row) for row in rows([line], width)]


@pytest.mark.parametrize(("text", "width"), WIDTHS.items())
def test_width(text, width):
    assert cells(text) == width


def test_a_letter_is_never_cut_or_wrapped_in_two():
    assert flat(cut([("", FAMILY * 3)], 5, "…")) == FAMILY * 2 + "…"
    assert wrapped("กิ" * 5, 2) == ["กิกิ", "กิกิ", "กิ"]
    assert wrapped(FAMILY * 3, 5) == [FAMILY * 2, FAMILY]


def test_a_mark_with_nothing_to_join_is_wrapped_like_any_text():
    assert wrapped("\u200dwolf \ufe0fden\u200d", 5) == ["\u200dwolf", "\ufe0fden\u200d"]
    assert wrapped("\u0301wolf den", 5) == ["\u0301wolf", "den"]


def test_a_wide_margin_is_kept_clear():
    assert wrapped([("margin", "龍 "), ("", "one two three")], 12) == ["龍 one two", "   three"]


@given(st.lists(st.sampled_from([*WIDTHS, " ", "  "]), max_size=40), st.integers(4, 30))
def test_wrapping_fits_and_loses_nothing(parts, width):
    text = "".join(parts)
    lines = wrapped(text, width)
    assert all(cells(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_wrapping_keeps_paragraphs_apart():
    line = [("title", "Inn. "), ("dim", "One two.\n\nThree.")]
    assert wrapped(line, 9) == ["Inn. One", "two.", "", "Three."]


@pytest.mark.parametrize("kind", [Pipe, PlainTerminal])
def test_plain_output_keeps_paragraphs_apart(kind, capsys):
    console = kind()
    console.show([[("dim", "One.\n\nTwo.")]])
    console.flush()
    assert capsys.readouterr().out == "One.\n\nTwo.\n"


def test_a_report_is_aligned_wrapped_and_cut_in_cells():
    table = ReportTable(["hero", "won"], [Row(name, ["100"]) for name in [*WIDTHS, "僧" * 30]])
    _, *lines = as_text([Section("Heroes", [table])]).splitlines()
    assert {cells(line) for line in lines} == {2 + WIDEST_CELL - 1 + 2 + 3}
    prose = as_text([Section("僧" * 60, ["[bold]旅の僧 " * 30])])
    assert max(map(cells, prose.splitlines())) <= WIDTH
    assert prose.count("[bold]旅の僧") == 30
