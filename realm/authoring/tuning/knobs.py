"""The numbers of a pack that may be changed, and the size of a change."""

from collections.abc import Iterable
from math import inf, log
from typing import Any, NamedTuple

from attrs import evolve, has

# A kind and an id (or `settings` and their name), then attributes, keys and indices.
Address = tuple[str | int, ...]
# Each step is at least this many times the one before: finer ones would be lost in the noise.
_RATIO = 1.02


class Knob(NamedTuple):
    """One number, or several that move together, such as every hero's hit points.

    `steps` are what may be added to it, from the least to the most. `suspicion` runs up to 1, for
    what the games point at, and `why` says what they showed. `soft` is added to a number before a
    change is measured against it, so that 0 to 1 gold is a small change.
    """

    name: str
    addresses: tuple[Address, ...]
    olds: tuple[int, ...]
    steps: tuple[int, ...]
    suspicion: float = 1
    why: str = ""
    soft: float = 0.5


class Change(NamedTuple):
    knob: Knob
    step: int

    def edits(self) -> dict[Address, int]:
        """The largest number moves by the step, and any others in proportion."""
        olds, top = self.knob.olds, max(self.knob.olds)
        steps = [self.step if old == top else round(self.step * old / top) for old in olds]
        news = (old + step for old, step in zip(olds, steps, strict=True))
        return dict(zip(self.knob.addresses, news, strict=True))

    def cost(self) -> float:
        """Its size as a ratio. An author would sooner change what is plainly the cause."""
        old = abs(sum(self.knob.olds) / len(self.knob.olds))
        new = abs(sum(self.edits().values()) / len(self.knob.olds))
        size = abs(log((new + self.knob.soft) / (old + self.knob.soft)))
        return size * (2 - self.knob.suspicion)


Changes = tuple[Change, ...]


def edits_of(changes: Iterable[Change]) -> dict[Address, int]:
    return {at: new for change in changes for at, new in change.edits().items()}


def ladder(old: int, end: int) -> tuple[int, ...]:
    """The steps from `old` to `end`: every whole number where they are small."""
    way, steps, last = (1 if end > old else -1), [], old
    for value in range(old + way, end + way, way):
        low, high = sorted((abs(last), abs(value)))
        if value == end or (high / low if low else inf) >= _RATIO:
            steps.append(value - old)
            last = value
    return tuple(steps)


def value_at(root: Any, address: Address) -> Any:
    for part in address:
        root = getattr(root, str(part)) if has(type(root)) else root[part]
    return root


def edited(root: Any, address: Address, value: object) -> Any:
    """A copy with one value changed."""
    if not address:
        return value
    part = address[0]
    inner = edited(value_at(root, (part,)), address[1:], value)
    if isinstance(root, tuple):
        return tuple(inner if at == part else each for at, each in enumerate(root))
    return {**root, part: inner} if isinstance(root, dict) else evolve(root, **{str(part): inner})
