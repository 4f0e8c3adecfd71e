"""The grid with the price of each line, the penalty and the spells."""

from realm.core.moves import Move
from realm.present.blocks import Block, Board, BoardRow, Card, Cards, Meter, Square, prose
from realm.present.tavern.lessons import taught
from realm.present.tavern.suits import by_suit, face, faces, sentence
from realm.present.text import Span, Text, joined, styled
from realm.prose.words import capital, count
from realm.tavern.cards import FACES, JOKER, REDS, VALUE
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import LINES, SIDE, SPELLS

_LESSON_CASTS = 4
_ROWS, _COLUMNS = list(LINES)[:SIDE], list(LINES)[SIDE:]
LINE_NAMES = {
    line: f"{kind} {number}"
    for kind, lines in (("row", _ROWS), ("column", _COLUMNS))
    for number, line in enumerate(lines, 1)
}


def places_text(spell: str) -> str:
    own, other = ("red", "black") if spell in REDS else ("black", "red")
    rest = SIDE - VALUE[spell]
    return f"{VALUE[spell]} {own}" + f" and {rest} {other}" * bool(rest)


def blocks(game: Gambit) -> list[Block]:
    state = game.state
    penalty = Meter("penalty", state.penalty, state.limit, "bad" if game.room() < 10 else "warn")
    if not game.legal():
        return [penalty]
    hand = [
        Card(
            face(spell),
            rules=[f"takes {places_text(spell)}"],
            moves=[move for move in game.legal() if move.arg == spell],
        )
        for spell in state.hand
    ]
    spells = Cards("Your spells", hand)
    return [_board(game), penalty, spells, *prose(_to_come(game)), *taught(_lesson(game))]


def _lesson(game: Gambit) -> str:
    """For the first few casts, the aim and then whatever is odd on the grid."""
    cast, grid = len(SPELLS) - game.casts_left(), game.state.grid
    if not cast:
        return "Pick a spell and a line. Cards that it cannot take add to the penalty."
    if cast > _LESSON_CASTS:
        return ""
    lessons = [f"Cast all twelve spells with a penalty of {game.state.limit} or less to win."]
    if not FACES.isdisjoint(grid):
        lessons.append("A figure (J, Q, K) fits only a spell of its suit, or else costs 11 to 13.")
    if JOKER in grid:
        lessons.append("A joker (JK) fits any spell.")
    return lessons[cast % len(lessons)]


def _board(game: Gambit) -> Board:
    hand = game.state.hand
    rows = [
        BoardRow(
            row,
            [_square(game, at) for at in LINES[row]],
            joined(([*face(spell), _price(game, spell, row)] for spell in hand), "  "),
        )
        for row in _ROWS
    ]
    for spell in hand:
        prices = [
            Square(marks=[_price(game, spell, line)], moves=[Move.of("cast", spell, line)])
            for line in _COLUMNS
        ]
        rows.append(BoardRow(face(spell), prices))
    rows.append(BoardRow("", note=styled("dim", "Each spell's costs. * is a figure.")))
    spoken = [
        sentence("", f"{capital(LINE_NAMES[row])}: ", faces(game.line(row)), ".") for row in _ROWS
    ]
    return Board(rows, spoken, _COLUMNS)


def _square(game: Gambit, at: int) -> Square:
    card = game.state.grid[at]
    assert card
    moves = [move for move in game.legal() if at in LINES[move.args[1]]]
    marks = [("gold", "*")] if card in FACES else []
    return Square(card=Card(face(card), moves=moves), marks=marks, moves=moves)


def _price(game: Gambit, spell: str, line: str) -> Span:
    price = game.price(Move.of("cast", spell, line))
    return "bad" if price > game.room() else "dim" if price else "good", f" {price:>2}"


def _to_come(game: Gambit) -> list[Text]:
    state, told = game.state, list[Text]()
    if coming := game.visible_spell():
        told.append(sentence("", "Next: ", face(coming), f", which takes {places_text(coming)}."))
    if later := by_suit(state.spells[:-1]):
        told.append(sentence("dim", "Later, in some order: ", faces(later), "."))
    if state.world:
        figures = count(sum(card in FACES for card in state.world), "figure")
        told.append(sentence("dim", f"{len(state.world)} cards to come, with {figures}."))
    return told
