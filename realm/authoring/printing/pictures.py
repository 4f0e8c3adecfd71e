"""An entry's picture, as the browser shows it: its `art`, or else its `icon`."""

import logging
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from realm.authoring.pictures import ICONS, outlines
from realm.authoring.printing.colours import Ink
from realm.core.errors import RealmError
from realm.model.fields import Entry
from realm.storage.packs.art import Art

# Enough for the width of a card at 400 dots to the inch.
_MOST_PIXELS = 850


class Picture(NamedTuple):
    """Pictures with one `key` are stored in the file once."""

    key: str
    image: Drawing | ImageReader
    is_icon: bool

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        """As large as fits, in the middle of a box given in points from its bottom left."""
        image = self.image
        if isinstance(image, ImageReader):
            canvas.drawImage(image, x, y, width, height, "auto", preserveAspectRatio=True)
            return
        if not canvas.hasForm(self.key):
            canvas.beginForm(self.key, 0, 0, image.width, image.height)
            renderPDF.draw(image, canvas, 0, 0)
            canvas.endForm()
        scale = min(width / image.width, height / image.height)
        canvas.saveState()
        canvas.translate(
            x + (width - image.width * scale) / 2, y + (height - image.height * scale) / 2
        )
        canvas.scale(scale, scale)
        canvas.doForm(self.key)
        canvas.restoreState()


class Pictures:
    def __init__(self, gallery: Mapping[tuple[str, str], Art]) -> None:
        self._gallery = gallery
        self._made: dict[tuple[Path | str, Ink | None], Picture] = {}
        # It remarks on each part of an SVG that it leaves out.
        logging.getLogger("svglib").setLevel(logging.CRITICAL)

    @property
    def need_credit(self) -> bool:
        return any(picture.is_icon for picture in self._made.values())

    def of(self, kind: str, entry: Entry, ink: Ink) -> Picture | None:
        if art := self._gallery.get((kind, entry.id)):
            return self.image(art, f"art of {kind}.{entry.id}")
        if not entry.icon or entry.icon not in outlines(ICONS):
            return None
        if (entry.icon, ink) not in self._made:
            path = f'<path fill="#{ink:06x}" d="{outlines(ICONS)[entry.icon]}"/>'
            drawing = svg2rlg(BytesIO(f'<svg width="512" height="512">{path}</svg>'.encode()))
            assert drawing is not None
            self._made[entry.icon, ink] = Picture(f"picture{len(self._made)}", drawing, True)
        return self._made[entry.icon, ink]

    def image(self, art: Art, whose: str) -> Picture:
        if fault := art.fault():
            raise _unprintable(whose, art, fault)
        if (art.path, None) not in self._made:
            key = f"picture{len(self._made)}"
            self._made[art.path, None] = Picture(key, _read(whose, art), False)
        return self._made[art.path, None]


def _read(whose: str, art: Art) -> Drawing | ImageReader:
    try:
        if art.path.suffix.lower() != ".svg":
            with Image.open(BytesIO(art.read())) as file:
                image = ImageOps.exif_transpose(file).convert("RGBA")
            image.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
            return ImageReader(image)
        # Given no file name, svglib follows no link to another file.
        drawing: Drawing | None = svg2rlg(BytesIO(art.read()))
        if drawing and drawing.width > 0 and drawing.height > 0:
            return drawing
    except (OSError, ValueError, Image.DecompressionBombError):
        pass
    raise _unprintable(whose, art, "cannot be read as an image")


def _unprintable(whose: str, art: Art, fault: str) -> RealmError:
    return RealmError(f"The {whose}, '{art.written}', {fault}.")
