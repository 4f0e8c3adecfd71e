"""Axial coordinates on a flat-topped hex grid. Sides are numbered clockwise from north."""

from collections.abc import Container
from functools import cache

Hex = tuple[int, int]

STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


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
