"""The whole map, a region to a small hex, as large as the screen allows."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from realm.model.land import EDGES
from realm.present.map_block import Map, Region
from realm.present.text import Span
from realm.terminal.map.rows import Row, fill, wrap
from realm.terminal.map.signs import HELD, UNEXPLORED, signs
from realm.world.hexes import bearing


class Shape(NamedTuple):
    """A hex whose top and bottom reach `reach` columns each way from its middle, and whose four
    slopes are `slope` rows high. Row 0 is its top edge, which is the bottom of the one above."""

    reach: int
    slope: int

    def origin(self, region: Region) -> tuple[int, int]:
        q, r = region.hex
        return q * (2 * self.reach + 1 + self.slope), (2 * r + q) * self.slope

    def wall(self, row: int) -> int:
        """How far from the middle the slopes are in a row."""
        return self.reach + min(row, 2 * self.slope + 1 - row)

    def gate(self, side: int) -> tuple[int, int]:
        """Where a path crosses an edge; the neighbour's gate is the same cell."""
        if side % 3 == 0:
            return 0, 2 * self.slope if side else 0
        row = 1 + self.slope * (side in (2, 4))
        return self.wall(row) * (1 if side < 3 else -1), row


_LARGE, _MIDDLING, _SMALL, _TINY = Shape(5, 2), Shape(3, 2), Shape(3, 1), Shape(1, 1)
_INITIALS = 2


def overview(block: Map, width: int, height: int, unicode: bool) -> list[Row]:
    for shape in (_LARGE, _MIDDLING, _SMALL, _TINY):
        cells, key = _cells(block, shape, unicode), _key(block, shape, unicode)
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        below = fill(key, width, between=2)
        # A small drawing may scroll, but a large one is only worth having at a glance.
        if len(xs) <= width and (shape.slope == 1 or len(ys) + len(below) <= height):
            break
    if len(xs) > width:
        [region] = (block.regions[c.region] for c in block.clearings if c.id == block.here)
        start = max(xs.start, min(shape.origin(region)[0] - width // 2, xs.stop - width))
        xs = range(start, start + width)
        below += wrap("", "The map is wider than the screen; map realm.svg draws it all.", width)
    rows = ([cells.get((x, y), ("", " ")) for x in xs] for y in ys)
    return [
        [(role, "".join(char for _, char in run)) for role, run in groupby(row, lambda c: c[0])]
        for row in rows
    ] + below


def _cells(block: Map, shape: Shape, unicode: bool) -> dict[tuple[int, int], Span]:
    cells = {}

    def write(region: Region, x: int, y: int, *row: Span) -> None:
        """Centred on a column."""
        left, top = shape.origin(region)
        chars = [(role, char) for role, text in row for char in text]
        for column, char in enumerate(chars, left + x - len(chars) // 2):
            cells[column, top + y] = char

    room, large = 2 * shape.reach + 1, shape.slope > 1
    for region in block.regions:
        role = region.colour if large else "dim"
        for row in (0, 2 * shape.slope):
            write(region, 0, row, (role, "_" * room))
        for row in range(1, 2 * shape.slope + 1):
            slopes = ("╱╲" if unicode else "/\\")[:: 1 if row <= shape.slope else -1]
            write(region, -shape.wall(row), row, (role, slopes[0]))
            write(region, shape.wall(row), row, (role, slopes[1]))

    region_of = {clearing.id: block.regions[clearing.region] for clearing in block.clearings}
    for one, other in (map(region_of.__getitem__, p.ends) for p in block.paths if p.passable):
        if one is not other:
            side = bearing(one.hex, other.hex)
            # Where there is no room for a gate, a path is a gap in the wall.
            gate = ("─│" if unicode else "-|")[side % 3 == 0] if large else " "
            write(
                one,
                *shape.gate(side),
                ("title", gate * (3 if shape == _SMALL and side % 3 == 0 else 1)),
            )
    for way_out in block.exits if large else ():
        write(region_of[way_out.clearing], *shape.gate(EDGES.index(way_out.edge)), UNEXPLORED)

    unexplored = {region_of[way_out.clearing].id for way_out in block.exits}
    clearings = defaultdict(list)
    for clearing in block.clearings:
        clearings[clearing.region].append(clearing)
    for region in block.regions:
        marks = [*signs((m for c in clearings[region.id] for m in c.marks), unicode).values()]
        marks += [HELD[region.hold.hostile]] if region.hold else []
        role = f"{region.colour} title" if region.id else "title"
        role += " chosen" * (region is region_of[block.here])
        name = _narrow(region.terrain, room if shape == _LARGE else _INITIALS)
        title = name if shape == _TINY else f"{region.id}{' ' * large}{name}"
        title = (title if region.id else _narrow(region.name, room))[: room - (not large)]
        if large:
            dangers = sorted({clearing.danger for clearing in clearings[region.id]} - {0})
            write(region, 0, 1, (role, title))
            write(region, 0, 2, ("", "-".join(map(str, dangers[:1] + dangers[1:][-1:]))))
            write(region, 0, 3, *marks[:room])
        else:
            marks += [UNEXPLORED] * (region.id in unexplored)
            write(region, 0, 1, (role, title), *marks[: room - len(title)])
    return cells


def _narrow(text: str, width: int) -> str:
    """The start of a pack's text, in characters that each fill one column."""
    return "".join(c if c.isprintable() and cell_len(c) == 1 else "." for c in text[:width])


def _key(block: Map, shape: Shape, unicode: bool) -> list[Row]:
    marks = signs((mark for clearing in block.clearings for mark in clearing.marks), unicode)
    entries: list[tuple[Span, str]] = [(sign, kind) for kind, sign in marks.items()]
    for hold in dict.fromkeys(region.hold for region in block.regions if region.hold):
        entries.append((HELD[hold.hostile], f"held by {_narrow(hold.name, 24)}"))
    entries += [(UNEXPLORED, "unexplored")] + [(("title", "12"), "region")] * (shape != _TINY)
    if shape.slope > 1:
        entries += [(("", "3-5"), "dangers"), (("title", "─" if unicode else "-"), "path")]
    else:
        entries.append((("", "gaps"), "are paths"))
    if shape != _LARGE:
        for name, colour in {region.terrain: region.colour for region in block.regions[1:]}.items():
            entries.append(((colour, _narrow(name, _INITIALS)), _narrow(name, 16)))
    own = dict(block.renamed)
    return [[sample, ("dim", f" {own.get(meaning, meaning)}")] for sample, meaning in entries]
