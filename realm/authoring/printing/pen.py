"""Draws on a page in mm, from the top left corner of whatever is being drawn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve, frozen
from reportlab.pdfgen.canvas import Canvas

from realm.authoring.printing import flow
from realm.authoring.printing.colours import BLACK, GREY, Ground, Ink, Point
from realm.authoring.printing.emblems import emblem
from realm.authoring.printing.flow import POINT, Line, Paragraph
from realm.authoring.printing.fonts import Fonts, Style, tidy
from realm.authoring.printing.pictures import Picture

ROOT_THREE = 1.7320508


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @classmethod
    def square(cls, centre: Point, side: float) -> "Box":
        return cls(centre[0] - side / 2, centre[1] - side / 2, side, side)

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split(self, parts: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (parts - 1)) / parts
        return [self._replace(x=self.x + n * (width + gap), width=width) for n in range(parts)]


def hexagon(centre: Point, radius: float) -> list[Point]:
    """Corners, clockwise from the one at the top."""
    x, y = centre
    half = ROOT_THREE / 2
    steps = ((0, -1), (half, -0.5), (half, 0.5), (0, 1), (-half, 0.5), (-half, -0.5))
    return [(x + dx * radius, y + dy * radius) for dx, dy in steps]


@frozen
class Pen:
    canvas: Canvas
    fonts: Fonts
    # The origin, in mm from the bottom left of the page.
    left: float
    top: float
    source: str = ""

    def moved(self, x: float, y: float, source: str = "") -> "Pen":
        return evolve(self, left=self.left + x, top=self.top - y, source=source or self.source)

    def box(self, box: Box, fill: Ink | None, edge: Ink | None = None, rounding: float = 0) -> None:
        corner = self._at(box.x, box.y + box.height)
        size = box.width / POINT, box.height / POINT
        paint = self._inked(fill, edge, 0.25)
        if rounding:
            self.canvas.roundRect(*corner, *size, rounding / POINT, *paint)
        else:
            self.canvas.rect(*corner, *size, *paint)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Ink | None,
        edge: Ink | None = None,
        weight: float = 0.4,
        dash: Sequence[float] = (),
    ) -> None:
        self.canvas.circle(
            *self._at(*centre), radius / POINT, *self._inked(fill, edge, weight, dash)
        )

    def polygon(
        self,
        points: Sequence[Point],
        fill: Ink | None,
        edge: Ink | None = None,
        weight: float = 0.25,
    ) -> None:
        self._path([points], self._inked(fill, edge, weight), closed=True)

    def strokes(
        self, lines: Iterable[Sequence[Point]], ink: Ink, weight: float, dash: Sequence[float] = ()
    ) -> None:
        self._path(lines, self._inked(None, ink, weight, dash), closed=False)

    def emblem(self, name: str, centre: Point, size: float, ink: Ink, behind: Ink) -> None:
        left, top, scale = centre[0] - size / 2, centre[1] - size / 2, size / 100
        for cut, numbers in emblem(name):
            pairs = zip(numbers[::2], numbers[1::2], strict=False)
            points = [(left + x * scale, top + y * scale) for x, y in pairs]
            if len(numbers) == 3:
                self.disc(points[0], numbers[2] * scale, behind if cut else ink)
            else:
                self.polygon(points, behind if cut else ink)

    def picture(self, picture: Picture, box: Box) -> None:
        corner = self._at(box.x, box.y + box.height)
        picture.draw(self.canvas, *corner, box.width / POINT, box.height / POINT)

    def motifs(self, ground: Ground, places: Iterable[Point], size: float, ink: Ink) -> None:
        lines = (
            [(x + dx * size, y + dy * size) for dx, dy in stroke]
            for x, y in places
            for stroke in ground.motif
        )
        self.strokes(lines, ink, 0.25)

    def swatch(self, ground: Ground, centre: Point, radius: float) -> None:
        self.polygon(hexagon(centre, radius), ground.light, ground.dark, 0.2)
        self.motifs(ground, [centre], radius / 2, BLACK)

    def write(self, lines: Sequence[Line], box: Box, middle: bool = False) -> None:
        y = box.y + ((box.height - flow.height(lines)) / 2 if middle else 0)
        for n, line in enumerate(lines):
            y += line.above if n else 0
            self._line(line, box._replace(y=y))
            y += line.height

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        style: Style = "bold",
        ink: Ink = BLACK,
        centred: bool = True,
        otherwise: str = "",
    ) -> None:
        """Write text in the middle of a box; or `otherwise`, if that alone fits and is readable."""
        paragraph = Paragraph(text, style, ink, centred=centred)
        lines = flow.fit(self.fonts, paragraph, box.width, box.height, size)
        if lines is None and otherwise:
            self.label(otherwise, box, size, style, ink, centred)
        else:
            lines = lines or flow.wrap(self.fonts, [paragraph], box.width, flow.SMALLEST)
            self.write(lines, box, middle=True)

    def _line(self, line: Line, box: Box) -> None:
        paragraph, em = line.paragraph, line.size * POINT
        x, baseline = box.x, box.y + 0.92 * em
        if line.first:
            self.fonts.vet(tidy(paragraph.text), paragraph.source or self.source)
        if paragraph.centred:
            x += (box.width - line.width) / 2
        elif paragraph.style == "prose" and paragraph.backward:
            x += box.width - line.width
        if paragraph.swatch:
            if line.first:
                self.swatch(paragraph.swatch, (x + 0.75 * em, box.y + 0.55 * em), 0.75 * em)
            x += flow.INDENT * em
        if paragraph.picture:
            if line.first:
                self.picture(paragraph.picture, Box(x, box.y - 0.35 * em, 1.5 * em, 1.5 * em))
            x += flow.INDENT * em
        self.canvas.setFillColorRGB(*_parts(paragraph.ink))
        for run in line.runs:
            self.canvas.setFont(run.font, line.size)
            self.canvas.drawString(*self._at(x, baseline), run.text)
            x += run.width * em
        if paragraph.blank and line.last and x + 2 < box.x + box.width:
            start = x + 1.5 if line.runs else x
            self.strokes([[(start, baseline), (box.x + box.width, baseline)]], GREY, 0.2)

    def _at(self, x: float, y: float) -> Point:
        return round((self.left + x) / POINT, 2), round((self.top - y) / POINT, 2)

    def _inked(
        self, fill: Ink | None, edge: Ink | None, weight: float, dash: Sequence[float] = ()
    ) -> tuple[bool, bool]:
        if fill is not None:
            self.canvas.setFillColorRGB(*_parts(fill))
        if edge is not None:
            self.canvas.setStrokeColorRGB(*_parts(edge))
            self.canvas.setLineWidth(weight / POINT)
            self.canvas.setDash([length / POINT for length in dash])
        return edge is not None, fill is not None

    def _path(
        self, lines: Iterable[Sequence[Point]], paint: tuple[bool, bool], closed: bool
    ) -> None:
        # Written directly, since a path object spends most of a run on formatting its numbers.
        steps = [
            f"{(self.left + x) / POINT:.2f} {(self.top - y) / POINT:.2f} {'l' if n else 'm'}"
            for line in lines
            for n, (x, y) in enumerate(line)
        ]
        if steps:
            stroke, fill = paint
            finish = ("b" if stroke else "f") if fill else ("s" if closed else "S")
            self.canvas.addLiteral(" ".join([*steps, finish]))


def _parts(ink: Ink) -> tuple[float, float, float]:
    red, green, blue = ink.to_bytes(3)
    return round(red / 255, 3), round(green / 255, 3), round(blue / 255, 3)
