"""Where a region's clearings stand and how its paths run, for every drawing of it.

A region is laid out as it is printed: in mm from its centre with y downward, and with a corner at
the top, where no path goes, so that its name has a place. `on_map` turns that onto the map.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise, product
from math import atan2, cos, degrees, dist, hypot, radians, sin, sqrt
from typing import NamedTuple

from realm.world.pieces import Tile

Point = tuple[float, float]


def _turned(point: Point, clockwise: float) -> Point:
    (x, y), angle = point, radians(clockwise)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


RADIUS, CLEARING, ROAD_WIDTH = 47.0, 8.0, 2.8
CORNERS = [_turned((0, -RADIUS), 60 * corner) for corner in range(6)]
# The middle of each edge, in the order of `EDGES`: north is to the right of the top corner.
GATES = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise([*CORNERS, CORNERS[0]])]
APOTHEM = hypot(*GATES[0])
# The name and the terrain stand beyond this distance above and below the centre.
PLATE_Y, PLATE_X = 29.5, 14.5

# A road joins two ends: 0 to 5 are the gates, and from 6 on are the clearings.
Link = tuple[int, int]

# Six towards the gates, six towards the corners, the centre and one either side of it.
_SPOTS: list[Point] = [
    *((11.5, -19.5), (25, 0), (11.5, 19.5), (-11.5, 19.5), (-25, 0), (-11.5, -19.5)),
    *((0, -19), (22.5, -13), (22.5, 13), (0, 19), (-22.5, 13), (-22.5, -13)),
    *((0, 0), (13, 0), (-13, 0)),
]
# A road leaves its gate at a right angle, so that it runs straight on into the next tile.
_PORCHES = [(x * 0.86, y * 0.86) for x, y in GATES]
_ENDS = _PORCHES + _SPOTS
_BERTH = CLEARING + ROAD_WIDTH / 2 + 0.6
# Each outweighs the length of all the roads.
_HUGGING, _CROSSING, _BLOCKED, _CROWDED = 400, 10_000, 30_000, 10_000_000
# Roads that part by fewer degrees hug each other, and look like one.
_FORK = 36
_STEPS = 16
# How far a curve bows aside near its start and near its end, the gentlest first.
_BENDS = sorted(
    product([0.07, -0.07, 0, *(sign * n / 10 for n in range(2, 9) for sign in (1, -1))], repeat=2),
    key=lambda pair: (max(abs(pair[0]), abs(pair[1]), 0.07), pair[0] != pair[1]),
)


class Layout(NamedTuple):
    places: list[Point]
    # Each from the lower end of its link.
    roads: dict[Link, list[Point]]
    # Whether some roads cross, or must go round a clearing.
    tangled: bool
    # The corner with most room for the region's name.
    label: Point


@lru_cache(maxsize=1024)
def lay_out(clearings: int, links: frozenset[Link]) -> Layout:
    """Each link names its lower end first. Town, with its one clearing, is a wheel."""
    ordered = sorted(links)
    places, tangled = _place(clearings, ordered) if clearings > 1 else ([(0.0, 0.0)], False)
    roads = {link: _road(link, places) for link in ordered}
    taken = [(place, CLEARING) for place in places]
    taken += [(point, 0) for road in roads.values() for point in road[::2]]
    corners = [(x * 0.72, y * 0.72) for x, y in CORNERS]
    label = max(corners, key=lambda c: round(min(dist(c, at) - size for at, size in taken), 3))
    return Layout(places, roads, tangled, label)


def on_map(tile: Tile, points: Sequence[Point]) -> list[Point]:
    """Points of a layout, on the map: Town is in the middle, and a hex has a radius of 1."""
    q, r = tile.cell
    left, top = 1.5 * q, sqrt(3) * (r + q / 2)
    turned = (_turned(point, 60 * tile.turning - 30) for point in points)
    return [(round(left + x / RADIUS, 3), round(top + y / RADIUS, 3)) for x, y in turned]


def _place(clearings: int, links: Sequence[Link]) -> tuple[list[Point], bool]:
    """Spots that keep roads short and apart, and whether some must still cross or go round."""
    spots = range(len(GATES), len(_ENDS))
    rings = [
        [ring[(turn + n) % 6] for n in range(clearings)]
        for ring in (spots[:6], spots[6:12])
        for turn in range(6)
    ]
    hubs = [[*rings[6][:n], spots[12], *rings[6][n + 1 :]] for n in range(clearings)]
    climbs = []
    starts = ([*range(len(GATES)), *start] for start in rings + hubs)
    for ends in sorted(starts, key=lambda ends: _cost(ends, links)):
        cost, before = _cost(ends, links), None
        while cost != before:
            before = cost
            for clearing in range(len(GATES), len(ends)):
                for spot in spots:
                    moved = [ends[clearing] if end == spot else end for end in ends]
                    moved[clearing] = spot
                    if (tried := _cost(moved, links)) < cost:
                        cost, ends = tried, moved
        climbs.append((cost, ends))
        if cost < _HUGGING:
            break
    cost, ends = min(climbs)
    return [_ENDS[end] for end in ends[len(GATES) :]], cost >= _CROSSING


def _road(link: Link, places: Sequence[Point]) -> list[Point]:
    """The gentlest curve that keeps clear of every other clearing, and on the tile."""
    ends = [*_PORCHES, *places]
    others = [ends[n] for n in range(len(GATES), len(ends)) if n not in link]
    best: tuple[float, list[Point]] = (-RADIUS, [])
    for curve in _curves(ends[link[0]], ends[link[1]]):
        gaps = [dist(point, other) - _BERTH for point in curve for other in others]
        clear = round(min([0, *gaps, *map(_leeway, curve[1:-1])]), 2)
        if clear > best[0]:
            best = clear, curve
        if clear == 0:
            break
    return [GATES[link[0]], *best[1]] if link[0] < len(GATES) else best[1]


def _curves(start: Point, end: Point) -> Iterator[list[Point]]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    for early, late in _BENDS:
        curve = []
        for t in (step / _STEPS for step in range(_STEPS + 1)):
            aside = 3 * t * (1 - t) * (early * (1 - t) + late * t)
            curve.append((x + dx * t - dy * aside, y + dy * t + dx * aside))
        yield curve


def _leeway(point: Point) -> float:
    """How far a road here is from the rim, with its gates, and from the two plates."""
    x, y = point
    rim = APOTHEM - 5 - max(x * gx + y * gy for gx, gy in GATES) / APOTHEM
    return min(rim, max(PLATE_Y - abs(y), abs(x) - PLATE_X) - ROAD_WIDTH / 2)


def _cost(ends: Sequence[int], links: Sequence[Link]) -> int:
    standing = roads = cost = 0
    for end in ends[len(GATES) :]:
        cost += _CROWDED * (_crowding(end) & standing).bit_count()
        standing |= 1 << end
    for one, other in links:
        bit, length, passes, crosses, hugs = _straight(ends[one], ends[other])
        cost += length + _BLOCKED * (passes & standing).bit_count()
        cost += _CROSSING * (crosses & roads).bit_count() + _HUGGING * (hugs & roads).bit_count()
        roads |= bit
    return cost


@cache
def _crowding(spot: int) -> int:
    return sum(1 << n for n, end in enumerate(_ENDS) if dist(end, _ENDS[spot]) < 2.6 * CLEARING)


@cache
def _straight(one: int, other: int) -> tuple[int, int, int, int, int]:
    """A straight road's bit and cost; as bits, spots it passes, and roads it crosses or hugs."""
    if one > other:
        return _straight(other, one)
    a, b = _ENDS[one], _ENDS[other]
    rest = [n for n in range(len(_ENDS)) if n not in (one, other)]
    passes = sum(1 << n for n in rest if _distance(_ENDS[n], a, b) < _BERTH)
    crosses = sum(
        _bit(m, n)
        for m, n in combinations(rest, 2)
        if _side(a, b, _ENDS[m]) * _side(a, b, _ENDS[n]) < 0
        and _side(_ENDS[m], _ENDS[n], a) * _side(_ENDS[m], _ENDS[n], b) < 0
    )
    hugs = sum(
        _bit(start, n)
        for start, end in ((one, other), (other, one))
        for n in rest
        if _angle(_ENDS[start], _ENDS[end], _ENDS[n]) < _FORK
    )
    length = dist(a, b)
    # Clearings look best with some road between them.
    cost = length if one < len(GATES) else abs(length - 30)
    return _bit(one, other), round(cost), passes, crosses, hugs


def _bit(one: int, other: int) -> int:
    return 1 << (min(one, other) * len(_ENDS) + max(one, other))


def _angle(at: Point, a: Point, b: Point) -> float:
    along = (a[0] - at[0]) * (b[0] - at[0]) + (a[1] - at[1]) * (b[1] - at[1])
    return abs(degrees(atan2(_side(at, a, b), along)))


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _distance(point: Point, a: Point, b: Point) -> float:
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    along = max(0, min(1, (px * dx + py * dy) / (dx * dx + dy * dy)))
    return hypot(px - along * dx, py - along * dy)
