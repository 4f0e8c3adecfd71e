"""Abbreviations and guesses."""

import pytest

from realm.present.input.matching import begins_safely, closest, matches
from realm.present.input.nearest import unknown
from realm.present.input.short_forms import number_in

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
