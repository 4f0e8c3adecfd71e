"""Labels and paths inside one hex. Paths never merge: each runs from its own end to its own end."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from realm.terminal.map.canvas import Cell, Shape
from realm.world.layout import Plan, Slot, place, runners_up

# Up, right, down, left. A cell's arms are the set of these, as bits.
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
UPRIGHT, LEVEL = 0b0101, 0b1010
DRAWN = dict(zip((UPRIGHT, LEVEL, 0b0011, 0b0110, 0b1100, 0b1001, 0b1111), "│─╰╭╮╯┼", strict=True))
ASCII = dict(zip(DRAWN, "|-'..'+", strict=True))

_BEND, _BRUSH, _CROSSING = 3, 5, 40
_ORDERS, _PLACINGS = 4, 6

# A clearing's number, and that of another or, below zero, -1 minus the side of an exit.
Link = tuple[int, int]
Route = dict[Cell, int]


class Drawing(NamedTuple):
    labels: tuple[Cell, ...]
    routes: dict[Link, Route]
    undrawn: tuple[Link, ...]


@lru_cache(maxsize=256)
def route(plan: Plan, shape: Shape, widths: tuple[int, ...], sides: tuple[int, ...]) -> Drawing:
    """`widths` are those of the labels, and `sides` the exits to draw."""
    best = _draw(plan, place(plan), shape, widths, sides)
    # Clearings keep their places from one look to the next, unless long labels wall a path in.
    for slots in runners_up(plan)[:_PLACINGS] if best.undrawn else ():
        if not (other := _draw(plan, slots, shape, widths, sides)).undrawn:
            return other
    return best


def _draw(
    plan: Plan,
    slots: tuple[Slot, ...],
    shape: Shape,
    widths: tuple[int, ...],
    sides: tuple[int, ...],
) -> Drawing:
    starts = tuple(_start(shape, s, width) for s, width in zip(slots, widths, strict=True))
    ends = {n: [(x + i, y) for i in range(widths[n])] for n, (x, y) in enumerate(starts)}
    links = list(plan.paths)
    for side in sides:
        ends[-1 - side] = [shape.gate(side)]
        links.append((plan.exits[side] or 0, -1 - side))
    links.sort(key=lambda link: _apart(ends[link[0]], ends[link[1]]))
    tries = []
    for _ in range(_ORDERS):
        routes = _route_all(shape, ends, links)
        undrawn = [link for link in links if link not in routes]
        crossed = _crossed(routes)
        tries.append(((len(undrawn), len(crossed)), Drawing(starts, routes, tuple(undrawn))))
        if not undrawn and not crossed:
            break
        # Whatever was in trouble goes first next time.
        links.sort(key=lambda link: link not in undrawn + crossed[-1:])
    return min(tries, key=lambda each: each[0])[1]


def _start(shape: Shape, slot: Slot, width: int) -> Cell:
    column, row = slot
    y = shape.slope + 2 * row
    if not column:
        return -(width // 2), y
    inner = (shape.wall(y) - width + 1) // 2
    return inner if column > 0 else 1 - inner - width, y


def _apart(one: list[Cell], other: list[Cell]) -> int:
    return min(abs(ax - bx) + 2 * abs(ay - by) for ax, ay in one for bx, by in other)


def _crossed(routes: dict[Link, Route]) -> list[Link]:
    seen: set[Cell] = set()
    crossed = []
    for link, cells in routes.items():
        if not seen.isdisjoint(cells):
            crossed.append(link)
        seen.update(cells)
    return crossed


def _route_all(shape: Shape, ends: dict[int, list[Cell]], links: list[Link]) -> dict[Link, Route]:
    inside = range(1, shape.height)
    free = {(x, y): 0 for y in inside for x in range(1 - shape.wall(y), shape.wall(y))}
    for cells in ends.values():
        for cell in cells:
            free.pop(cell, None)
    # The cell before a gate is kept for the path that leaves by it.
    porches = {link: _porch(shape, -1 - link[1]) for link in links if link[1] < 0}
    kept = {link: free.pop(cell) for link, (cell, _) in porches.items() if cell in free}
    # A path that brushes past the end of a label would seem to belong to it.
    tips = {
        (x + dx, y)
        for n, cells in ends.items()
        for (x, y), dx in ((cells[0], -1), (cells[-1], 1))
        if n >= 0
    }
    routes = {}
    for link in links:
        if link in kept:
            free[porches[link][0]] = 0
        heading = porches[link][1] if link in porches else None
        found = _search(free, tips, ends[link[0]], ends[link[1]], heading)
        if found is not None:
            routes[link] = found
            for cell, arms in found.items():
                free[cell] |= arms
    return routes


def _porch(shape: Shape, side: int) -> tuple[Cell, int]:
    """The cell before a gate, and the way through it."""
    heading = (0, 1, 1, 2, 3, 3)[side]
    (x, y), (dx, dy) = shape.gate(side), STEPS[heading]
    return (x - dx, y - dy), heading


def _search(
    free: Route, tips: set[Cell], start: list[Cell], end: list[Cell], arriving: int | None
) -> Route | None:
    """The cheapest way. It may cross a straight stretch of another path, and do no more."""
    middle = len(start) // 2
    queue: list[tuple[int, Cell, int, tuple[tuple[Cell, int], ...]]] = []
    for n, (x, y) in enumerate(start):
        for heading, (dx, dy) in enumerate(STEPS):
            heappush(queue, (int(n != middle and not dx), (x + dx, y + dy), heading, ()))
    seen = set()
    while queue:
        cost, cell, heading, trail = heappop(queue)
        if cell in end and arriving in (None, heading):
            return dict(trail)
        if cell not in free or (cell, heading) in seen:
            continue
        seen.add((cell, heading))
        for onward in (heading, (heading + 1) % 4, (heading - 1) % 4):
            arms = 1 << onward | 1 << (heading + 2) % 4
            if free[cell] and (onward != heading or free[cell] != 0b1111 ^ arms):
                continue
            dx, dy = STEPS[onward]
            toll = 1 + abs(dy) + _BEND * (onward != heading) + _CROSSING * bool(free[cell])
            toll += _BRUSH * (cell in tips and arms != LEVEL)
            step = (cell[0] + dx, cell[1] + dy)
            heappush(queue, (cost + toll, step, onward, (*trail, (cell, arms))))
    return None
