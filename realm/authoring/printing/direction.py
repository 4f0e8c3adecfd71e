"""Text in a right-to-left script, put in the order that a PDF draws it."""

import re

from bidi import get_base_level, get_display
from bidi.mirror import MIRRORED

# python-bidi pairs brackets, but leaves turning them to its caller. Each is tagged with two marks
# that follow it wherever it goes, and come out in reverse where it must be turned.
_TAG = "\ufe00\ufe01"
_TURNED = re.compile(f"{_TAG[::-1]}(.)")


def opens_backward(text: str) -> bool:
    return bool(text and get_base_level(text))


def left_to_right(line: str, backward: bool) -> str:
    """`backward` is the direction of the line's paragraph."""
    tagged = "".join(char + _TAG if char in MIRRORED else char for char in line)
    shown = str(get_display(tagged, base_dir="R" if backward else "L"))
    return _TURNED.sub(lambda found: MIRRORED[found[1]], shown).replace(_TAG, "")
