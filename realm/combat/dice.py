"""Chance in a fight. An action may roll any number of times, with any weights."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate
from operator import add

from realm.core.rng import Rng

# How likely each fall is, from the worst for whoever rolls to the best. All are above 0.
Weights = tuple[int, ...]
# Gives the index of the fall.
Die = Callable[[Weights], int]


def rolling(rng: Rng) -> Die:
    return lambda weights: bisect([*accumulate(weights)], rng.below(sum(weights)))


def luckiest(weights: Weights) -> int:
    return len(weights) - 1


def evenly() -> Die:
    """A die with no luck in it: each fall comes round as often as its weight says."""
    credit: dict[Weights, list[int]] = {}

    def die(weights: Weights) -> int:
        owed = credit.setdefault(weights, [0] * len(weights))
        owed[:] = map(add, owed, weights)
        fall = owed.index(max(owed))
        owed[fall] -= sum(weights)
        return fall

    return die


def likeliest(weights: Weights) -> int:
    return weights.index(max(weights))
