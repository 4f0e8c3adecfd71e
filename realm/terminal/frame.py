"""Lays out the typed line, the panel and the bar, a run of text at a time.

A `Window` copies its text to the screen cell by cell, and the renderer then compares and writes
each cell. For a panel of options that took longer than the move.
"""

from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit.layout import Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from realm.terminal.drawing.line import Line

# As prompt_toolkit marks the second cell of a wide character.
_COVERED = Char("")


def runs(row: Line) -> Iterator[tuple[str, str]]:
    """Each stretch of one style. The theme's styles are written alike for rich and for this."""
    text, done = row.plain, 0
    for start, end, style in row.spans:
        if done < start:
            yield "", text[done:start]
        if start < end:
            yield style, text[start:end]
        done = end
    if done < len(text):
        yield "", text[done:]


class Frame(Container):
    """`below` gives the panel's rows and then the bar, which keeps to the bottom."""

    def __init__(self, line: Window, below: Callable[[], Sequence[Line]]) -> None:
        self._line, self._below = line, below
        self._rows: Sequence[Line] = ()

    def reset(self) -> None:
        self._line.reset()

    def get_children(self) -> list[Container]:
        return [self._line]

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        """The renderer asks this before each drawing."""
        self._rows = self._below()
        return Dimension(preferred=1 + len(self._rows))

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        top = WritePosition(0, 0, width, 1)
        self._line.write_to_screen(screen, mouse_handlers, top, parent_style, erase_bg, z_index)
        *panel, bar = self._rows
        for y, row in zip(range(1, height - 1), panel, strict=False):
            _write(screen.data_buffer[y], row.cropped(width))
        if height > 1:
            _write(screen.data_buffer[height - 1], bar)
        screen.height = height


def _write(cells: dict[int, Char], row: Line) -> None:
    """A run is one very wide character. Its last cell tells the renderer how far to erase."""
    column = 0
    for style, text in runs(row):
        cells[column] = run = Char(text, style)
        column += run.width
        if run.width > 1:
            cells[column - 1] = _COVERED
