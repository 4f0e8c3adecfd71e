"""SplitMix64, because Python promises no stable shuffle across versions."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from realm.core.records import define

T = TypeVar("T")

MAX_SEED = (1 << 64) - 1


@define(slots=True)
class Rng:
    state: int

    @classmethod
    def stream(cls, seed: int, name: str) -> "Rng":
        """A named stream, so that an extra roll in one never shifts another."""
        rng = cls(seed)
        for byte in name.encode():
            rng.state = rng.next() ^ byte
        return cls(rng.next())

    def next(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & MAX_SEED
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        return z ^ (z >> 31)

    def below(self, bound: int) -> int:
        return (self.next() * bound) >> 64

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[(self.next() * len(options)) >> 64]

    def shuffle(self, cards: list[T]) -> None:
        for places in _swaps(len(cards)):
            bits = self.next()
            for last in places:
                bits, pick = divmod(bits, last + 1)
                cards[last], cards[pick] = cards[pick], cards[last]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        pool = list(options)
        return [pool.pop(self.below(len(pool))) for _ in range(min(count, len(pool)))]

    def clone(self) -> "Rng":
        return Rng(self.state)


@cache
def _swaps(cards: int) -> list[list[int]]:
    """The places that each draw of a shuffle fills. 24 spare bits keep the bias negligible."""
    draws: list[list[int]] = []
    span = 0
    for size in range(cards, 1, -1):
        if span < size << 24:
            draws.append([])
            span = MAX_SEED
        span //= size
        draws[-1].append(size - 1)
    return draws
