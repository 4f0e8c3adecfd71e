"""Bytes as text, for packs, deck files and saves."""

import re
from math import inf
from typing import NamedTuple

# Where bytes can be read in several ways, the first of these is meant. The library's own ranking
# goes by how natural the text looks, and takes some sound UTF-8 for UTF-16 or Windows-1252.
_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "utf_16_le", "utf_16_be"]
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\x00-\x40\[-`{-\x7f]{0,20}")


class Decoded(NamedTuple):
    text: str
    # If the bytes are not Unicode, the offset and the first word that rests on the code page.
    doubtful: tuple[int, str] | None


def decode(raw: bytes) -> Decoded | None:
    """None if the bytes are neither Unicode nor Windows-1252."""
    from charset_normalizer import from_bytes

    found = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Almost any bytes pass for UTF-16 with no mark, but then they make no lines.
    readings = [each for each in found if each.encoding in _ENCODINGS[:4] or "\n" in str(each)]
    if not readings:
        return None
    best = min(readings, key=lambda each: ("\0" in str(each), _ENCODINGS.index(each.encoding)))
    word = _ACCENTED_WORD.search(str(best)) if best.encoding == "cp1252" else None
    return Decoded(str(best), (word.start(), word[0]) if word else None)
