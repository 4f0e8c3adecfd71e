"""A report for a terminal."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from realm.authoring.report.parts import Names, ReportTable, Section

WIDTH = 79
BAR = 24
MOST_NAMES = 8
WIDEST_CELL = 32


def as_text(sections: Iterable[Section], prose: bool = False) -> str:
    """In prose, a table is a sentence for each row."""
    blocks = []
    for section in sections:
        if section.page_only:
            continue
        lines = _wrapped(section.title, WIDTH)
        for part in section.parts:
            if isinstance(part, ReportTable):
                lines += _sentences(part) if prose else _columns(part)
            elif isinstance(part, Names):
                lines += _paragraph(_listed(part))
            elif isinstance(part, str):
                lines += _paragraph(part)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def _paragraph(text: str) -> list[str]:
    return [f"  {line}" for line in _wrapped(text, WIDTH - 2)]


def _wrapped(text: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Text(text).wrap(Console(), width)] if text else []


def _listed(part: Names) -> str:
    rest = len(part.names) - MOST_NAMES
    shown = ", ".join(part.names[:MOST_NAMES]) or "none"
    return f"{part.caption}: {shown}{f' and {rest} more' if rest > 0 else ''}."


def _sentences(table: ReportTable) -> Iterator[str]:
    for row in table.rows:
        facts = zip(table.headings[1:], row.cells, strict=True)
        told = ", ".join(f"{heading} {cell}" for heading, cell in facts if cell)
        yield f"  {_one_line(row.label)}: {told}."


def _columns(table: ReportTable) -> Iterator[str]:
    grid = [list(table.headings), *([row.label, *row.cells] for row in table.rows)]
    grid = [[_clipped(_one_line(cell)) for cell in cells] for cells in grid]
    widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
    room = min(BAR, WIDTH - sum(widths) - 2 * len(widths) - 2)
    for cells, bar in zip(grid, [None, *(row.bar for row in table.rows)], strict=True):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True)]
        line = [cells[0] + gaps[0], *map(str.__add__, gaps[1:], cells[1:])]
        if bar and not table.least:
            line.append("#" * round(room * bar.value / table.most))
        yield "  ".join(["", *line]).rstrip()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _clipped(text: str) -> str:
    if cell_len(text) <= WIDEST_CELL:
        return text
    return f"{set_cell_size(text, WIDEST_CELL - 3).rstrip()}..."
