"""Where each clearing sits in its hex, for the terminal and the picture alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from realm.world.hexes import around, opposite
from realm.world.world import World

# A column and a row, each -1, 0 or 1. A row holds one clearing in the middle or two at its sides.
Slot = tuple[int, int]
Point = tuple[int, int]

_SLOTS = [(column, row) for row in (0, -1, 1) for column in (0, -1, 1)]
_POINTS = {(c, r): (c * (5 if r else 6), r * 5) for c, r in _SLOTS}
_GATES = ((0, -8), (10, -4), (10, 4), (0, 8), (-10, 4), (-10, -4))
_BENT, _CROSSING, _FORBIDDEN = 30, 200, 10_000


class Plan(NamedTuple):
    """A region's shape, with its clearings numbered in order. An exit is None for a blank edge."""

    size: int
    paths: tuple[tuple[int, int], ...]
    exits: tuple[int | None, ...]


def plan_of(world: World, region: int) -> Plan:
    atlas = world.atlas
    number = {place: n for n, place in enumerate(atlas.of_region[region])}
    paths = tuple(
        (n, number[other])
        for place, n in number.items()
        for other in atlas.neighbours[place]
        if number.get(other, -1) > n
    )
    return Plan(len(number), paths, tuple(map(number.get, world.tiles[region].exits)))


def ways_out(world: World, region: int) -> dict[int, bool]:
    """Each side whose exit is no dead end, and whether it has been explored."""
    tile, laid = world.tiles[region], world.atlas.tiles
    return {
        side: cell in laid
        for side, cell in enumerate(around(tile.cell))
        if tile.exits[side] and (cell not in laid or laid[cell].exits[opposite(side)])
    }


@lru_cache(maxsize=1024)
def place(plan: Plan) -> tuple[Slot, ...]:
    """Short paths that seldom cross: a greedy start, then swaps for as long as they help."""
    ring = [(-1, -1), (1, -1), (1, 0), (1, 1), (-1, 1), (-1, 0)]
    best: tuple[Slot, ...] = ()
    for _ in range(plan.size):
        best = min(((*best, s) for s in ring if s not in best), key=lambda s: _cost(plan, s))
    cost = _cost(plan, best)
    while (better := min((_cost(plan, s), s) for s in _neighbours(best)))[0] < cost:
        cost, best = better
    return best


def runners_up(plan: Plan) -> list[tuple[Slot, ...]]:
    """The placings one move away from the best, the likeliest first."""
    ranked = sorted((_cost(plan, slots), slots) for slots in _neighbours(place(plan)))
    return [slots for cost, slots in ranked if cost < _FORBIDDEN]


def _neighbours(slots: tuple[Slot, ...]) -> Iterator[tuple[Slot, ...]]:
    for mover, old in enumerate(slots):
        for new in _SLOTS:
            if new not in slots[: mover + 1]:
                yield tuple(new if s == old else old if s == new else s for s in slots)


def _cost(plan: Plan, slots: tuple[Slot, ...]) -> int:
    """Only the clearings placed so far count."""
    for n, (column, row) in enumerate(slots):
        if column:
            continue
        # One in the middle fills its row, and stands before the north or south exit.
        blocks = row and plan.exits[0 if row < 0 else 3] not in (None, n)
        if blocks or (-1, row) in slots or (1, row) in slots:
            return _FORBIDDEN
    points = [_POINTS[slot] for slot in slots]
    lines = [(points[a], points[b]) for a, b in plan.paths if b < len(slots)]
    lines += [
        (points[n], gate)
        for n, gate in zip(plan.exits, _GATES, strict=True)
        if n is not None and n < len(slots)
    ]
    cost = sum((ax - bx) ** 2 + (ay - by) ** 2 for (ax, ay), (bx, by) in lines) // 2
    # Clearings that huddle on one side leave no room for the paths between them.
    cost += (sum(x for x, _ in points) ** 2 + sum(y for _, y in points) ** 2) // 4
    for one, other in ((slots[a], slots[b]) for a, b in plan.paths if b < len(slots)):
        level = one[1] == other[1]
        past_exit = level and one[1] and plan.exits[0 if one[1] < 0 else 3] is not None
        cost += _CROSSING if past_exit else _BENT * (not level and one[0] != other[0])
    tangles = sum(_cross(*one, *other) for one, other in combinations(lines, 2))
    tangles += sum(_grazes(a, b, point) for a, b in lines for point in points)
    return cost + _CROSSING * tangles


def _turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0


def _grazes(a: Point, b: Point, c: Point) -> bool:
    """Whether the line from a to b runs through a third clearing."""
    if (a[0] - c[0]) * (b[0] - c[0]) + (a[1] - c[1]) * (b[1] - c[1]) >= 0:
        return False
    return _turn(a, b, c) ** 2 < 5 * ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)
