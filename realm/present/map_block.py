"""The map, as a block of a page.

Positions have Town in the middle and y downward. Hexes have flat tops, and measure 1 from the
centre to a corner.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from realm.core.moves import Move
from realm.present.text import Text

Point = tuple[float, float]
MarkKind = Literal[
    "you", "other hero", "nemesis", "threat", "monsters", "rival", "quest", "settlement",
    "holding", "guarded site", "safe site", "site", "person",
]  # fmt: skip
KEY_WORDS = ("region", "dangers", "path", "are paths")


class Mark(NamedTuple):
    """Somebody or something in a clearing. A group of monsters has the entry of its first."""

    kind: MarkKind
    name: str
    entry: tuple[str, str]


class Hold(NamedTuple):
    """Whoever has taken a region."""

    name: str
    entry: tuple[str, str]
    hostile: bool = True


class Region(NamedTuple):
    """Its `id` is its place in the map's list. Town is the first, and has no card or terrain."""

    id: int
    # Axial coordinates.
    hex: tuple[int, int]
    centre: Point
    name: str
    # Where the name is clearest of paths and clearings.
    label: Point
    terrain: str = ""
    colour: str = "dim"
    entry: tuple[str, str] | None = None
    terrain_entry: tuple[str, str] | None = None
    entered: bool = True
    hold: Hold | None = None


class Clearing(NamedTuple):
    id: str
    name: str
    region: int
    position: Point
    danger: int
    safe: bool
    quiet: bool
    # Those three in words.
    summary: str
    # The fewest paths from Town.
    steps: int
    # In moves from the hero, if there is a way today.
    distance: int | None
    # What matters most comes first.
    marks: Sequence[Mark]
    # The open moves that lead there.
    moves: Sequence[Move]
    # What it is called, as in `the Stile`, if its card says.
    title: str = ""


class Path(NamedTuple):
    """`run` is its line from the first end to the second."""

    ends: tuple[str, str]
    run: Sequence[Point]
    passable: bool
    # Such as `ford` or `road`, and what it costs the hero today. Empty for a plain path.
    kind: str = ""
    toll: str = ""


class Exit(NamedTuple):
    """An unexplored way out of a region. `run` is its line from the clearing to the hex's edge."""

    clearing: str
    edge: str
    run: Sequence[Point]
    moves: Sequence[Move]
    # What has been seen of the country beyond.
    glimpse: str = ""


class Map(NamedTuple):
    """All that has been laid. `spoken` tells the part in focus to whoever cannot see it."""

    regions: Sequence[Region]
    clearings: Sequence[Clearing]
    paths: Sequence[Path]
    exits: Sequence[Exit]
    # The clearing of the hero whose move it is.
    here: str
    # The clearing whose surroundings were asked for; None for the whole map.
    focus: str | None
    caption: Text = ""
    spoken: Sequence[Text] = ()
    # For its key: a kind of mark or one of `KEY_WORDS`, and what the packs call it if that differs.
    renamed: Sequence[tuple[str, str]] = ()
