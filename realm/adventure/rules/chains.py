"""The bound on the work of one move, however its rules set each other off."""

from collections import Counter
from collections.abc import Iterator

from realm.model.rules import Conditions, Power, leaves

# Well under a second. A plain effect, or the test of a rule, is one step.
MOST_STEPS = 150_000
FIGHT_STEPS, FIRING_STEPS = 150, 5

# Work to do, which yields the work that must be done before it goes on.
Work = Iterator["Work"]
# The kind and id of a card, and a trigger.
Source = tuple[str, str, str]


def run(work: Work) -> None:
    """Depth first, on a stack of its own, so that a chain may be of any depth."""
    stack = [work]
    while stack:
        if (first := next(stack[-1], None)) is None:
            stack.pop()
        else:
            stack.append(first)


def judging_steps(conditions: Conditions, bag: int) -> int:
    """Finding a rule, and each of its conditions, may mean looking through the bag."""
    count = len(leaves(conditions))
    return 1 + count // 2 + (1 + count) * bag // 200


class Overrun(Exception):
    """The move has outrun its budget, and must be played again under `Budget.stricter`."""


class Budget:
    """What one attempt at a move may still do.

    The first attempt runs every rule. The second does without the rules that kept setting
    themselves off. The `last` does without all that could, and leaves out what it cannot afford.
    `refused` holds the rules to do without; None stands for all.
    """

    __slots__ = ("_fired", "last", "left", "refused", "told")

    def __init__(
        self,
        left: int = MOST_STEPS,
        refused: frozenset[Source] | None = frozenset(),
        last: bool = False,
    ) -> None:
        self.left, self.last, self.refused = left, last, refused
        self._fired: list[Source] = []
        # What the player has been told is left out.
        self.told: set[tuple[str, str]] = set()

    def spend(self, steps: int) -> bool:
        """Whether the work may be done."""
        if steps <= self.left:
            self.left -= steps
            return True
        if not self.last:
            raise Overrun
        return False

    def admits(self, power: Power) -> bool:
        """Whether a rule that could set itself off again may fire."""
        source = (power.kind, power.source, power.rule.when)
        self._fired.append(source)
        return self.refused is not None and source not in self.refused

    def stricter(self) -> "Budget":
        fired = Counter(self._fired)
        most = max(fired.values(), default=0)
        if self.refused or most < 2:
            return Budget(refused=None, last=True)
        return Budget(refused=frozenset(source for source, n in fired.items() if 2 * n >= most))
