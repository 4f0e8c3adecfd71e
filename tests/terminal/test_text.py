"""Widths are counted in cells, and an author's paragraphs stay paragraphs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realm.terminal.drawing.text import Pen, style_of
from realm.terminal.plain import Pipe, PlainTerminal
from realm.terminal.streams import encodable, harmless

FAMILY = "👨\u200d👩\u200d👧"
# Thai and Hindi vowel signs take no cell, though Unicode gives them no combining class.
WIDTHS = {"wolf": 4, "旅の僧": 6, "e\u0301": 1, "กิน": 2, "कुल": 2, FAMILY: 2}


def cells(text):
    return Pen(80).line(text).cell_len


def wrapped(line, width):
    return [row.plain for row in Pen(width).wrap(line)]


@pytest.mark.parametrize(("text", "width"), WIDTHS.items())
def test_width(text, width):
    assert cells(text) == width


def test_a_letter_is_never_cut_or_wrapped_in_two():
    assert Pen(7).cut(Pen(7).line(FAMILY * 4)).plain == FAMILY * 2 + "..."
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
    console.say([("dim", "One.\n\nTwo.")])
    console.flush()
    assert capsys.readouterr().out == "One.\n\nTwo.\n"


@given(st.text(), st.integers(4, 90), st.sampled_from(["utf-8", "cp1252", "ascii"]))
def test_any_text_fits_any_width_in_any_encoding(text, width, encoding):
    pen = Pen(width, encoding)
    for row in (*pen.wrap(text * 9), pen.cut(pen.line(text * 9))):
        assert row.cell_len <= width
        assert row.plain.encode(encoding).decode(encoding) == row.plain == harmless(row.plain)


def test_wrapping_keeps_every_word_and_its_style():
    rows = Pen(14).wrap([("", "the grey "), ("foe", "wolf of the fens"), ("", " bites")])
    assert [row.plain for row in rows] == ["the grey wolf", "of the fens", "bites"]
    assert rows[1].spans == [(0, len("of the fens"), style_of("foe"))]


def test_what_an_encoding_lacks_has_a_stand_in():
    assert encodable("Ögre — 3×2 → ♠", "ascii") == "Ogre - 3x2 -> S"
    assert encodable("Ögre — 3×2 → ♠", "cp1252") == "Ögre — 3×2 -> S"
