"""Styled text that belongs to no terminal library."""

from collections.abc import Sequence
from typing import NamedTuple

# A style is "" or space-separated names: title, dim, good, bad, warn, gold, move, hero, foe, and
# the terrain colours. Text is never parsed for markup. A paragraph that opens with a `margin`
# span is wrapped clear of it.
Span = tuple[str, str]


class Drawn(NamedTuple):
    """A row of a drawing: it keeps its spaces and is cut, never wrapped."""

    spans: Sequence[Span]


# Anything but `Drawn` is a paragraph, which the front end wraps.
Line = str | Sequence[Span] | Drawn


class Screen(NamedTuple):
    width: int = 80
    height: int = 24
    # Prose only: no drawings, no columns.
    plain: bool = True
    # Whether drawings may use more than ASCII.
    unicode: bool = False
