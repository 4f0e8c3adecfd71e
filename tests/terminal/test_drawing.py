"""Each kind of block, the options, and what gives way on a small screen."""

import pytest

from realm.core.games import TAVERN_GAMES
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.blocks import (
    Board,
    BoardRow,
    Card,
    Cards,
    Figure,
    Meter,
    Prose,
    Row,
    Square,
    Table,
)
from realm.present.page import Action
from realm.present.spoken import lines
from realm.present.text import PLAYING_CARD
from realm.session.session import HUMAN, Session
from realm.terminal.drawing.blocks import draw
from realm.terminal.drawing.cards import Detail
from realm.terminal.drawing.options import fitted
from realm.terminal.drawing.text import Pen
from tests.storage.saves.kit import tavern
from tests.terminal.consoles import Drawing, converse

WOLF = Card("Wolf", [Figure("hp", 3, 6), Figure("damage", 2)], [("", "swift")], ["Bites twice."])
SPELL = Card("Spark", [Figure("damage", 2)], rules=["Strikes twice."])
SHELF = Table("Shelf", [Row("[bold]cap", ["2 gold"], "A hat."), Row("maul", ["12 gold"], "Heavy.")])
DUEL = Board(
    [BoardRow("", [Square("a", WOLF), Square("b")]), BoardRow("", between=True)], ["Said."]
)


def drawn(*blocks, width=80, height=20, detail=Detail.FULL, encoding="utf-8"):
    return [row.plain.rstrip() for row in draw(blocks, Pen(width, encoding), height, detail)]


def field(size, focus):
    rows = [
        BoardRow(str(y), [Square(marks="@" * ((y, x) == focus)) for x in range(size)])
        for y in range(size)
    ]
    return Board(rows, ["All of it."], list("abcdefghi"[:size]), focus)


def test_a_table_is_aligned_and_its_text_is_never_markup():
    assert drawn(SHELF) == ["Shelf", " [bold]cap  2 gold   A hat.", " maul       12 gold  Heavy."]


def test_a_table_too_wide_for_columns_becomes_sentences():
    assert drawn(SHELF, width=25)[1:] == ["[bold]cap: 2 gold; A hat.", "maul: 12 gold; Heavy."]


@pytest.mark.parametrize(("value", "filled"), [(0, 0), (1, 1), (99, 19), (100, 20)])
def test_a_meter_looks_empty_or_full_only_when_it_is(value, filled):
    (row,) = drawn(Meter("penalty", value, 100))
    assert (row.count("█"), row.count("░")) == (filled, 20 - filled)


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "10♥"), ("ascii", "10H")])
def test_a_playing_card_has_its_pip(encoding, shown):
    assert drawn(Prose([(PLAYING_CARD, "10H")]), encoding=encoding) == [shown]


@pytest.mark.parametrize("block", [Cards("Foes", [WOLF]), Cards("", [SPELL] * 5), DUEL])
def test_rules_that_are_left_out_leave_a_sign(block):
    assert "twice." in "".join(drawn(block, width=40))
    brief = "".join(drawn(block, width=40, detail=Detail.NONE))
    assert "twice" not in brief and "..." in brief and "2 damage" in brief


def test_a_board_is_cropped_around_its_focus():
    rows = drawn(field(9, (8, 8)), width=30, height=6, detail=Detail.NONE)
    assert len(rows) <= 6
    assert "@" in "".join(rows) and "a" not in rows[0]
    assert rows[0].endswith("...") and rows[-1].startswith("...")


def test_a_board_that_is_too_wide_is_told_when_it_is_asked_for():
    assert drawn(field(9, (8, 8)), width=30)[-1] == "All of it."
    assert "All of it." not in drawn(field(9, (8, 8)))


def test_what_follows_a_narrow_board_stands_beside_it():
    assert drawn(field(3, (1, 1)), Prose("Deck 33."))[0].endswith("  Deck 33.")
    assert drawn(field(3, (1, 1)), Prose("Deck 33."), width=30)[-1] == "Deck 33."


def test_every_block_can_be_said():
    assert lines([Meter("Penalty", 4, 30), Cards("Foes", [WOLF]), DUEL]) == [
        "Penalty: 4 of 30.",
        "Foes:",
        "Wolf: 3/6 hp, 2 damage, swift; Bites twice.",
        "Said.",
    ]


def panel(options, width, room):
    return [row.plain for row in fitted(options, Pen(width), room)]


def test_a_closed_option_gives_its_price_and_its_reason():
    closed = Action(Move("buy", ("maul",)), "", "12 gold", closed="You have 3.")
    assert panel([closed], 80, 5) == [" 1 buy maul  12 gold. You have 3."]


@pytest.mark.parametrize("room", range(2, 14))
def test_options_give_up_details_before_they_give_up_numbers(room):
    options = [Action(Move(f"go {n}a"), "", "a long way round " * 8) for n in range(1, 7)]
    rows = panel(options, 60, room)
    assert len(rows) <= room
    assert all(f" {n} go {n}a" in "".join(rows) for n in range(1, 7))


@pytest.mark.parametrize("width", [20, 30, 60])
@pytest.mark.parametrize("room", range(1, 14))
def test_an_option_that_is_cut_short_or_left_out_leaves_a_sign(room, width):
    options = [
        Action(Move(f"buy {'猫' * 3 * n}{n}"), "", "a long way round " * 2 + f"end{n}")
        for n in range(6)
    ]
    assert all(row.cell_len <= width for row in fitted(options, Pen(width), room))
    rows = panel(options, width, room)
    text = "".join(rows).replace(" ", "")
    whole = sum(f"{each.command}{each.detail}".replace(" ", "") in text for each in options)
    numbered = sum(f"{n}buy" in text for n in range(1, 7))
    assert text.count("...") >= numbered - whole
    assert numbered == 6 or rows[-1].endswith(("...", "the rest"))


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (30, 8)])
@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_a_tavern_game_keeps_within_the_width_and_offers_its_first_option(game, size):
    session, rng = Session.start(game, tavern(), 1, seats=(HUMAN,)), Rng(1)
    session.seats = (HUMAN, *["random"] * (len(session.seats) - 1))
    console = Drawing(*[lambda: rng.choice(session.legal() or ["look"])] * 12, size=size)
    converse(session, console=console)
    assert all(
        any(row.startswith((" 1 ", "  1 ")) for row in rows) for rows in console.screens[:-1]
    )
