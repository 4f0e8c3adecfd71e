"""Finds a font for each word, and remembers what could not be printed.

Western European text uses the fonts that every PDF reader has, so it is the same file on every
machine. Anything else is embedded from a TrueType font.
"""

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

from realm.core.errors import RealmError

Style = Literal["plain", "bold", "prose", "title"]

_STANDARD: dict[Style, str] = {
    "plain": "Helvetica",
    "bold": "Helvetica-Bold",
    "prose": "Times-Italic",
    "title": "Times-Bold",
}
_WESTERN = frozenset(bytes(range(32, 256)).decode("cp1252", "ignore")) - {"\x7f"}
_BOX_FONT, _BOX = "ZapfDingbats", "❑"
# Hints to a shaping engine, which have no shape of their own.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]")
# Arabic, Syriac, the Indic scripts, Tibetan, Myanmar and Khmer.
_JOINED = re.compile("[\u0600-\u074f\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
_FAMILIES = {
    "sans": ("liberationsans", "arial", "dejavusans", "notosans"),
    "serif": ("liberationserif", "times", "dejavuserif", "notoserif"),
}
_ODD_CUTS = ("mono", "narrow", "condensed", "light", "thin", "black", "math")
_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "~/Library/Fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


class Run(NamedTuple):
    font: str
    text: str
    # At a size of 1.
    width: float

    def letters(self) -> list["Run"]:
        return [_run(self.font, char) for char in self.text]


def installed() -> list[Path]:
    found: list[Path] = []
    for name in _FOLDERS:
        folder = os.path.expanduser(os.path.expandvars(name))  # noqa: PTH111
        for parent, _, files in os.walk(folder):
            found += [Path(parent, f) for f in files if f.lower().endswith((".ttf", ".ttc"))]
    return sorted(found)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


@cache
def _coverage(path: Path) -> frozenset[str]:
    """Nothing, for a font that is damaged, has no TrueType outlines or forbids embedding."""
    try:
        glyphs = TTFontFile(str(path)).charToGlyph or {}
    except Exception:  # The parser fails in many ways on a file that is no font.
        return frozenset()
    chars = (chr(code) for code, glyph in glyphs.items() if glyph)
    return frozenset(char for char in chars if unicodedata.category(char) != "Cc")


@cache
def _registered(path: Path) -> str:
    font = TTFont(str(path), str(path))
    # reportlab would draw with the first font that had this PostScript name, whatever its letters.
    font.face.name += b"-%08X" % crc32(path.read_bytes())
    pdfmetrics.registerFont(font)
    return str(path)


def _unlikeness(path: Path, style: Style) -> tuple[int, ...]:
    name = path.stem.lower()
    families = _FAMILIES["serif" if style in ("prose", "title") else "sans"]
    return (
        any(cut in name for cut in _ODD_CUTS),
        ("bold" in name or name.endswith("bd")) != (style in ("bold", "title")),
        ("italic" in name or "oblique" in name) != (style == "prose"),
        next((n for n, family in enumerate(families) if name.startswith(family)), len(families)),
    )


class Fonts:
    """The fonts of one document."""

    def __init__(self, preferred: Sequence[Path] = ()) -> None:
        for path in preferred:
            if not _coverage(path):
                raise RealmError(f"{path} is not a TrueType font that can be embedded.")
        self._preferred = list(preferred)
        self._runs: dict[tuple[str, Style], tuple[Run, ...]] = {}
        self._ranked: dict[Style, list[Path]] = {}
        # The characters at fault, by the entry that has them.
        self.missing: dict[str, set[str]] = {}
        self.unjoined: dict[str, set[str]] = {}

    def runs(self, word: str, style: Style) -> tuple[Run, ...]:
        """A word in one font if any has all of it, so that its letters match."""
        if (word, style) not in self._runs:
            whole = self._font(word, style)
            parts: Iterable[tuple[str | None, Iterable[str]]] = (
                [(whole, word)] if whole else groupby(word, lambda char: self._font(char, style))
            )
            self._runs[word, style] = tuple(_run(font, "".join(chars)) for font, chars in parts)
        return self._runs[word, style]

    def vet(self, text: str, source: str) -> None:
        for char in set(text) - _WESTERN:
            if char.isspace():
                continue
            if self._font(char, "plain") is None:
                self.missing.setdefault(source, set()).add(char)
            elif _JOINED.match(char):
                self.unjoined.setdefault(source, set()).add(char)

    @cached_property
    def _installed(self) -> list[Path]:
        return installed()

    def _font(self, text: str, style: Style) -> str | None:
        if _WESTERN.issuperset(text):
            return _STANDARD[style]
        if style not in self._ranked:
            self._ranked[style] = [
                path
                for paths in (self._preferred, self._installed)
                for path in sorted(paths, key=lambda path: _unlikeness(path, style))
            ]
        having = (path for path in self._ranked[style] if _coverage(path).issuperset(text))
        return next(map(_registered, having), None)


def _run(font: str | None, text: str) -> Run:
    font, text = (font, text) if font else (_BOX_FONT, _BOX * len(text))
    return Run(font, text, pdfmetrics.stringWidth(text, font, 1))
