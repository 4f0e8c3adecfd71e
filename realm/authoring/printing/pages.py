"""Puts pieces on sheets of paper, with the marks to cut them by."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from realm.authoring.printing import cards
from realm.authoring.printing.colours import BLACK, GREY, SLATE, Point
from realm.authoring.printing.flow import POINT
from realm.authoring.printing.fonts import Fonts
from realm.authoring.printing.pen import ROOT_THREE, Box, Pen
from realm.world import layout

_TILE_GAP = 4
_BACKS, _BLANK = "Backs", "Blank"


class Piece(NamedTuple):
    """Something to cut out."""

    kind: str
    id: str
    draw: Callable[[Pen], None]
    back: Callable[[Pen], None] | None = None


class Book:
    def __init__(self, title: str, paper: Point, fonts: Fonts, two_sided: bool) -> None:
        self.paper = paper
        self.two_sided = two_sided
        self.fonts = fonts
        self.pages = 0
        self._file = BytesIO()
        # `invariant` leaves out the date and the random id.
        self._canvas = Canvas(self._file, invariant=True, pageCompression=True)
        self._canvas.setTitle(title)
        self._canvas.setCreator("Realm")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if two_sided:
            self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        # The backs have no place in the table of contents.
        self._marked = {_BACKS, _BLANK}

    def page(self, caption: str, used: Box, sideways: bool = False) -> Pen:
        """Start a page, with its caption under the part that is used."""
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        width, height = self.paper[::-1] if sideways else self.paper
        self._canvas.setPageSize((width / POINT, height / POINT))
        self._canvas.setLineJoin(1)
        self.mark(caption)
        pen = Pen(self._canvas, self.fonts, 0, height)
        foot = Box(used.x + 4, used.y + used.height + 0.8, 55, 3)
        pen.label(f"{caption}, page {self.pages}", foot, 6, "plain", SLATE, centred=False)
        return pen

    def fresh_sheet(self) -> None:
        """Keep the next page off the back of the last."""
        if self.two_sided and self.pages % 2:
            self.page(_BLANK, Box(0, 0, *self.paper).inset(14, 14))

    def mark(self, title: str) -> None:
        """Put this page in the reader's table of contents, if it is the first of its title."""
        if title not in self._marked:
            self._marked.add(title)
            self._canvas.bookmarkPage(title)
            self._canvas.addOutlineEntry(title, title)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def centred(self, width: float, height: float, sideways: bool = False) -> Box:
        across, down = self.paper[::-1] if sideways else self.paper
        return Box((across - width) / 2, (down - height) / 2, width, height)


def add_cards(book: Book, pieces: Sequence[Piece], titles: dict[str, str]) -> None:
    """Nine to a page and edge to edge, so that one cut parts two cards."""
    grid = book.centred(3 * cards.WIDTH, 3 * cards.HEIGHT)
    xs = [grid.x + n * cards.WIDTH for n in range(4)]
    ys = [grid.y + n * cards.HEIGHT for n in range(4)]
    marks = [[(x, y + out), (x, y + 5 * out)] for x in xs for y, out in ((ys[0], -1), (ys[3], 1))]
    marks += [[(x + out, y), (x + 5 * out, y)] for y in ys for x, out in ((xs[0], -1), (xs[3], 1))]
    # The outer marks go with the first strip that is cut off; these stay.
    crosses = [
        [(x - dx, y - dy), (x + dx, y + dy)] for x in xs for y in ys for dx, dy in ((1, 0), (0, 1))
    ]
    for batch in _batches(pieces, 9):
        pen = book.page(titles[batch[0].kind], grid)
        pen.strokes(marks, BLACK, 0.15)
        pen.strokes(crosses, GREY, 0.15)
        for n, piece in enumerate(batch):
            book.mark(titles[piece.kind])
            piece.draw(pen.moved(xs[n % 3], ys[n // 3], f"{piece.kind}.{piece.id}"))
        if book.two_sided:
            # The sheet turns about its long edge, so left and right change places.
            _add_backs(book.page(_BACKS, grid), batch, [(x, y) for y in ys[:3] for x in xs[2::-1]])


def add_tiles(book: Book, pieces: Sequence[Piece], title: str) -> None:
    """Six to a page, on its side. Each edge runs on past its corners, as a mark for the ruler."""
    across, down = ROOT_THREE * layout.RADIUS + _TILE_GAP, 2 * layout.RADIUS + _TILE_GAP
    grid = book.centred(3 * across, 2 * down - _TILE_GAP, sideways=True)
    over = 1.8 / layout.RADIUS
    marks = [
        [
            (ax + (ax - bx) * over, ay + (ay - by) * over),
            (bx + (bx - ax) * over, by + (by - ay) * over),
        ]
        for (ax, ay), (bx, by) in pairwise([*layout.CORNERS, layout.CORNERS[0]])
    ]
    xs = [grid.x + (n + 0.5) * across for n in range(3)]
    ys = [grid.y + layout.RADIUS + n * down for n in range(2)]
    for batch in _batches(pieces, 6):
        page = book.page(title, grid, sideways=True)
        for n, piece in enumerate(batch):
            pen = page.moved(xs[n % 3], ys[n // 3], f"{piece.kind}.{piece.id}")
            pen.strokes(marks, BLACK, 0.15)
            piece.draw(pen)
        if book.two_sided:
            # Here the long edge is the top, so the rows change places.
            page = book.page(_BACKS, grid, sideways=True)
            _add_backs(page, batch, [(x, y) for y in ys[::-1] for x in xs])


def _add_backs(page: Pen, batch: Sequence[Piece], places: Sequence[Point]) -> None:
    """With no marks, since a sheet is cut from the front."""
    for piece, place in zip(batch, places, strict=False):
        if piece.back:
            piece.back(page.moved(*place, "settings.adventure"))


def _batches(pieces: Sequence[Piece], size: int) -> Iterator[Sequence[Piece]]:
    return (pieces[start : start + size] for start in range(0, len(pieces), size))
