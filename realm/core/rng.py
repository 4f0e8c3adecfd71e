"""SplitMix64, because Python promises no stable shuffle across versions."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import define

T = TypeVar("T")

MAX_SEED = (1 << 64) - 1


@define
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
        # One draw serves several swaps; 24 bits stay in reserve to keep the bias negligible.
        bits = span = 0
        for size in range(len(cards), 1, -1):
            if span < size << 24:
                bits, span = self.next(), MAX_SEED
            span //= size
            bits, pick = divmod(bits, size)
            cards[size - 1], cards[pick] = cards[pick], cards[size - 1]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        pool = list(options)
        return [pool.pop(self.below(len(pool))) for _ in range(min(count, len(pool)))]

    def clone(self) -> "Rng":
        return Rng(self.state)
