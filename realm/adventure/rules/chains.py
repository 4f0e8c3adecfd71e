"""Running effects, and the rules that they set off, within a bound on the work of one move."""

from collections import Counter
from collections.abc import Iterator

from realm.model.rules import Conditions, Effect, Power

# Well under a second. A plain effect, or the test of a rule, is one step.
MOST_STEPS = 150_000
_STEPS = {"prowler": 30, "find": 30, "treasure": 30, "rumour": 100, "quest": 30, "summon": 10}
_STEPS_EACH = {"survey": 400, "delay": 15}
FIGHT_STEPS, FIRING_STEPS = 150, 5
# Conditions that look through the bag.
_SEARCHING = ("has", "treasures")

# Only these can set off the same rule again and again: levels and quests run out.
_RENEWING = ("discovery", "summon")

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


def steps(effect: Effect) -> int:
    if effect.verb in _STEPS_EACH:
        return 1 + _STEPS_EACH[effect.verb] * max(0, effect.amount)
    return _STEPS.get(effect.verb, 1)


def judging_steps(conditions: Conditions, bag: int) -> int:
    searches = sum(condition.word in _SEARCHING for condition in conditions)
    return 1 + len(conditions) // 2 + searches * bag // 200


class Overrun(Exception):
    """The move has outrun its budget, and must be played again under `Budget.stricter`."""


class Budget:
    """What one attempt at a move may still do.

    The first attempt runs every rule. The second does without the rules that kept setting
    themselves off. The `last` does without all that could, and leaves out what it cannot afford.
    """

    __slots__ = ("_fired", "_refused", "last", "left", "told")

    def __init__(
        self, left: int = MOST_STEPS, refused: frozenset[Source] = frozenset(), last: bool = False
    ) -> None:
        self.left, self.last, self._refused = left, last, refused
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
        if not any(effect.verb in _RENEWING for effect in power.rule.do):
            return True
        source = (power.kind, power.source, power.rule.when)
        self._fired.append(source)
        return not self.last and source not in self._refused

    def stricter(self) -> "Budget":
        fired = Counter(self._fired)
        most = max(fired.values(), default=0)
        if self._refused or most < 2:
            return Budget(last=True)
        return Budget(refused=frozenset(source for source, n in fired.items() if 2 * n >= most))
