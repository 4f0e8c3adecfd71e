"""One clearing as a box, with a straight line to each way out, on the side where that lies.

No line bends, so none can cross or meet another.
"""

from math import atan2, tau
from typing import NamedTuple, TypeVar

from realm.present.map_block import Clearing, Map
from realm.present.text import Span, spoken
from realm.prose.words import count
from realm.terminal.map.rows import Row, fill, gap, width_of, words, wrap
from realm.terminal.map.signs import HELD, UNEXPLORED, signs

T = TypeVar("T")

_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_DOWNWARD = ("n", "ne", "nw", "e", "w", "se", "sw", "s")
_ASCII = str.maketrans("╭╮╰╯├┤┬┴─│╌┆", "++++++++-|.:")
# The cells that a line takes, with its bearing and the gap before its label.
_LINE = 7
_BOX, _NARROWEST_LABEL, _WIDEST_LABEL = 10, 18, 40
_MOST_FURTHER = 5


class Way(NamedTuple):
    bearing: str
    # None for an unexplored exit.
    to: Clearing | None = None
    passable: bool = True
    # The kind of path and its toll, or what is glimpsed beyond the exit.
    note: str = ""


class Beside(NamedTuple):
    """A row of the labels on one side, with the way whose line ends in that row."""

    way: Way | None
    label: Row


_BLANK = Beside(None, [])


def _centred(rows: list[T], height: int, blank: T) -> list[T]:
    spare = height - len(rows)
    return [blank] * (spare // 2) + rows + [blank] * (spare - spare // 2)


class Surroundings:
    def __init__(self, block: Map, focus: str, width: int, unicode: bool) -> None:
        self.block, self.width, self.unicode = block, width, unicode
        self.at = {clearing.id: clearing for clearing in block.clearings}
        self.place = self.at[focus]
        self.two_sides = width >= _BOX + 2 * (_LINE + _NARROWEST_LABEL)
        room = (width - _BOX) // (1 + self.two_sides) - _LINE
        self.label_width = min(room, _WIDEST_LABEL)

    def draw(self, height: int) -> list[Row]:
        """The roomiest drawing that fits, then what lies further off if there is room."""
        head = wrap("", spoken(self.block.caption), self.width)
        here = words("", f"{self.place.name}: {self.place.summary}.", self.width)
        if hold := self.block.regions[self.place.region].hold:
            here += words(HELD[hold.hostile][0], f"Held by {hold.name}.", self.width)
        head += fill(here + self._marks(self.place, self.width), self.width)
        for upright, spaced, onward in ((1, 1, 1), (1, 0, 1), (0, 1, 1), (0, 0, 1), (0, 0, 0)):
            rows = head + self._star(bool(upright) and self.two_sides, spaced, bool(onward))
            if len(rows) < height:
                break
        key = (
            "(3) is a danger, ? an unexplored exit. " * onward
            + "Also: map all, map list, map PLACE."
        )
        for more in (self._further(height - len(rows) - 1), wrap("dim", key, self.width)):
            rows += more if len(rows) + len(more) <= height else []
        return rows

    def _ways(self, place: Clearing) -> list[Way]:
        ways = [Way(e.edge, note=e.glimpse) for e in self.block.exits if e.clearing == place.id]
        regions = self.block.regions
        for path in self.block.paths:
            if place.id in path.ends:
                other = self.at[path.ends[path.ends[0] == place.id]]
                (x, y), (far_x, far_y) = place.position, other.position
                if other.region != place.region:
                    (x, y), (far_x, far_y) = (regions[c.region].centre for c in (place, other))
                bearing = _COMPASS[round(atan2(far_x - x, y - far_y) / tau * 8) % 8]
                note = ": ".join(filter(None, (path.kind, path.toll)))
                ways.append(Way(bearing, other, path.passable, note))
        return sorted(ways, key=lambda way: _DOWNWARD.index(way.bearing))

    def _star(self, upright: bool, spaced: int, onward: bool) -> list[Row]:
        """With `upright`, a way north stands above the box and a way south below."""
        ways = self._ways(self.place)
        north = ways.pop(0) if upright and ways[0].bearing == "n" else None
        south = ways.pop() if upright and ways and ways[-1].bearing == "s" else None
        west = [way for way in ways if self.two_sides and "w" in way.bearing]
        for way in ways:
            if self.two_sides and way.bearing in ("n", "s") and 2 * len(west) + 1 < len(ways):
                west.append(way)
        left = self._side([way for way in ways if way in west], spaced, onward)
        right = self._side([way for way in ways if way not in west], spaced, onward)
        inside = wrap("title", self.place.name, _BOX - 2)[:2]
        inside += [[("hero", "@ you")]] * (self.place.id == self.block.here)
        height = max(len(left), len(right), len(inside))
        margin = self.label_width + _LINE if self.two_sides else 0
        return [
            *self._upright(north, onward, margin + 4)[::-1],
            [gap(margin), self._ink("╭───┴────╮" if north else "╭────────╮")],
            *map(
                self._row,
                _centred(left, height, _BLANK),
                _centred(inside, height, []),
                _centred(right, height, _BLANK),
            ),
            [gap(margin), self._ink("╰───┬────╯" if south else "╰────────╯")],
            *self._upright(south, onward, margin + 4),
        ]

    def _row(self, west: Beside, inside: Row, east: Beside) -> Row:
        spare = _BOX - 2 - width_of(inside)
        label = [gap(self.label_width - width_of(west.label)), *west.label]
        return [
            *([*label, self._line(west.way, " ─{:─>2}───")] if self.two_sides else []),
            self._ink("┤" if west.way else "│"),
            *(gap(spare // 2), *inside, gap(spare - spare // 2)),
            self._ink("├" if east.way else "│"),
            *(self._line(east.way, "───{:─<2}─ "), *east.label),
        ]

    def _side(self, ways: list[Way], spaced: int, onward: bool) -> list[Beside]:
        rows: list[Beside] = []
        for way in ways:
            first, *rest = self._label(way, onward, self.label_width)
            rows += [_BLANK] * (spaced if rows else 0)
            rows += [Beside(way, first), *(Beside(None, row) for row in rest)]
        return rows

    def _upright(self, way: Way | None, onward: bool, column: int) -> list[Row]:
        """An upright line and its label, from the box outward."""
        if way is None:
            return []
        label = self._label(way, onward, 2 * min(column, self.width - column - 1))
        label = label[::-1] if way.bearing == "n" else label
        line = self._ink("│" if way.to and way.passable else "┆")
        return [
            [gap(column), line, ("dim", way.bearing)],
            *([gap(column - width_of(row) // 2), *row] for row in label),
        ]

    def _label(self, way: Way, onward: bool, width: int) -> list[Row]:
        if way.to is None:
            rows = fill([[UNEXPLORED], *words("warn", "unexplored", width)], width)
            return rows + wrap("dim", way.note * onward, width)
        region = self.block.regions[way.to.region]
        pieces = words("title", way.to.name, width)
        pieces += words("good" if way.to.safe or way.to.quiet else "", way.to.summary, width)
        pieces += words("title", way.to.title * onward, width)
        if region.id != self.place.region:
            pieces += words(region.colour, f"({region.terrain})" * bool(region.id), width)
        if way.to.region and way.to.steps < self.place.steps:
            pieces += [[("dim", "homeward")]]
        if region.hold and region.id != self.place.region:
            pieces += words(HELD[region.hold.hostile][0], f"held by {region.hold.name}", width)
        pieces += words("warn", f"[{way.note}]" * bool(way.note), width)
        pieces += words("bad", "closed today" * (not way.passable), width)
        rows = fill(pieces, width) + fill(self._marks(way.to, width), width)
        return rows + (fill(self._onward(way.to, width), width) if onward else [])

    def _onward(self, place: Clearing, width: int) -> list[Row]:
        ways = [way for way in self._ways(place) if way.to is not self.place]
        pieces: list[Row] = []
        for to in (way.to for way in ways if way.to):
            *name, last = words("dim", to.name if to.safe else f"{to.name}({to.danger})", width - 2)
            pieces += [*name, last + [*signs(to.marks, self.unicode).values()][:2]]
        if any(way.to is None for way in ways):
            pieces += [[UNEXPLORED], *([] if pieces else words("dim", "unexplored", width))]
        return words("dim", "on to" if pieces else "a dead end", width) + pieces

    def _marks(self, place: Clearing, width: int) -> list[Row]:
        pieces: list[Row] = []
        for mark in place.marks:
            if mark.kind != "you" or place is not self.place:
                [(role, sign)] = signs([mark], self.unicode).values()
                first, *rest = words(role, f"{mark.name} ({mark.kind})", width - 2)
                pieces += [[(role, f"{sign} "), *first], *rest]
        return pieces

    def _further(self, height: int) -> list[Row]:
        """What is marked beyond the ways out, nearest to the hero first, in so many rows."""
        shown = [self.place, *(way.to for way in self._ways(self.place))]
        marked = [c for c in self.block.clearings if c.marks and c.distance and c not in shown]
        rows: list[Row] = []
        for place in sorted(marked, key=lambda c: c.distance or 0)[:_MOST_FURTHER]:
            away = f"{place.name}, {count(place.distance or 0, 'move')} away:"
            more = fill(words("", away, self.width) + self._marks(place, self.width), self.width)
            if len(rows) + len(more) > height:
                break
            rows += more
        return rows

    def _line(self, way: Way | None, pattern: str) -> Span:
        if way is None:
            return gap(_LINE)
        line = pattern.format(way.bearing)
        return self._ink(line if way.to and way.passable else line.replace("─", "╌"))

    def _ink(self, line: str) -> Span:
        return "hero", line if self.unicode else line.translate(_ASCII)
