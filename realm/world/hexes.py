"""Axial coordinates on a flat-topped hex grid. Sides are numbered clockwise from north."""

from collections.abc import Container
from functools import cache

from realm.model.land import STEPS

Hex = tuple[int, int]


@cache
def around(cell: Hex) -> tuple[Hex, ...]:
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in STEPS)


def opposite(side: int) -> int:
    return (side + 3) % 6


@cache
def ring(cell: Hex) -> int:
    q, r = cell
    return max(abs(q), abs(r), abs(q + r))


def apart(one: Hex, other: Hex) -> int:
    return ring((one[0] - other[0], one[1] - other[1]))


def ring_of(out: int, side: int | None = None) -> list[Hex]:
    """The hexes so far from Town: all of them, or those that lie roughly towards one side."""
    span = range(-out, out + 1)
    cells = [(q, r) for q in span for r in span if ring((q, r)) == out]
    if side is None:
        return cells
    corner = STEPS[side][0] * out, STEPS[side][1] * out
    return [cell for cell in cells if 2 * apart(cell, corner) <= out]


def bearing(origin: Hex, goal: Hex) -> int:
    """The side of one hex that faces another most nearly."""
    q, r = goal[0] - origin[0], goal[1] - origin[1]
    return max(range(6), key=lambda n: STEPS[n][0] * (2 * q + r) + STEPS[n][1] * (q + 2 * r))


def enclosed_by(cell: Hex, laid: Container[Hex], reach: int) -> set[Hex]:
    """The empty hexes that filling an open-country `cell` would cut off from the outside.

    Nothing is laid beyond ring `reach`.
    """
    beside = around(cell)
    empty = [other not in laid for other in beside]
    gaps = [beside[side] for side in range(6) if empty[side] and not empty[side - 1]]
    holes: set[Hex] = set()
    if len(gaps) < 2:
        return holes
    reach = max(reach, ring(cell))
    for gap in gaps:
        seen, stack = {gap}, [gap]
        while stack and ring(stack[-1]) <= reach:
            fresh = [
                h for h in around(stack.pop()) if h not in laid and h not in seen and h != cell
            ]
            seen.update(fresh)
            # Heading outward first makes the usual case, no hole, a short walk.
            stack += sorted(fresh, key=ring)
        if not stack:
            holes |= seen
    return holes
