"""Every event, refusal and position of Goblin Gambit has words, and the words leak nothing."""

import pytest

from realm.bots import choose
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.present.gambit.presenter import PRESENTER
from realm.present.text import spoken
from realm.tavern.cards import JOKER, PACK, lettered
from realm.tavern.gambit import events
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.state import GambitOptions
from tests.helpers import content_from
from tests.present.tavern.kit import (
    coded,
    drawn,
    heard,
    moves_shown,
    run,
    said,
    strings,
)
from tests.tavern.duels import event_kinds, refusal
from tests.tavern.gambit.stories import dealt, stacked

GRID = "5D 9C 7S KH 6D JK QS 4H 8S"
# rule: the refused line, part of the answer
REFUSED = {
    "syntax": ("cast 2H", "then a line"),
    "penalty_syntax": ("cast 2H row1 9C", "Only `penalty`"),
    "not_in_hand": ("cast 3D", "not hold 3D. Your spells: 2H and AS."),
    "no_line": ("cast 2H row4", "no line row4"),
    "not_in_line": ("cast 2H row1 penalty KH", "KH is not in that line"),
    "joker_fits": ("cast AS row2 penalty JK", "never a penalty"),
    "named_twice": ("cast 2H row1 penalty 9C 9C", "9C is named twice"),
    "has_place": ("cast 2H row1 penalty 5D", "5D has a place"),
    "penalty_count": ("cast 2H row1 penalty 9C 7S", "Exactly 1 of 9C and 7S"),
}


def presenter():
    return PRESENTER(content_from(""))


def table(**details):
    return stacked("2H AS 3D", GRID, **details)


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    line, answer = REFUSED[rule]
    refused = refusal(table(), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, "bad_limit"} == set(PRESENTER.refusals)
    with pytest.raises(Refused) as caught:
        dealt(limit=25)
    assert presenter().refusal(caught.value).endswith("Choose from 20, 30, 40.")


def test_every_event_is_told_and_every_position_fits_its_screen():
    it, told, outcomes = presenter(), set(), set()
    for seed, bot in enumerate(["greedy", "greedy", "random"]):
        game, happened = Gambit.start(content_from(""), seed, GambitOptions(40))
        while game.legal():
            blocks = it.blocks(game)
            assert all(spoken(it.detail(game, move)) for move in game.legal())
            assert set(it.first(game)) <= set(game.legal()) == moves_shown(blocks)
            for width, height in (80, 24), (60, 24), (80, 12), (30, 8):
                rows = drawn(blocks, width, height)
                assert max(map(len, rows)) < width
                cards = game.state.grid + game.state.hand
                assert all(card in lettered("\n".join(rows)) for card in cards)
            # The last cast, the prompt and the bar take a row each.
            assert len(drawn(blocks)) + len(it.first(game)) + 3 <= 24
            happened += game.apply(choose(game, bot, Rng(seed)))
        told |= {type(event) for event in happened if said(it.tell(game, event, 0))}
        outcomes.add((game.outcome(0), "stands" in said(it.tell(game, happened[-1], 0))))
    assert told == event_kinds(events)
    assert outcomes == {("won", True), ("lost", False)}


def test_the_table_gives_the_cost_of_each_spell_on_each_line():
    board, penalty, hand, *coming = presenter().blocks(table(casts=5, penalty=12))

    def cell(square):
        return coded(square.card.name if square.card else "") + coded(square.marks)

    rows = [[coded(row.label), *map(cell, row.squares), coded(row.note)] for row in board.rows]
    assert board.columns == ["col1", "col2", "col3"]
    assert [" ".join(row).split() for row in rows[:5]] == [
        ["row1", "5D", "9C", "7S", "2H", "7", "AS", "7"],
        ["row2", "KH*", "6D", "JK", "2H", "0", "AS", "13"],
        ["row3", "QS*", "4H", "8S", "2H", "12", "AS", "8"],
        ["2H", "12", "0", "7"],
        ["AS", "13", "0", "7"],
    ]
    assert penalty[:3] == ("penalty", 12, 30)
    assert [len(card.moves) for card in hand.cards] == [6, 6]
    corner = ["cast 2H row1", "cast 2H col1", "cast AS row1", "cast AS col1"]
    assert strings(board.rows[0].squares[0].moves) == corner
    assert [coded(block.text) for block in coming] == [
        "Next: 3D, which takes 3 red.",
        "Later, in some order: AC and 2C.",
        "12 cards to come, with 3 figures.",
    ]


def test_the_plain_table_is_prose():
    lines = heard(presenter().blocks(table())).splitlines()
    assert lines[:3] == [
        "Row 1: 5 of diamonds, 9 of clubs and 7 of spades.",
        "Row 2: king of hearts, 6 of diamonds and joker.",
        "Row 3: queen of spades, 4 of hearts and 8 of spades.",
    ]
    assert "2 of hearts: takes 2 red and 1 black" in "\n".join(lines)
    assert "Next: 3 of diamonds, which takes 3 red." in lines
    assert presenter().status(table()) == ["Penalty 0 of 30", "12 spells left"]


def test_nothing_shown_depends_on_the_order_of_the_decks():
    def shown(game):
        it = presenter()
        moves = [(it.detail(game, move), it.warning(game, move)) for move in game.legal()]
        return it.first(game), moves, it.blocks(game), run(it, game, "deck")

    assert all(shown(table().imagine(0, Rng(n))) == shown(table()) for n in range(5))


@pytest.mark.parametrize(
    ("details", "move", "description"),
    [
        ({}, "cast 2H row1", "costs 7 (no place for 7S)"),
        ({}, "cast 2H row2", "free; places KH"),
        ({"casts": 5, "penalty": 24}, "cast 2H row1", "costs 7 (no place for 7S); you lose"),
        ({"casts": 1, "penalty": 23}, "cast 2H row1", "costs 7 (no place for 7S); you win"),
    ],
)
def test_a_description_gives_the_cost_and_what_comes_of_it(details, move, description):
    game = table(**details)
    assert coded(presenter().detail(game, game.read(move))) == description


def test_a_warning_comes_only_while_a_loss_can_still_be_avoided():
    def warning(game, line):
        return presenter().warning(game, game.resolve(game.read(line)))

    game = table(casts=5, penalty=24)
    assert "`cast 2H row2` costs 0" in warning(game, "cast 2H row1")
    assert "loses the game" in warning(game, "cast 2H row1 penalty 9C")
    assert warning(game, "cast 2H row2") is None
    hopeless = stacked("3H", "4C 5C 6C 7C 8C 9C 4S 5S 6S", casts=1, penalty=30)
    assert warning(hopeless, "cast 3H row3") is None


def test_a_losing_cast_is_numbered_only_when_every_cast_loses():
    def options(game):
        return strings(presenter().first(game))

    assert options(table(casts=5, penalty=30)) == ["cast 2H row2", "cast 2H col2", "cast AS col2"]
    assert options(stacked("3H", "4C 5C 6C 7C 8C 9C 4S 5S 6S", casts=1, penalty=30))


def test_enter_casts_only_the_last_spell():
    assert presenter().obvious(table()) is None
    assert str(presenter().obvious(table(casts=1))) == "cast 2H row2"


def test_help_covers_every_card_and_rule():
    topics = presenter().topics()
    assert {card.lower() for card in (*PACK, JOKER)} < set(topics)
    assert all(heard(topic()) and "{" not in heard(topic()) for topic in topics.values())
    assert "20, 30 or 40" in heard(topics["rules"]())
    assert "costs 13 unless a heart spell" in heard(topics["kh"]())


def test_a_button_names_the_spell_and_the_line():
    game = table()
    assert (
        presenter().label(game, game.read("cast AS col2")) == "Cast the ace of spades on column 2"
    )


def test_the_menu_offers_a_packs_limits():
    [limit] = PRESENTER(content_from("[settings.gambit]\nlimit = 9\nlimits = [9, 50]")).settings()
    assert (limit.field, limit.default) == ("limit", "9")
    assert limit.choices == {"9": (9, "The hardest."), "50": (50, "The easiest.")}
