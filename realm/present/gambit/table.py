"""The position: the grid with the price of each line, or the same in prose."""

from realm.present.tavern import suits
from realm.prose.words import capital, count, series
from realm.tavern.cards import FACES, REDS, VALUE
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import LINES, SIDE
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Line, Screen, Span

Row = list[Span]

_PANEL, _METER = 40, 20
# The boxed grid, its prices and a few options take this many rows.
_TALL = 20


def scene(game: Gambit, screen: Screen) -> list[Line]:
    if not game.legal():
        return []
    if screen.plain:
        return _told(game, screen)
    grid = _grid(game, screen)
    width = max(cells(flat(row)) for row in grid)
    if screen.height < _TALL or screen.width <= width:
        return _small(game, screen)
    if screen.width < width + 3 + _PANEL:
        return [*map(Drawn, grid), *_spells(game, screen)]
    return suits.side_by_side(grid, _panel(game, screen), width + 3)


def line_name(line: str, screen: Screen) -> str:
    return line.replace("row", "row ").replace("col", "column ") if screen.plain else line


def places_text(spell: str) -> str:
    own, other = ("red", "black") if spell in REDS else ("black", "red")
    rest = SIDE - VALUE[spell]
    return f"{VALUE[spell]} {own}" + f" and {rest} {other}" * bool(rest)


def _told(game: Gambit, screen: Screen) -> list[Line]:
    state, coming = game.state, game.visible_spell()
    rows = [
        f"{capital(line_name(line, screen))}: {suits.names(game.line(line), screen)}."
        for line in list(LINES)[:SIDE]
    ]
    held = [f"{suits.the(spell, screen)} (takes {places_text(spell)})" for spell in state.hand]
    after = f" Next comes {suits.the(coming, screen)}." if coming else ""
    left = count(game.casts_left(), "spell")
    return [
        *rows,
        f"You hold {series(held)}.{after}",
        f"Penalty {state.penalty} of {state.limit}, with {left} to cast.",
    ]


def _card(card: str | None, screen: Screen) -> Row:
    """Four columns wide."""
    if card is None:
        return [("", " " * 4)]
    return [suits.face(card, screen, 3), ("gold", "*" if card in FACES else " ")]


def _price(game: Gambit, spell: str, line: str, width: int) -> Span:
    price = game.price(f"cast {spell} {line}")
    style = "bad" if price > game.room() else "dim" if price else "good"
    return style, str(price).rjust(width)


def _grid(game: Gambit, screen: Screen) -> list[Row]:
    hand, lines = game.state.hand, list(LINES)
    rows, columns = lines[:SIDE], lines[SIDE:]
    dash, bar = "─│" if screen.unicode else "-|"
    corners = ("┌┬┐", "├┼┤", "└┴┘") if screen.unicode else ("+++",) * 3
    top, middle, bottom = (
        ("dim", f"     {left}{cross.join([dash * 6] * SIDE)}{right}")
        for left, cross, right in map(tuple, corners)
    )
    drawn: list[Row] = [
        [("move", "    " + "".join(column.rjust(7) for column in columns))],
        [top, *(suits.face(spell, screen, 4) for spell in hand)],
    ]
    for line in rows:
        row: Row = [("move", f"{line} "), ("dim", bar)]
        for square in LINES[line]:
            row += [("", " "), *_card(game.state.grid[square], screen), ("dim", f" {bar}")]
        drawn += [[*row, *(_price(game, spell, line, 4) for spell in hand)], [middle]]
    drawn[-1] = [bottom]
    return drawn + [
        [suits.face(spell, screen, 3), *(_price(game, spell, line, 7) for line in columns)]
        for spell in hand
    ]


def _spells(game: Gambit, screen: Screen) -> list[Row]:
    coming = game.visible_spell()
    labelled = [("Hand" if not n else "", spell) for n, spell in enumerate(game.state.hand)]
    return [
        [
            ("title", label.ljust(5)),
            suits.face(spell, screen),
            ("", f"  takes {places_text(spell)}"),
        ]
        for label, spell in labelled + ([("Next", coming)] if coming else [])
    ]


def _panel(game: Gambit, screen: Screen) -> list[Row]:
    state = game.state
    full, empty = "█░" if screen.unicode else "#."
    used = -(-_METER * state.penalty // max(state.limit, 1))
    meter = [("bad" if game.room() < 10 else "warn", full * used), ("dim", empty * (_METER - used))]
    rows: list[Row] = [
        [("dim", "Numbers: each spell's cost on that line")],
        [("title", f"Penalty {state.penalty} of {state.limit}  "), *meter],
        [],
        *_spells(game, screen),
    ]
    if later := suits.by_suit(state.spells[:-1]):
        rows.append([("dim", "Later, in some order:")])
        rows.append([("", " " * 5), *suits.faces(later, screen)])
    if state.world:
        figures = count(sum(card in FACES for card in state.world), "figure")
        rows.append([("dim", f"{len(state.world)} cards to come, with {figures} (*)")])
    return rows


def _small(game: Gambit, screen: Screen) -> list[Line]:
    """Three rows; the options give the prices."""
    state, coming = game.state, game.visible_spell()
    grid = [
        [span for square in LINES[line] for span in _card(state.grid[square], screen)]
        for line in list(LINES)[:SIDE]
    ]
    notes: list[Row] = [
        [("dim", "hand "), *suits.faces(state.hand, screen)],
        [("dim", "next "), suits.face(coming, screen)] if coming else [],
        [("title", f"{game.room()} to spare")],
    ]
    return suits.side_by_side(grid, notes, 4 * SIDE + 1)
