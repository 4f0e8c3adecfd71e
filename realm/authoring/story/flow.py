"""What a story can come to. It errs towards hope: what it calls unreachable surely is.

A fact is an entry in play, as `("scene", ID)`; a mark or a choice, as `("mark", WORD)` and
`("choice", "CARD.WORD")`; a counter's reach, as `("count", ID, SIGN, DISTANCE)`; or a `Gate`.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import Any, NamedTuple

from attrs import define, fields_dict

from realm.authoring.lint.survey import PLAYED, Survey
from realm.authoring.story.logic import clashes
from realm.authoring.story.ranks import outranked
from realm.authoring.story.solver import Solver
from realm.model.checks import Trail, finder
from realm.model.content import ENTRY_CLASSES, Content
from realm.model.encounters import Choice
from realm.model.facts import ANY
from realm.model.fields import Entry
from realm.model.rules import Clause, Condition, Conditions, Effect, options, role_in
from realm.model.vocabulary import TRIGGERS, VERBS

Fact = tuple[Any, ...]

# The fact that each of these conditions waits for.
_WAITS = {
    "marked": "mark", "seen": "scene", "since": "scene", "chose": "choice", "looked": "sight",
    "done": "quest", "pursuing": "quest", "ready": "ready", "won": "match",
    **dict.fromkeys(("beaten", "wins", "losses", "won_last", "lost_last"), "opponent"),
}  # fmt: skip
# Kinds whose own `if` stands before all that they do, and those where it bars only the offer.
_GATED = ("sight", "talent", "approach", "rout", "defeat", "holding", "epilogue", "match")
_OFFERED = ("scene", "traveller", "trap", "quest")

_gated = finder(lambda cls: "if_" in fields_dict(cls) and not issubclass(cls, Entry))


@define(eq=False)
class Gate:
    """The `if` of whatever stands at `path`, which is judged once `behind` holds."""

    path: Trail
    conditions: Conditions
    behind: Hashable = None


class Way(NamedTuple):
    """Something that brings a fact about, and where it is written."""

    source: Hashable
    path: Trail


class Flow:
    def __init__(self, content: Content, survey: Survey) -> None:
        self.content, self.outranked = content, outranked(content)
        self.gates: list[Gate] = []
        self.ways: dict[Hashable, list[Way]] = defaultdict(list)
        self._solver = Solver()
        self._inner: dict[Trail, Gate] = {}
        self._counts: dict[Hashable, list[tuple[Trail, Effect]]] = defaultdict(list)
        # By counter and sign: how far from its start a `set` puts it, and how far steps add up.
        self._leaps: dict[tuple[str, int], int] = defaultdict(int)
        self._steps: dict[tuple[str, int], int] = defaultdict(int)
        self._best: dict[Hashable, int] = defaultdict(int)
        self._wanted: dict[tuple[str, int], list[int]] = defaultdict(list)
        self._openings = _openings(content, survey)
        self._costs = {counter for card in content.action.values() for counter in card.cost}
        for kind in PLAYED:
            for key, entry in content.table(kind).items():
                self._enter(kind, key, entry)
        for path, fact in survey.referred:
            self._way(fact, self._source(path), path)
        for path, effect in survey.placed:
            self._effect(path, effect)
        self._solver.add("start")
        self._solver.solve(self._counted)

    def holds(self, fact: Hashable) -> bool:
        return fact is None or fact in self._solver.holding

    def reached(self) -> Iterable[Hashable]:
        """Each fact that holds, after those of some way to it."""
        return self._solver.holding

    @cached_property
    def unseen_first(self) -> dict[str, set[str]]:
        """By scene: those that must not have been seen, however it opens."""
        found = {}
        for key, scene in self.content.scene.items():
            judged = all(
                isinstance(way.source, Gate) and way.source.path == ("scene", key)
                for way in self.ways.get(("scene", key), ())
            )
            plain = (each for each in scene.if_ if isinstance(each, Condition))
            if judged and (barred := {c.ref for c in plain if c.word == "seen" and c.negated}):
                found[key] = barred
        return found

    def once(self, scene: str) -> bool:
        return self._openings.get(scene, ANY) <= 1

    def opens_only_itself(self, scene: str) -> bool:
        return all(way.path == ("scene", scene) for way in self.ways["scene", scene])

    def reach(self, counter: str) -> tuple[int, int]:
        """Bounds on the values that it can take."""
        card = self.content.counter[counter]
        low, high = (card.start + sign * self._distance(counter, sign) for sign in (-1, 1))
        return card.within(low), card.within(high)

    def needs(self, clause: Clause) -> list[Fact] | None:
        """The facts of which the clause needs one; None if it may hold without any."""
        found: list[Fact] = []
        for each in options(clause):
            if role_in(each):
                return None
            if each.word == "count" and each.ref in self.content.counter:
                if each.met_by(self.content.counter[each.ref].start):
                    return None
                found += self._distances(each)
            elif each.word in _WAITS and not each.met_by(-1 if each.word == "since" else 0):
                found.append((_WAITS[each.word], each.ref))
            else:
                return None
        return found

    def unmet(self, gate: Gate) -> int | None:
        """The index of the first clause that waits for what never comes."""
        for at, clause in enumerate(gate.conditions):
            if (facts := self.needs(clause)) is not None and not any(map(self.holds, facts)):
                return at
        return None

    def _distances(self, condition: Condition) -> Iterator[Fact]:
        card = self.content.counter[condition.ref]
        for value in (condition.amount - 1, condition.amount, condition.amount + 1):
            if condition.met_by(value) and card.within(value) == value:
                yield "count", card.id, 1 if value > card.start else -1, abs(value - card.start)

    def _gate(self, path: Trail, conditions: Conditions, behind: Hashable = None) -> Gate:
        self.gates.append(gate := Gate(path, conditions, behind))
        needs: list[list[Any]] = [n for n in map(self.needs, conditions) if n is not None]
        for fact in (fact for need in needs for fact in need if fact[0] == "count"):
            heappush(self._wanted[fact[1:3]], fact[3])
        if not any(clashes(conditions, self.once)):
            self._solver.add(gate, needs if behind is None else [*needs, [behind]])
        return gate

    def _way(self, fact: Fact, source: Hashable, path: Trail) -> None:
        self.ways[fact].append(Way(source, path))
        self._solver.add(fact, [] if source is None else [[source]])

    def _enter(self, kind: str, key: str, entry: Any) -> None:
        here = (kind, key)
        if kind == "scene":
            if entry.when and key not in self.outranked:
                self._way(here, self._gate(here, entry.if_, self._subject(entry)), here)
            if entry.danger and entry.copies:
                self._way(here, self._gate(here, entry.if_), here)
        elif kind == "sight":
            self._way(here, self._gate(here, entry.if_), here)
        elif entry.in_supply() or not entry.traits.way_in:
            self._way(here, self._gate(here, entry.if_) if kind in _OFFERED else None, here)
        if kind in _GATED and kind != "sight":
            self._inner[here] = self._gate(here, entry.if_, here)
        for path, part in _gated(entry, here):
            if part.if_ or isinstance(part, Choice):
                gate = self._inner[path] = self._gate(path, part.if_, self._source(path))
                if isinstance(part, Choice):
                    self._way(("choice", f"{key}.{path[-1]}"), gate, path)
        if kind == "way":
            steps = [self._inner[path] for path, step in _gated(entry, here) if step.if_]
            self.ways["ready", key] += [Way(gate, gate.path) for gate in steps]
            self._solver.add(("ready", key), [[gate] for gate in steps])

    def _subject(self, scene: Any) -> Fact | None:
        trigger = TRIGGERS.get(scene.when)
        about_quest = trigger and trigger.about == "quest" and scene.about in self.content.quest
        return ("quest", scene.about) if about_quest else None

    def _source(self, path: Trail) -> Hashable:
        """What must have come about for whatever stands at this path to act."""
        for size in range(len(path) - 1, 1, -1):
            if path[:size] in self._inner:
                return self._inner[path[:size]]
        # Wares and fighters also come by lot, without being named.
        told = path[0] in (*_OFFERED, "roll", "sight", "site", "boon", "talent", "trait")
        told = told or path[0] == "opponent"
        return path[:2] if told else None

    def _effect(self, path: Trail, effect: Effect) -> None:
        source, term = self._source(path), VERBS[effect.verb]
        if effect.verb == "mark":
            self._way(("mark", effect.ref), source, path)
        elif term.ref == "counter":
            self._counts[source or "start"].append((path, effect))
            self.ways["count", effect.ref].append(Way(source, path))
        elif effect.verb == "later" and effect.ref in self.content.scene:
            here = ("scene", effect.ref)
            gate = self._gate(here, self.content.scene[effect.ref].if_, source)
            self._way(here, gate, path)
        elif not term.takes:
            for kind in ENTRY_CLASSES.keys() & term.ref.split("|"):
                self._way((kind, effect.ref), source, path)

    def _distance(self, counter: str, sign: int) -> int:
        # A hero's own counter, or one that an action costs, is also paid in fights.
        if sign < 0 and (self.content.counter[counter].each or counter in self._costs):
            return ANY
        return self._leaps[counter, sign] + self._steps[counter, sign]

    def _counted(self, fact: Hashable) -> Iterator[Fact]:
        """Widen the reach of the counters that this fact moves."""
        moved: dict[tuple[Trail, str, int], int] = defaultdict(int)
        touched = list(self.content.counter) if fact == "start" else []
        for path, effect in self._counts.get(fact, ()):
            if (card := self.content.counter.get(effect.ref)) is None:
                continue
            touched.append(card.id)
            for sign in (1, -1):
                size = sign * (-effect.amount if effect.verb == "spend" else effect.amount)
                if effect.verb == "set" and not effect.scale:
                    leap = max(self._leaps[card.id, sign], size - sign * card.start)
                    self._leaps[card.id, sign] = leap
                elif effect.scale or size > 0:
                    times = self._openings.get(str(path[1]), ANY) if path[0] == "scene" else ANY
                    moved[path[:3], card.id, sign] += ANY if effect.scale else size * times
        # One choice is taken at each opening, so only the largest counts.
        for key, size in moved.items():
            self._steps[key[1:]] += max(0, size - self._best[key])
            self._best[key] = max(size, self._best[key])
        for counter in touched:
            for sign in (1, -1):
                wanted = self._wanted[counter, sign]
                while wanted and wanted[0] <= self._distance(counter, sign):
                    yield "count", counter, sign, heappop(wanted)


@lru_cache(maxsize=1)
def flow_of(content: Content, survey: Survey) -> Flow:
    """One for all the checks of a run."""
    return Flow(content, survey)


def _openings(content: Content, survey: Survey) -> dict[str, int]:
    """The most times that each scene can open. One that has no bound may be left out."""
    openers: dict[str, list[Trail]] = {key: [] for key in content.scene}
    named = [(p, e.ref) for p, e in survey.placed if VERBS[e.verb].ref == "scene"]
    named += [((), key) for _, (kind, key) in survey.referred if kind == "scene"]
    for path, key in named:
        openers.get(key, []).append(path)
    graph = {key: [p[1] for p in paths if p[:1] == ("scene",)] for key, paths in openers.items()}
    sorter: TopologicalSorter[Any] = TopologicalSorter(graph)
    with suppress(CycleError):
        sorter.prepare()
    found: dict[Any, int] = {}
    while ready := sorter.get_ready():
        sorter.done(*ready)
        for key in ready:
            scene = content.scene[key]
            own = (ANY if scene.repeat else 1) if scene.in_supply() else 0
            led = (found[p[1]] if p[:1] == ("scene",) else ANY for p in openers[key])
            found[key] = min(ANY, own + sum(led))
    return found
