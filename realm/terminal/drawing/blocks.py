"""The blocks of a page, one under another, or beside a narrow board."""

from collections.abc import Sequence

from realm.present.blocks import Block, Board, Card, Cards, Meter, Passage, Prose, Table
from realm.present.map_block import Map
from realm.present.spoken import paragraphs, restyled
from realm.terminal.drawing.cards import Detail, bar, draw_card, draw_cards
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.text import Pen, side_by_side, widest

_METER = 20
_NARROWEST_SIDE = 28
_NARROWEST_COLUMN = 14


def draw(
    blocks: Sequence[Block], pen: Pen, height: int, detail: Detail = Detail.FULL
) -> list[Line]:
    """A map keeps within the height, and so does a board that is drawn with no detail."""
    rows: list[Line] = []
    for index, block in enumerate(blocks):
        if isinstance(block, Board):
            return rows + _from_board(block, blocks[index + 1 :], pen, height - len(rows), detail)
        if isinstance(block, Cards):
            peers = [each for each in blocks if isinstance(each, Cards)]
            rows += draw_cards(block, peers, pen, detail)
        else:
            rows += _block(block, pen, height - len(blocks) + 1)
    return rows


def _from_board(
    board: Board, after: Sequence[Block], pen: Pen, height: int, detail: Detail
) -> list[Line]:
    from realm.terminal.drawing.board import draw_board

    grid = draw_board(board, pen, detail, None if detail else height)
    if pen.width - (at := widest(grid) + 2) >= _NARROWEST_SIDE:
        return side_by_side(grid, draw(after, pen.within(pen.width - at), height, detail), at)
    below = draw(after, pen, height, detail)
    return (grid if detail else draw_board(board, pen, detail, height - len(below))) + below


def _block(
    block: Prose | Passage | Meter | Card | Table | Map, pen: Pen, height: int
) -> list[Line]:
    match block:
        case Prose():
            return pen.wrap(block.text)
        case Passage(title=name, paragraphs=paragraphs):
            heading = pen.wrap([("title", name)]) if name else []
            return heading + [row for text in paragraphs for row in pen.wrap(text)]
        case Meter(label, value, most, role):
            drawn = bar(value, most, min(_METER, pen.width // 4), role, pen)
            name = label[:1].upper() + label[1:]
            return pen.wrap([*drawn, ("title", f"  {name}"), (role, f" {value} of {most}")])
        case Card():
            return draw_card(block, pen)
        case Table():
            title = pen.wrap(restyled(block.title, "title")) if block.title else []
            return title + _table(block, pen)
    from realm.terminal.map.drawing import draw_map

    return [pen.cut(pen.line(row)) for row in draw_map(block, pen.width, height, pen.unicode)]


def _table(table: Table, pen: Pen) -> list[Line]:
    """In columns, unless they would be too narrow to read."""
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Span, Text

    across = max((len(row.cells) for row in table.rows), default=0)
    texts = [
        [row.label, *row.cells, *[""] * (across - len(row.cells)), row.note] for row in table.rows
    ]
    columns = [[*map(pen.text, column)] for column in zip(*texts, strict=True) if any(column)]
    least = sum(min(widest(column), _NARROWEST_COLUMN) + 2 for column in columns)
    if not columns or (
        least > pen.width * 3 // 4 and sum(widest(c) + 2 for c in columns) > pen.width
    ):
        sentences = paragraphs(Table("", table.rows))
        return [row for sentence in sentences for row in pen.hang(pen.text(sentence), 2)]
    grid = Grid.grid(padding=(0, 2, 0, 0))
    for index in range(len(columns)):
        last = index == len(columns) - 1
        grid.add_column(overflow="fold", max_width=None if last else pen.width * 2 // 5)
    for cells in zip(*columns, strict=True):
        grid.add_row(*(Text(c.plain, spans=[*map(Span._make, c.spans)]) for c in cells))
    indent = " " * bool(table.title)
    console = Console(width=pen.width - len(indent), height=1, legacy_windows=False)
    return [
        sum((Line.styled(part.text, str(part.style or "")) for part in parts), Line(indent))
        for parts in console.render_lines(grid, pad=False)
    ]
