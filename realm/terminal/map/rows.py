"""Rows of spans, measured in a terminal's cells."""

from collections.abc import Iterable

from rich.cells import cell_len, chop_cells

from realm.present.text import Span

Row = list[Span]


def width_of(row: Row) -> int:
    return sum(cell_len(text) for _, text in row)


def gap(cells: int) -> Span:
    return "", " " * cells


def words(role: str, text: str, width: int) -> list[Row]:
    """A pack's text as pieces to `fill`, none of them wider than `width`."""
    shown = "".join(char if char.isprintable() else " " for char in text)
    return [[(role, part)] for word in shown.split() for part in chop_cells(word, max(2, width))]


def fill(pieces: Iterable[Row], width: int, between: int = 1) -> list[Row]:
    """As many pieces to a row as fit."""
    rows: list[Row] = []
    for piece in pieces:
        if rows and width_of(rows[-1]) + between + width_of(piece) <= width:
            rows[-1] += [gap(between), *piece]
        else:
            rows.append(piece[:])
    return rows


def wrap(role: str, text: str, width: int) -> list[Row]:
    return fill(words(role, text, width), width)
