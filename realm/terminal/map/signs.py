"""The sign for each thing that stands on the map."""

from collections.abc import Iterable

from realm.present.map_block import Mark, MarkKind
from realm.present.text import Span

# Its role, and its character in Unicode and in ASCII.
_SIGNS: dict[MarkKind, tuple[str, str, str]] = {
    "you": ("hero", "@", "@"),
    "other hero": ("hero", "●", "%"),
    "nemesis": ("bad", "&", "&"),
    "threat": ("bad", "†", "+"),
    "monsters": ("bad", "!", "!"),
    "rival": ("warn", "R", "R"),
    "quest": ("gold", "*", "*"),
    "settlement": ("good", "■", "O"),
    "holding": ("good", "□", "H"),
    "guarded site": ("warn", "▲", "#"),
    "safe site": ("good", "⌂", "="),
    "site": ("gold", "◆", "^"),
    "person": ("good", "○", "o"),
}
UNEXPLORED: Span = "warn", "?"
# A region that somebody has taken, by whether they are hostile.
HELD: dict[bool, Span] = {True: ("bad", "x"), False: ("good", "v")}


def signs(marks: Iterable[Mark], unicode: bool) -> dict[MarkKind, Span]:
    """One for each kind among the marks, the most urgent first."""
    kinds = {mark.kind for mark in marks}
    return {
        kind: (role, drawn if unicode else plain)
        for kind, (role, drawn, plain) in _SIGNS.items()
        if kind in kinds
    }
