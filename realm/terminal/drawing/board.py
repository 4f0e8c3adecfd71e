"""A board as a grid: of small squares for playing cards, or of wide ones for cards with figures."""

from collections.abc import Sequence

from realm.present.blocks import Board, BoardRow, Card, Square
from realm.present.spoken import restyled
from realm.present.text import Span, joined
from realm.terminal.drawing.cards import Detail, facts
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.text import CUT, Pen, padded, side_by_side, widest

_SMALL = 5
_NARROWEST_CARD = 16


def draw_board(board: Board, pen: Pen, detail: Detail, height: int | None) -> list[Line]:
    """With a `height`, a board that has a focus is cropped to it."""
    squares = [square for row in board.rows for square in row.squares]
    # Squares that have names of their own, with no headings to give them, need room for them.
    unnamed = board.columns or not any(square.label for square in squares)
    if unnamed and widest(_token(square, pen) for square in squares) <= _SMALL + 2:
        return _small_grid(board, pen, detail, height)
    return _wide_grid(board, pen, detail)


def _token(square: Square, pen: Pen) -> Line:
    """Marks win over a name, if there is no room for both."""
    room = _SMALL - 2 * square.face_down
    both = pen.line(joined([square.card.name if square.card else "", square.marks], ""))
    inside = both if both.cell_len <= room or not square.marks else pen.line(square.marks)
    if square.face_down:
        return pen.line([("dim", "[")]) + _centred(inside, room) + pen.line([("dim", "]")])
    return inside or pen.line([("dim", "·" if pen.unicode else ".")])


def _centred(line: Line, width: int) -> Line:
    return padded(Line(" " * ((width - line.cell_len) // 2)) + line, width)


def _window(count: int, room: int, focus: int) -> range:
    room = min(max(room, 1), count)
    start = min(max(focus - room // 2, 0), count - room)
    return range(start, start + room)


def _small_grid(board: Board, pen: Pen, detail: Detail, height: int | None) -> list[Line]:
    labels = [pen.line(row.label) for row in board.rows]
    margin, across = widest(labels) + 1, max(len(row.squares) for row in board.rows)
    # Only a block of face-up cards is worth ruling.
    dealt = [row for row in board.rows if any(square.card for square in row.squares)]
    full = all(square.card and not square.face_down for row in dealt for square in row.squares)
    ruled = full and not board.focus and detail > Detail.NONE and pen.width >= 40
    tokens = [[_token(square, pen) for square in row.squares] for row in board.rows]
    step = max(_SMALL, *map(widest, tokens)) + 2 * ruled
    down, right = range(len(board.rows)), range(across)
    if board.focus:
        right = _window(across, (pen.width - margin - len(CUT)) // step, board.focus[1])
        if height is not None and height <= len(down):
            down = _window(len(down), max(height - 2, 3), board.focus[0])

    def drawn(label: Line, cells: Sequence[Line], wall: str = " " * ruled) -> Line:
        line, dim = padded(label, margin), pen.line([("dim", wall)])
        for cell in cells[right.start : right.stop]:
            line += dim + _centred(cell, step - ruled)
        return line + dim

    def rule(left: str, cross: str, end: str) -> Line:
        text = left + cross.join(["─" * (step - 1)] * len(right)) + end
        plus = str.maketrans({} if pen.unicode else dict.fromkeys("┌┬┐├┼┤└┴┘", "+"))
        return pen.line([("dim", " " * margin + text.translate(plus))])

    heads = [pen.line(restyled(head, "dim")) for head in board.columns]
    rows = [drawn(Line(), heads) + CUT * (len(right) < across)] if heads else []
    for index in down:
        row = board.rows[index]
        boxed = ruled and row in dealt
        if boxed:
            rows.append(rule(*"┌┬┐") if row is dealt[0] else rule(*"├┼┤"))
        line = drawn(labels[index], tokens[index], "│" if boxed else " " * ruled)
        rows.append(line + " " + pen.line(row.note) if row.note else line)
        if boxed and row is dealt[-1]:
            rows.append(rule(*"└┴┘"))
    if len(down) < len(board.rows):
        rows.append(pen.line([("dim", f"{CUT} look shows all")]))
    # On a screen that is too narrow for the whole, `look` must tell what it cannot show.
    told = board.spoken if detail == Detail.FULL and len(right) < across else ()
    return [part for row in (*rows, *map(pen.text, told)) for part in pen.hang(row, margin)]


def _wide_grid(board: Board, pen: Pen, detail: Detail) -> list[Line]:
    across = max(len(row.squares) for row in board.rows)
    width = (pen.width + 2) // across - 2
    if width < _NARROWEST_CARD and across > 1:
        return _listed(board, pen, detail)
    inner, wall = pen.within(width), pen.line([("dim", "│ ")])
    rows = [wall.join(padded(inner.cut(pen.line(head)), width) for head in board.columns)]
    rows = rows if board.columns else []
    for row in board.rows:
        rows += pen.wrap(row.label) if row.label else []
        if row.between:
            rows.append(_rule(row, inner, across))
        else:
            cells = [_square(square, inner, detail) for square in row.squares]
            for y in range(max(map(len, cells), default=0)):
                rows.append(wall.join(padded(c[y] if c[y:] else Line(), width) for c in cells))
        rows += pen.wrap(row.note) if row.note else []
    return rows


def _rule(row: BoardRow, pen: Pen, across: int) -> Line:
    parts = []
    for square in row.squares or [Square()] * across:
        words = pen.cut(pen.line(square.marks))
        words = Line(" ") + words + " " if 0 < words.cell_len <= pen.width - 2 else words
        spare = pen.width - words.cell_len
        before, after = (pen.line([("dim", "─" * n)]) for n in (spare // 2, spare - spare // 2))
        parts.append(before + words + after)
    return pen.line([("dim", "┼─" if pen.unicode else "+-")]).join(parts)


def _label(square: Square) -> list[Span]:
    playable = square.moves or (square.card and square.card.moves)
    return [("move" if playable else "dim", square.label)] if square.label else []


def _square(square: Square, pen: Pen, detail: Detail) -> list[Line]:
    card = square.card or Card("")
    head = pen.line(joined([_label(square), restyled(card.name, "title"), square.marks], " "))
    figures, tags = facts(card._replace(tags=()), " ", tight=True), facts(card._replace(figures=()))
    # Each part goes on the first row that has room for it.
    rows = [pen.cut(head)]
    for part in map(pen.line, filter(None, (figures, tags))):
        if free := [y for y, row in enumerate(rows) if row.cell_len + part.cell_len < pen.width]:
            rows[free[0]] += Line(" ") + part
        else:
            rows += pen.hang(part)
    rows[-1] = pen.cut(rows[-1], marked=bool(card.rules) and not detail.shows(card))
    for rule in card.rules if detail.shows(card) else ():
        rows += pen.hang(pen.text(rule), 1) if detail == Detail.FULL else [pen.cut(pen.line(rule))]
    return rows


def _listed(board: Board, pen: Pen, detail: Detail) -> list[Line]:
    """Too narrow for columns: the squares that hold something, one under another."""
    rows = []
    for row in board.rows:
        rows += pen.wrap(joined([row.label, row.note], " ")) if row.label or row.note else []
        for square in row.squares:
            if square.card or square.marks:
                first, *rest = _square(square, pen.within(pen.width - 1), detail)
                rows += [first, *side_by_side([], rest, 1)]
        if row.between:
            rows.append(pen.line([("dim", "─" * pen.width)]))
    return rows
