"""Choosing among moves by trying each on the same redeals."""

from collections.abc import Callable, Sequence
from typing import TypeVar

M = TypeVar("M")
W = TypeVar("W")


def race(moves: Sequence[M], deals: int, deal: Callable[[], W], trial: Callable[[W, M], int]) -> M:
    """The move with the highest total. After each round of `deals`, the worse half drops out.

    `trial` must leave the deal unchanged. A tie goes to the earlier move.
    """
    totals = [0] * len(moves)
    running = list(range(len(moves)))
    while len(running) > 1:
        for _ in range(deals):
            world = deal()
            for n in running:
                totals[n] += trial(world, moves[n])
        running.sort(key=lambda n: (-totals[n], n))
        del running[(len(running) + 1) // 2 :]
    return moves[running[0]]
