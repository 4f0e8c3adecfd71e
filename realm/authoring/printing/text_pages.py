"""Pages that are kept whole: a heading, then two columns of text for as long as it takes."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from realm.authoring.printing import flow
from realm.authoring.printing.colours import WHITE, Ink
from realm.authoring.printing.flow import Paragraph
from realm.authoring.printing.pages import Book
from realm.authoring.printing.pen import Box, Pen
from realm.authoring.printing.pictures import Picture

_MARGIN, _BAND, _GAP = 14, 16, 5


class TextPage(NamedTuple):
    title: str
    # The caption of its pages.
    kind: str
    ink: Ink
    emblem: str
    paragraphs: Sequence[Paragraph]
    source: str = ""
    # Drawn across the first page, above the columns, in a box of this height.
    panel: Callable[[Pen, Box], None] | None = None
    panel_height: float = 0
    # In place of the emblem.
    picture: Picture | None = None


def section(title: str, ink: Ink) -> Paragraph:
    return Paragraph(title, "title", ink, 1.6, 1.0, heading=True, blank=True)


def add_text_page(book: Book, page: TextPage) -> None:
    sheet = Box(0, 0, *book.paper).inset(_MARGIN, _MARGIN)
    band = sheet._replace(height=_BAND)
    title_box = Box(band.x + _BAND + 2, band.y + 1, band.width - _BAND - 6, _BAND - 2)
    whole = sheet._replace(y=band.y + _BAND + _GAP, height=sheet.height - _BAND - _GAP)
    first = whole._replace(y=whole.y + page.panel_height, height=whole.height - page.panel_height)
    for size in flow.sizes(9.5, 7 if page.panel else 8):
        lines = flow.wrap(book.fonts, page.paragraphs, whole.split(2, 8)[0].width, size)
        columns = flow.pour(lines, chain([first.height] * 2, repeat(whole.height)))
        if len(columns) <= 2:
            break
    for n in range(0, len(columns), 2):
        pen = book.page(page.kind, sheet).moved(0, 0, page.source)
        pen.box(band, page.ink, rounding=2.5)
        badge = band.x + _BAND / 2 + 1, band.centre[1]
        if page.picture:
            pen.picture(page.picture, Box.square(badge, 13))
        else:
            pen.emblem(page.emblem, badge, 11, WHITE, page.ink)
        pen.label(page.title, title_box, 26, "title", WHITE, centred=False)
        if page.panel and not n:
            page.panel(pen, whole._replace(height=page.panel_height))
        for column, box in zip(
            columns[n : n + 2], (whole if n else first).split(2, 8), strict=False
        ):
            pen.write(column, box)
