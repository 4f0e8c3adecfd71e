"""A fixpoint over facts, in time that grows in step with its size."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


class Solver:
    """A fact holds once, for some way to it, one fact of each of that way's needs holds."""

    def __init__(self) -> None:
        # In the order in which they came to hold.
        self.holding: dict[Hashable, None] = {}
        self._ways: list[tuple[Hashable, set[int]]] = []
        self._waiting: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        self._new: list[Hashable] = []

    def add(self, fact: Hashable, needs: Sequence[Iterable[Hashable]] = ()) -> None:
        for at, need in enumerate(needs):
            for each in need:
                self._waiting[each].append((len(self._ways), at))
        self._ways.append((fact, set(range(len(needs)))))
        if not needs:
            self._new.append(fact)

    def solve(self, follows: Callable[[Hashable], Iterable[Hashable]] = lambda _: ()) -> None:
        """`follows` is told of each fact as it comes to hold, and may give others."""
        while self._new:
            if (fact := self._new.pop()) in self.holding:
                continue
            self.holding[fact] = None
            self._new += follows(fact)
            for way, at in self._waiting.pop(fact, ()):
                result, unmet = self._ways[way]
                unmet.discard(at)
                if not unmet:
                    self._new.append(result)


def circles(next_of: Mapping[T, T]) -> Iterator[list[T]]:
    """Each circle in a graph whose nodes have one way out."""
    walked: set[T] = set()
    for node in next_of:
        trail = []
        while node in next_of and node not in walked:
            walked.add(node)
            trail.append(node)
            node = next_of[node]
        if node in trail:
            yield trail[trail.index(node) :]
