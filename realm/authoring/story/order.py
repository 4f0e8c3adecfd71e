"""What must have happened before each part of a story, and so can no longer be denied there.

Only what lasts is followed: a scene seen, a choice taken, a sight looked at, a quest done, a mark
that nothing clears, and the day. Like the flow it errs towards hope.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, reduce
from operator import and_

from realm.authoring.lint.survey import Survey
from realm.authoring.story.flow import Flow, Gate, Way
from realm.authoring.story.logic import ruled_out_by
from realm.model.rules import Clause, Condition, leaves, options, role_in

_LASTING = ("seen", "chose", "looked", "done", "marked")
# The condition that each kind of fact makes true.
_MAKES = {"scene": "seen", "choice": "chose", "sight": "looked", "mark": "marked"}
# A way that is found late is counted in the next pass.
_PASSES = 3


def _topic(condition: Condition) -> str:
    """Only conditions with the same topic can rule each other out."""
    return condition.ref.partition(".")[0] or condition.word


class Order:
    """A past is a set of conditions, kept as the bits of a number so that long chains are cheap."""

    def __init__(self, flow: Flow, survey: Survey) -> None:
        self._flow = flow
        self._cleared = {effect.ref for effect in survey.effects["unmark"]}
        # A past costs as much as its highest bit, so what no gate asks about gets none.
        self._asked = {_topic(each) for gate in flow.gates for each in leaves(gate.conditions)}
        self._bits: dict[Condition, int] = {}
        self._by_topic: dict[str, list[Condition]] = defaultdict(list)
        self._past: dict[Hashable, int] = defaultdict(int)
        for _ in range(_PASSES):
            for fact in flow.reached():
                self._past[fact] = self._of_gate(fact) if isinstance(fact, Gate) else self._of(fact)

    def _lasts(self, each: Condition) -> bool:
        if each.word == "day":
            return not each.met_by(0) and each.met_by(each.amount + 1)
        cleared = each.word == "marked" and each.ref in self._cleared
        return each.word in _LASTING and not (each.negated or cleared or role_in(each))

    def _bit(self, each: Condition) -> int:
        if each not in self._bits and _topic(each) in self._asked and self._lasts(each):
            self._bits[each] = len(self._bits)
            self._by_topic[_topic(each)].append(each)
        return 1 << self._bits[each] if each in self._bits else 0

    def _after(self, source: Hashable) -> int:
        """The past of whatever this brings about."""
        past = self._past[source]
        if isinstance(source, Gate) and source.path[-2] == "choices":
            past |= self._bit(Condition("chose", f"{source.path[1]}.{source.path[-1]}"))
        return past

    def _ways(self, fact: Hashable) -> list[Way]:
        return [way for way in self._flow.ways.get(fact, ()) if self._flow.holds(way.source)]

    def _of(self, fact: Hashable) -> int:
        if not isinstance(fact, tuple):
            return 0
        own = self._bit(Condition(_MAKES[fact[0]], fact[1])) if fact[0] in _MAKES else 0
        return own | _common(self._after(way.source) for way in self._ways(fact))

    def _of_clause(self, clause: Clause) -> int:
        def of_option(each: Condition) -> int:
            facts = filter(self._flow.holds, self._flow.needs(each) or ())
            return self._bit(each) | _common(self._past[fact] for fact in facts)

        return _common(map(of_option, options(clause)))

    def _of_gate(self, gate: Gate) -> int:
        past = self._after(gate.behind)
        for clause in gate.conditions:
            past |= self._of_clause(clause)
        return past

    def too_late(self, gate: Gate) -> Iterator[tuple[int, list[Condition]]]:
        """Each clause that what must come first has ruled out, with the conditions that do."""
        past = self._past[gate]
        # In a scene's own text, `seen` means on an earlier occasion.
        own = Condition("seen", str(gate.path[1])) if gate.path[2:3] == ("text",) else None
        for at, clause in enumerate(gate.conditions):
            near = (c for each in options(clause) for c in self._by_topic.get(_topic(each), ()))
            known = tuple(c for c in near if past >> self._bits[c] & 1 and c != own)
            if rivals := ruled_out_by(clause, known, self._flow.once):
                yield at, rivals

    def rivals(self, gate: Gate) -> tuple[str, str] | None:
        """Two scenes that it needs, of which each opens only before the other."""
        past = self._past[gate]
        return next((pair for pair, both in self._rivals if past & both == both), None)

    @cached_property
    def _rivals(self) -> list[tuple[tuple[str, str], int]]:
        """Each such pair, with the past in which both were seen."""
        first, found = self._flow.unseen_first, []
        for one, barred in first.items():
            for other in barred:
                seen = [Condition("seen", key) for key in (one, other)]
                if one < other and one in first.get(other, ()) and set(seen) <= self._bits.keys():
                    found.append(((one, other), sum(map(self._bit, seen))))
        return found


def _common(pasts: Iterable[int]) -> int:
    return reduce(and_, list(pasts) or [0])
