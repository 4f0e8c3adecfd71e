"""Reads a PDF back, and measures it with nothing from the code that wrote it."""

from io import BytesIO
from itertools import combinations
from math import cos, hypot, radians, sin
from typing import NamedTuple

from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from realm.authoring.printing.document import render
from realm.authoring.printing.selection import select
from realm.storage.packs.art import gallery
from realm.storage.packs.loading import read_packs

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
RADIUS = 47
APOTHEM = RADIUS * cos(radians(30))
# Outward from a tile's centre through n, ne, se, s, sw and nw, with y running down.
NORMALS = [(sin(radians(30 + 60 * n)), -cos(radians(30 + 60 * n))) for n in range(6)]


class Text(NamedTuple):
    """In mm from the top left of the page."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float

    def corners(self):
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]


class Page(NamedTuple):
    width: float
    height: float
    caption: Text
    texts: list[Text]
    strokes: list[list[tuple[float, float]]]

    @property
    def kind(self):
        if self.caption.text.startswith(("Backs", "Blank")):
            return self.caption.text[:5].lower()
        if self.width > self.height:
            return "tiles"
        whole = self.caption.text.startswith(("Gazetteer", "Character sheet", "Reference"))
        return "whole" if whole else "cards"

    def cuts(self):
        left, top = (self.width - 189) / 2, (self.height - 264) / 2
        return [left + 63 * n for n in range(4)], [top + 88 * n for n in range(4)]

    def centres(self):
        across, down = 2 * APOTHEM + 4, RADIUS + 2
        middle = self.width / 2, self.height / 2
        return [(middle[0] + x * across, middle[1] + y * down) for y in (-1, 1) for x in (-1, 0, 1)]

    def pieces(self):
        """The texts that lie wholly within each card, tile or page, clear of its edge."""
        if self.width > self.height:
            tests = [_on_tile(*centre) for centre in self.centres()]
        elif self.kind in ("cards", "backs"):
            xs, ys = self.cuts()
            tests = [_within(x + 3, y + 3, x + 60, y + 85) for y in ys[:3] for x in xs[:3]]
        else:
            tests = [_within(13.9, 13.9, self.width - 13.9, self.height - 13.9)]
        found = ([t for t in self.texts if all(test(*c) for c in t.corners())] for test in tests)
        return [texts for texts in found if texts]


def _within(left, top, right, bottom):
    return lambda x, y: left <= x <= right and top <= y <= bottom


def _on_tile(cx, cy):
    return lambda x, y: all((x - cx) * nx + (y - cy) * ny < APOTHEM for nx, ny in NORMALS)


def _decode(font, data):
    """The text, and its width at a size of 1."""
    if "/ToUnicode" in font:
        table = font["/ToUnicode"].get_data().decode().split("beginbfchar\n")[1]
        chars = [chr(int(row.split()[1].strip("<>"), 16)) for row in table.splitlines()[:-5]]
        widths = font["/Widths"]
        return "".join(chars[b] for b in data), sum(widths[b] for b in data) / 1000
    name = font["/BaseFont"][1:]
    text = data.decode("zapfdingbats" if name == "ZapfDingbats" else "cp1252")
    return text, stringWidth(text, name, 1)


def _page(page):
    width, height = page.mediabox.width / MM, page.mediabox.height / MM
    fonts = page["/Resources"]["/Font"]
    texts, strokes, path = [], [], []
    for operands, operator in page.get_contents().operations:
        if operator == b"Tf":
            font, size = fonts[operands[0]], float(operands[1])
        elif operator == b"Tm":
            x, y = operands[4] / MM, height - operands[5] / MM
        elif operator == b"Tj":
            text, ems = _decode(font, getattr(operands[0], "original_bytes", operands[0]))
            em = size / MM
            texts.append(Text(text, size, x, y - 0.75 * em, x + ems * em, y + 0.22 * em))
        elif operator in (b"m", b"l"):
            path += [[]] if operator == b"m" else []
            path[-1].append((operands[0] / MM, height - operands[1] / MM))
        elif operator in (b"S", b"s", b"f", b"f*", b"b", b"B*", b"n"):
            strokes += path if operator == b"S" else []
            path = []
    return Page(width, height, texts[0], texts[1:], strokes)


def read(pdf):
    return [_page(page) for page in PdfReader(BytesIO(pdf), strict=True).pages]


def printed(pack, kinds=(), own=False, **options):
    loaded = read_packs([str(pack)])
    return render(
        loaded.playable(), select(loaded, kinds, [str(pack)] * own), gallery(loaded), **options
    )


def pieces(pages, kind):
    return [piece for page in pages if page.kind == kind for piece in page.pieces()]


def squeezed(texts):
    """Text without its spaces, since any of them may have become a line break."""
    return "".join("".join(getattr(each, "text", each) for each in texts).split())


def near(one, other):
    return hypot(one[0] - other[0], one[1] - other[1]) < 0.05


def assert_clean(pages):
    """All text is readable, lies inside its piece and overlaps no other."""
    assert pages
    for page in pages:
        assert page.caption.bottom < page.height - 4
        inside = page.pieces()
        assert set(page.texts) == {text for piece in inside for text in piece}
        assert all(text.size >= 6 for text in page.texts) and (page.texts or page.kind == "blank")
        for piece in inside:
            for a, b in combinations(piece, 2):
                apart = min(a.right, b.right) - max(a.left, b.left) < 0.03
                assert apart or a.bottom <= b.top or b.bottom <= a.top, (a, b)
