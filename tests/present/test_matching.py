"""Abbreviations, guesses, and fitting text to a screen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realm.present.input.matching import begins_safely, closest, matches
from realm.present.input.nearest import unknown
from realm.terminal.console import Option, number_in
from realm.terminal.layout import cells, flat, rows
from realm.terminal.panel import fitted
from realm.terminal.streams import encodable, harmless
from realm.terminal.text import Drawn

MOVES = [
    "attack wolf-1 by knight",
    "attack wolf-2 by knight",
    "buy short-sword",
    "buy wolfsbane",
    "explore ne",
    "go 12a",
    "rest",
]
SAFELY = begins_safely([("n", "ne"), ("wolf", "wolfsbane")])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("r", ["rest"]),
        ("EX NE", ["explore ne"]),
        ("a wolf-2", ["attack wolf-2 by knight"]),
        ("a wolf-2 k", ["attack wolf-2 by knight"]),
        ("buy short sword", ["buy short-sword"]),
        ("attack wolf", MOVES[:2]),
        ("go 12", ["go 12a"]),
        ("rest now", []),
    ],
)
def test_the_start_of_each_word_is_enough(typed, meant):
    assert matches(typed, MOVES, SAFELY) == meant


@pytest.mark.parametrize("typed", ["explore n", "go 1", "buy wolf"])
def test_a_whole_name_never_stands_for_a_longer_one(typed):
    assert matches(typed, MOVES)
    assert matches(typed, MOVES, SAFELY) == []


def test_whole_words_break_a_tie():
    assert closest("sell cap", ["sell cape", "sell cap"]) == ["sell cap"]


@pytest.mark.parametrize(
    ("typed", "number"), [(" 2 ", 2), ("2.", 2), ("2a", None), ("²", None), ("9" * 5000, None)]
)
def test_only_plain_digits_are_a_number(typed, number):
    assert number_in(typed) == number


def test_an_unknown_name_brings_the_nearest_or_else_all():
    assert unknown("hero", "scuot", ["scout", "squire"]).endswith("Did you mean scout?")
    assert unknown("hero", "zzz", ["scout", "squire"]).endswith("Choose scout or squire.")


@given(st.text(), st.integers(4, 90), st.sampled_from(["utf-8", "cp1252", "ascii"]))
def test_any_text_fits_any_width_in_any_encoding(text, width, encoding):
    for row in map(flat, rows([text * 9, Drawn([("", text * 9)])], width, encoding)):
        assert cells(row) <= width
        assert row.encode(encoding).decode(encoding) == row == harmless(row)


def test_wrapping_keeps_every_word_and_its_style():
    wrapped = rows([[("", "the grey "), ("foe", "wolf of the fens"), ("", " bites")]], 14)
    assert list(map(flat, wrapped)) == ["the grey wolf", "of the fens", "bites"]
    assert ("foe", "of the fens") in wrapped[1]


def test_what_an_encoding_lacks_has_a_stand_in():
    assert encodable("Ögre — 3×2 → ♠", "ascii") == "Ogre - 3x2 -> S"
    assert encodable("Ögre — 3×2 → ♠", "cp1252") == "Ögre — 3×2 -> S"


@pytest.mark.parametrize("room", range(2, 14))
def test_options_give_up_details_before_they_give_up_numbers(room):
    options = [Option(f"go {n}a", "a long way round " * 8) for n in range(1, 7)]
    panel = list(map(flat, fitted(options, 60, room, "ascii")))
    assert len(panel) <= room
    assert all(f" {n} go {n}a" in "".join(panel) for n in range(1, 7))


@pytest.mark.parametrize("width", [20, 30, 60])
@pytest.mark.parametrize("room", range(1, 14))
def test_an_option_that_is_cut_short_or_left_out_leaves_a_sign(room, width):
    options = [
        Option(f"buy {'猫' * 3 * n}{n}", "a long way round " * 2 + f"end{n}") for n in range(6)
    ]
    panel = list(map(flat, fitted(options, width, room, "utf-8")))
    text = "".join(panel).replace(" ", "")
    assert all(cells(row) <= width for row in panel)
    whole = sum((option.text + option.detail).replace(" ", "") in text for option in options)
    numbered = sum(f"{n}buy" in text for n in range(1, 7))
    assert text.count("...") >= numbered - whole
    assert numbered == 6 or panel[-1].endswith(("...", "the rest"))
