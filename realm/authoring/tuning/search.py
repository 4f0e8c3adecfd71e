"""The search. It knows nothing of packs, and counts games, never time.

From a version of the pack, it scouts each knob with a few games for the cheapest that reaches the
target, and then bisects that one. If no knob will do alone, because its steps jump over the target
or fall short of it, the best of those versions are searched from in their turn. Every version plays
the same seeds, and only as many as it takes to tell on which side of the target it lies, or that it
wins the very same games as a version that has played more.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import chain, filterfalse
from math import inf, sqrt
from statistics import fmean, median
from typing import NamedTuple, Protocol

from realm.authoring.tuning.knobs import Address, Change, Changes, Knob, edits_of
from realm.authoring.tuning.samples import Sample
from realm.sim.intervals import rate

# How many games a version has played at each look. Twelve is fair to 1, 2, 3, 4 or 6 heroes.
LOOKS = (12, 24, 48, 96, 192)
FRESH_LOOKS = (96, 192, 288, 384, 480, 600, 720, 840)
FEWEST_FRESH = 288
USUAL_GAMES = 1400
MOST_CHANGES = 4
BUDGET = 2400
# A game of no more moves than this never counts as one that drags on.
_SHORT = 160
# It gives up after this many versions, if luck has decided no game in any of them.
SURE_VERSIONS = 50
_KNOBS_AT_ONCE = 10
_LEADS_AT_ONCE = 3
_MOST_TRIES = 2
# The least gain in the games' mean margin that shows a change to be of use.
_USEFUL = 0.04
_SEARCHED = 0

Key = frozenset[tuple[Address, int]]


class Lab(Protocol):
    """What plays the games."""

    def play(self, changes: Changes, seeds: int, games: int) -> Sequence[Sample]:
        """The first games of a series of seeds. Series 0 is searched, and the others confirm."""

    def allows(self, changes: Changes) -> bool:
        """Whether the changes make a sound pack."""

    def knobs(self, changes: Changes, samples: Sequence[Sample], easier: bool) -> list[Knob]:
        """What might move the rate of this version that way, the likeliest first."""


class Jump(NamedTuple):
    """The last step of `changes` takes the rate over the target, from `short` to `past`."""

    changes: Changes
    short: float
    past: float


class Finding(NamedTuple):
    """`after` holds games on seeds that were not searched.

    `verdict` is `tuned`, `already`, `near` (close, but not confirmed), `unreachable` (nothing was
    left to try, or luck decides nothing), `spent` (the budget ran out) or `endless` (the bot
    finishes no game). For the last three, `changes` are the nearest.
    """

    verdict: str
    changes: Changes
    before: Sequence[Sample]
    after: Sequence[Sample]
    games: int
    versions: int
    all_or_nothing: bool = False
    jump: Jump | None = None

    @property
    def is_reached(self) -> bool:
        return self.verdict in ("tuned", "already", "near")


class _Lead(NamedTuple):
    """A version to search from, past its first `skip` knobs. The lowest `rank` goes first."""

    rank: float
    changes: Changes
    skip: int = 0


class _Spent(Exception):
    """The budget has run out."""


class _NoLuck(Exception):
    """Many versions have been tried, and each was always won or always lost."""


class _Confirmed(Exception):
    def __init__(self, changes: Changes) -> None:
        self.changes = changes


def band(target: float) -> float:
    """How far a confirmed rate's interval may reach from the target: less, near 0 and 1."""
    return 0.08 * min(1, max(0.5, 2.5 * sqrt(target * (1 - target))))


def _key(changes: Changes) -> Key:
    return frozenset(edits_of(changes).items())


def _won(samples: Sequence[Sample]) -> float:
    return fmean(sample.won for sample in samples)


class Search:
    def __init__(self, lab: Lab, target: float) -> None:
        self.lab, self.target = lab, target
        self.near = band(target) / 2
        self.spread = max(0.25, sqrt(target * (1 - target)))
        self.searched: dict[Key, Sequence[Sample]] = {}
        self.fresh: dict[Key, list[Sequence[Sample]]] = {}
        self.versions: dict[Key, Changes] = {}
        self.leads: list[_Lead] = []
        self.budget: float = BUDGET
        self.spent = 0.0
        self.long_game: float = _SHORT
        # Versions that are one step apart, and far to either side of the target.
        self.jumps: list[tuple[Changes, Changes]] = []

    def run(self) -> Finding:
        verdict = "unreachable"
        try:
            first = self.look((), LOOKS[0])
            ended = [sample.moves for sample in first if sample.cause != "unfinished"]
            if not ended and self.target and not any(sample.missed for sample in first):
                return self._finding("endless", (), first)
            self.long_game = max(_SHORT, 2 * median(ended or [0]))
            try:
                self._explore()
            except _Spent:
                verdict = "spent"
            except _NoLuck:
                pass
            self.budget = inf
            nearest = min(self.versions.values(), key=self._remoteness)
            if self._is_all_or_nothing() and abs(self.gap(nearest)) > 2.5 * self.near:
                nearest = ()
            if nearest and _key(nearest) not in self.fresh and self._is_affordable(nearest):
                self.confirm(nearest)
            while abs(self.gap(nearest)) <= 2.5 * self.near and self._fresh(nearest) < FEWEST_FRESH:
                self.confirm(nearest)
            if abs(self.gap(nearest)) <= 1.5 * self.near:
                verdict = "near"
        except _Confirmed as confirmed:
            nearest, verdict = confirmed.changes, "tuned" if confirmed.changes else "already"
        return self._finding(verdict, nearest, [*chain(*self.fresh.get(_key(nearest), ()))])

    def _finding(self, verdict: str, changes: Changes, after: Sequence[Sample]) -> Finding:
        games = sum(len(self.known(each)) for each in self.versions.values())
        jumps = (Jump(b, _won(self.known(a)), _won(self.known(b))) for a, b in self.jumps)
        why = self._is_all_or_nothing(), next(jumps, None)
        return Finding(verdict, changes, self.known(()), after, games, len(self.versions), *why)

    def _is_all_or_nothing(self) -> bool:
        return {_won(self.known(each)) for each in self.versions.values()} in ({1}, {0, 1})

    def _explore(self) -> None:
        if self._is_affordable(()):
            self.look((), LOOKS[2])
        self.leads.append(_Lead(0, ()))
        while self.leads:
            lead = min(self.leads, key=lambda each: each.rank)
            self.leads.remove(lead)
            while not self.is_placed(lead.changes):
                self.look_again(lead.changes)
            while self.is_promising(lead.changes, 1):
                self.confirm(lead.changes)
            if len(lead.changes) < MOST_CHANGES:
                _Turn(self, lead).take()

    def _is_affordable(self, changes: Changes) -> bool:
        return self._price(self.known(changes)) < 10 * len(self.known(changes))

    def _remoteness(self, changes: Changes) -> float:
        """A version that has played few games may only seem near."""
        known = self.known(changes)
        doubt = sqrt(_won(known) * (1 - _won(known)) / len(known))
        return abs(self.gap(changes)) + doubt + 0.01 * sum(1 + each.cost() for each in changes)

    def _price(self, samples: Sequence[Sample]) -> float:
        """A game that drags on counts as several."""
        return sum(max(1, sample.moves / self.long_game) for sample in samples)

    def known(self, changes: Changes) -> Sequence[Sample]:
        key = _key(changes)
        return [*self.searched.get(key, ()), *chain(*self.fresh.get(key, ()))]

    def gap(self, changes: Changes) -> float:
        return _won(self.known(changes)) - self.target

    def look(self, changes: Changes, games: int) -> Sequence[Sample]:
        key = _key(changes)
        had = len(self.searched.get(key, ()))
        if had < games:
            if self.spent >= self.budget:
                raise _Spent
            if not had and len(self.versions) == SURE_VERSIONS and self._is_all_or_nothing():
                raise _NoLuck
            self.searched[key] = self.lab.play(changes, _SEARCHED, games)
            self.versions.setdefault(key, changes)
            self.spent += self._price(self.searched[key][had:])
        return self.searched[key][:games]

    def played(self, changes: Changes) -> int:
        return len(self.searched.get(_key(changes), ()))

    def _fresh(self, changes: Changes) -> int:
        return len(self.known(changes)) - self.played(changes)

    def look_again(self, changes: Changes) -> None:
        self.look(changes, next(games for games in LOOKS if games > self.played(changes)))

    def is_placed(self, changes: Changes) -> bool:
        """Whether it is plainly to one side of the target, or has had all its looks."""
        games = self.played(changes)
        return games >= LOOKS[-1] or (
            games > 0 and abs(self.gap(changes)) > self.near / 2 + 2.5 * self.spread / sqrt(games)
        )

    def is_promising(self, changes: Changes, benefit: float) -> bool:
        """Whether it is near enough to confirm, given so many standard errors of doubt."""
        tries = len(self.fresh.get(_key(changes), ()))
        if self.played(changes) < LOOKS[-1] or tries == _MOST_TRIES or self.spent >= self.budget:
            return False
        return abs(self.gap(changes)) <= self.near + benefit * self._doubt(changes)

    def _doubt(self, changes: Changes) -> float:
        """A standard error that runs out, since more games would be better spent elsewhere."""
        return self.spread * sqrt(max(0, 1 / len(self.known(changes)) - 1 / FRESH_LOOKS[-1]))

    def confirm(self, changes: Changes) -> None:
        """Play new seeds until the rate's whole interval is in the band, or is unlikely to be.

        An earlier try and the searched games count too, so that none can pass by luck alone.
        """
        self._spare_one(changes)
        tries = self.fresh.setdefault(_key(changes), [])
        tries.append(())
        seeds = sum(map(len, self.fresh.values()))
        for games in FRESH_LOOKS:
            tries[-1] = samples = self.lab.play(changes, seeds, games)
            figures = rate(sample.won for sample in chain(*tries))
            reach = max(self.target - figures["low"], figures["high"] - self.target)
            off = abs(self.gap(changes))
            if games >= FEWEST_FRESH and reach <= band(self.target) and off <= 1.1 * self.near:
                raise _Confirmed(changes)
            if off > 1.1 * self.near + self._doubt(changes):
                break
        # A near miss must leave enough for the small change that would mend it.
        self.spent += self._price(samples) / 2

    def _spare_one(self, changes: Changes) -> None:
        """The last change may have made an earlier one needless."""
        for at in range(len(changes) - 1):
            if self.lab.allows(fewer := changes[:at] + changes[at + 1 :]):
                while not self.is_placed(fewer):
                    self.look_again(fewer)
                if self.is_promising(fewer, 0):
                    self.confirm(fewer)


class _Turn:
    """Trying one more change on a version. A knob's step 0 is that version itself."""

    def __init__(self, search: Search, lead: _Lead) -> None:
        self.search, self.lead, self.start = search, lead, lead.changes
        self.way = 1 if search.gap(self.start) < 0 else -1
        self.leads: list[_Lead] = []
        # The knobs that seemed to fall short of the target, even at their last step.
        self.short: list[Knob] = []

    def take(self) -> None:
        search, lead = self.search, self.lead
        taken = edits_of(self.start).keys()
        offered = search.lab.knobs(self.start, search.known(self.start)[: LOOKS[2]], self.way > 0)
        offered = [knob for knob in offered if taken.isdisjoint(knob.addresses)]
        end = lead.skip + _KNOBS_AT_ONCE
        knobs = offered[lead.skip : end]
        while best := self._scout(knobs) or self._doubtful():
            self._bisect(best)
            knobs = [knob for knob in knobs if knob.addresses != best.addresses]
        for knob in self.short:
            self._keep_if_useful(knob, len(knob.steps))
        # Once the likelier knobs have all done nothing, the rest are not worth their games.
        if offered[end:] and (self.leads or not (self.start or lead.skip)):
            search.leads.append(_Lead(lead.rank + 0.55, self.start, end))
        # Each is less likely to work for those before it having failed.
        for place, each in enumerate(sorted(self.leads, key=lambda e: e.rank)[:_LEADS_AT_ONCE]):
            search.leads.append(each._replace(rank=each.rank + 0.1 * place))

    def _at(self, knob: Knob, step: int) -> Changes:
        return (*self.start, Change(knob, knob.steps[step - 1])) if step else self.start

    def _sound(self, knob: Knob, top: int) -> int:
        """The furthest step up to `top` that makes a sound pack."""
        low, high, step = 0, top + 1, top
        while high - low > 1:
            low, high = (
                (step, high) if self.search.lab.allows(self._at(knob, step)) else (low, step)
            )
            step = (low + high) // 2
        return low

    def _paired(self, changes: Changes, games: int) -> tuple[float, float]:
        """How far past the target these games put a version, and the standard error of that.

        As far as its games go the way that the start's did, the luck of the seeds is taken out.
        """
        search = self.search
        ours, theirs = search.look(changes, games), search.look(self.start, games)
        won, before = _won(ours), _won(theirs)
        shared = fmean(a.won and b.won for a, b in zip(ours, theirs, strict=True)) - won * before
        slope = max(0, shared) / (before * (1 - before)) if 0 < before < 1 else 0
        estimate = won - slope * (before - _won(search.known(self.start)))
        error = search.spread * sqrt(max(0.3, 1 - slope * slope) / games)
        return self.way * (estimate - search.target), error

    def _reaches(self, changes: Changes) -> bool:
        """A rough answer. A version that has not moved from the start has not reached anything."""
        needed = abs(self.search.gap(self.start))
        for games in LOOKS[: 2 if needed > 0.25 else 3]:
            past, error = self._paired(changes, games)
            past += min(self.search.near, needed / 2)
            # A small effect may well show in none of a few games.
            idle = needed * games >= 3 and self._is_idle(changes, games)
            if idle or not -1.7 * error < past < 1.2 * error:
                break
        return past > 0

    def _is_idle(self, changes: Changes, games: int) -> bool:
        return self.search.look(changes, games) == self.search.look(self.start, games)

    def _is_level(self, changes: Changes) -> bool:
        """Whether it wins the games that the start does, and no more or less easily."""
        games = min(map(self.search.played, (changes, self.start)))
        ours, theirs = (self.search.look(each, games) for each in (changes, self.start))
        same = all(a.won == b.won for a, b in zip(ours, theirs, strict=True))
        return same and self._gain(changes) < _USEFUL

    def _scout(self, knobs: list[Knob]) -> Knob | None:
        """The knob that reaches the target most cheaply. Those that never can are taken out."""
        best, bound = None, inf
        for knob in list(knobs):
            cheaper = sum(Change(knob, step).cost() < 0.8 * bound for step in knob.steps)
            low, high = 0, self._sound(knob, cheaper)
            if not (high and self._reaches(self._at(knob, high))):
                if cheaper == len(knob.steps):
                    knobs.remove(knob)
                    self.short.append(knob._replace(steps=knob.steps[:high]))
                continue
            sound = knob._replace(steps=knob.steps[: self._sound(knob, len(knob.steps))])
            while high - low > max(1, high // 3):
                middle = (low + high) // 2
                changes = self._at(knob, middle)
                reached = self.search.lab.allows(changes) and self._reaches(changes)
                low, high = (low, middle) if reached else (middle, high)
            if high - low == 1 and self._jumps(self._at(knob, low), self._at(knob, high)):
                knobs.remove(knob)
                continue
            best, bound = sound, self._at(knob, high)[-1].cost()
        return best

    def _jumps(self, low: Changes, high: Changes) -> bool:
        """Whether one step goes from well short of the target to well past it. Both are kept."""
        search = self.search
        ends = [each for each in (low, high) if each != self.start]
        if not all(search.played(each) and search.is_placed(each) for each in ends):
            return False
        if min(self.way * search.gap(high), -self.way * search.gap(low)) < 2 * search.near:
            return False
        search.jumps.append((low, high))
        for each in filterfalse(self._is_level, ends):
            self._keep(each, 0.05 * (each == high))
        return True

    def _doubtful(self) -> Knob | None:
        """Before another change is added, the best knob that fell short has a fair hearing."""
        ends = {knob: self._at(knob, len(knob.steps)) for knob in self.short if knob.steps}
        ends = {knob: end for knob, end in ends.items() if self._gain(end) > 0}
        best = max(ends, key=lambda knob: self.way * self.search.gap(ends[knob]), default=None)
        if best is None or self.search.is_placed(ends[best]):
            return None
        self.short.remove(best)
        return best

    def _gain(self, changes: Changes) -> float:
        ours, theirs = (self.search.look(each, LOOKS[0]) for each in (changes, self.start))
        return self.way * (fmean(s.margin for s in ours) - fmean(s.margin for s in theirs))

    def _keep_if_useful(self, knob: Knob, top: int) -> None:
        """A knob that falls short may do with another, turned no further than does any good."""
        if not top or (gain := self._gain(self._at(knob, top))) < _USEFUL:
            return
        while top > 1:
            less = self._at(knob, top // 2)
            if not self.search.lab.allows(less) or self._gain(less) < 0.8 * gain:
                break
            top //= 2
        self._keep(self._at(knob, top), 0.1 - min(0.1, gain / 3))

    def _keep(self, changes: Changes, handicap: float = 0) -> None:
        cost = sum(0.15 + 0.1 * change.cost() for change in changes)
        self.leads.append(_Lead(cost + abs(self.search.gap(changes)) + handicap, changes))

    def _least(self, steps: dict[int, Changes], top: int) -> int:
        """A knob may level off, so that half the change or less wins the very same games."""
        search, order = self.search, [step for step in steps if step <= top]

        def is_same(step: int) -> bool:
            return search.lab.allows(steps[step]) and all(
                [sample.won for sample in search.look(steps[step], games)]
                == [sample.won for sample in search.look(steps[top], games)]
                for games in LOOKS[:3]
            )

        half = (len(order) - 1) // 2
        if not half or not is_same(order[half]):
            return top
        return order[bisect_left(order, True, 1, half, key=is_same)]

    def _twin(self, changes: Changes, others: Iterable[Changes]) -> Changes:
        """Where a knob has levelled off, a version that has played more speaks for this one."""
        search, games = self.search, self.search.played(changes)
        wins = [sample.won for sample in search.look(changes, games)]
        twins = [
            other
            for other in others
            if search.played(other) > games >= LOOKS[1] and len(set(wins)) > 1
            if [sample.won for sample in search.look(other, games)] == wins
        ]
        return max(twins, key=search.played, default=changes)

    def _bisect(self, knob: Knob) -> None:
        """The bracket is found afresh each time, so that more games can overturn an early look."""
        search = self.search
        steps = {step: self._at(knob, step) for step in range(len(knob.steps) + 1)}
        while True:
            played = {step: each for step, each in steps.items() if search.played(each)}
            twins = {step: self._twin(each, played.values()) for step, each in played.items()}
            past = {step: self.way * search.gap(twin) for step, twin in twins.items()}
            high = min((step for step in past if step and past[step] > 0), default=None)
            low = max(step for step in past if high is None or step < high)
            ends = sorted((s for s in (low, high) if s), key=lambda step: abs(past[step]))
            between = [step for step in steps if low < step < (high or inf)]
            unplaced = [step for step in ends if not search.is_placed(twins[step])]
            hopes = [s for s in ends if search.is_promising(steps[s], 0 if between else 1.5)]
            level = any(twins[step] != steps[step] for step in ends)
            if hopes and (least := self._least(steps, hopes[0])) < hopes[0]:
                search.look(steps[least], LOOKS[-1])
                steps = {step: each for step, each in steps.items() if not least < step <= hopes[0]}
            elif hopes:
                search.confirm(steps[hopes[0]])
            elif unplaced:
                search.look_again(steps[unplaced[0]])
            elif between:
                share = past[low] / (past[low] - past[high]) if high and not level else 0.5
                aim = low + min(0.75, max(0.25, share)) * ((high or between[-1]) - low)
                step = min(between, key=lambda each: abs(each - aim))
                if search.lab.allows(steps[step]):
                    search.look_again(steps[step])
                else:
                    del steps[step]
            else:
                break
        if high and past[high] - past[low] > 4 * search.near:
            search.jumps.append((steps[low], steps[high]))
        for step in ends:
            # A change that did nothing is no place to search from.
            if not self._is_level(steps[step]):
                # Two changes that pull opposite ways are harder to explain.
                self._keep(steps[self._least(steps, step)], 0.05 * (step == high))
