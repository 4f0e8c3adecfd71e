"""A report for a terminal."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.table import Table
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
    grid = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for number in range(len(table.headings)):
        grid.add_column(justify="right" if number else "left", no_wrap=True)
    for cells in (table.headings, *([row.label, *row.cells] for row in table.rows)):
        grid.add_row(*(Text(_clipped(_one_line(cell))) for cell in cells))
    # Wide enough that no column is squeezed: the figures matter more than the margin.
    console = Console(width=len(table.headings) * (WIDEST_CELL + 2))
    lines = ["".join(part.text for part in line) for line in console.render_lines(grid, pad=False)]
    room = min(BAR, WIDTH - cell_len(lines[0]) - 2)
    for line, bar in zip(lines, [None, *(row.bar for row in table.rows)], strict=True):
        length = round(room * bar.value / table.most) if bar and not table.least else 0
        yield f"{line}  {'#' * length}".rstrip()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _clipped(text: str) -> str:
    """Rich's own ellipsis is not ASCII."""
    if cell_len(text) <= WIDEST_CELL:
        return text
    return f"{set_cell_size(text, WIDEST_CELL - 3).rstrip()}..."
