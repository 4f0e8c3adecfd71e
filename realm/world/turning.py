"""How a region card is turned as it is laid."""

from realm.core.rng import Rng
from realm.world.hexes import Hex, around, opposite
from realm.world.land import Land


def turn_to_fit(
    land: Land, cell: Hex, entry: int, printed: list[str], rng: Rng, upright: bool = False
) -> tuple[int, list[str]]:
    """The clockwise turning, and the exits after it, for a card entered by side `entry`.

    An `upright` card lies as it is printed, if that is among the best turnings.
    """
    beside = around(cell)
    facing = [opposite(side) for _clearing, side in land.frontier.get(cell, ())]
    holes, cut_off = land.holes, land.cut_off_by(cell)
    still_open = any(h != cell and h not in holes and h not in cut_off for h in land.frontier)
    outside = [
        side
        for side, h in enumerate(beside)
        if h not in land.region_at and h not in holes and h not in cut_off
    ]

    ranked: dict[tuple[bool, int], list[int]] = {}
    for turning in range(6):
        if printed[entry - turning]:
            keeps_open = still_open or any(printed[side - turning] for side in outside)
            joins = len([side for side in facing if printed[side - turning]])
            ranked.setdefault((keeps_open, joins), []).append(turning)
    best = max(ranked)
    turning = 0 if upright and 0 in ranked[best] else rng.choice(ranked[best])
    exits = [printed[side - turning] for side in range(6)]
    if not best[0]:
        exits[rng.choice(outside)] = exits[entry]
    return turning, exits
