"""What the ends of a story need, as the game stands.

Each unmet condition is priced, in turns, by the cheapest steps that would meet it, as if no step
undid another. So a price is a guess, but an endless one means that the way is closed.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

from realm.adventure.game import Adventure
from realm.bots.adventure.story.readings import TAKEN, TO_COME, TO_DRAW, Readings
from realm.bots.adventure.story.steps import (
    ENDING,
    OPENING,
    TALLIES,
    Change,
    Fact,
    Need,
    Step,
    gap,
    makers,
)
from realm.model.content import Content, derived
from realm.model.rules import Condition, Conditions, options

# The turns that a step takes, by how it is taken, and those of waiting for luck.
_TURNS = {
    "follow": 0.5, "choose": 1, "use": 1, "goal": 0, "appointment": 2, "rest": 2, "camp": 2,
    "dawn": 3, "dusk": 3, "look": 4, "talk": 4, "enter": 4, "arrive": 4, "search": 6, "explore": 4,
    "buy": 8, "raid": 10, "try": 10, "victory": 4, "find": 14, "deal": 20, "slay": 20,
}  # fmt: skip
_LUCK = 30
# The facts that only steps change. Any other may come true by itself, in these turns a point.
_STEPS_ALONE = frozenset((
    OPENING, ENDING, "marked", "count", "seen", "chose", "has", "done", "pursuing", "looked",
    "mapped", "located", "visited", "been_to", "settled", "hero", "background", "alive", "menace",
    "ousted", "abroad",
))  # fmt: skip
_BY_ITSELF = {
    "gold": 0.3,
    "fame": 1.5,
    "notoriety": 2,
    "day": 4,
    "since": 4,
    "level": 8,
    "kills": 1,
    "allies": 6,
    "freed": 10,
}
_ONLY_GROW = ("day", "level", "kills", "quests", "discoveries")
# An end this many turns off is worth half as much.
_FAR = 80
_WHIM = 52
_LOT = 20
_MOST_REMEMBERED = 10_000


class End(NamedTuple):
    """Something to bring about, by any one of these steps."""

    steps: Sequence[Step]
    worth: float


class Errand(NamedTuple):
    """A step that lacks nothing but to be taken, where and when these conditions hold."""

    step: Step
    worth: float
    where: Conditions


# A step towards a need, with its own turns and its share of the need.
Way = tuple[Step, float, float]


@derived
def _ways_towards(content: Content) -> Callable[[Need, int], list[Way]]:
    @lru_cache(_MOST_REMEMBERED)
    def towards(need: Need, now: int) -> list[Way]:
        condition, ways = need.condition, []
        lacking = gap(condition, now)
        for each, change in makers(content).get(need.fact, ()):
            if (nearer := lacking - gap(condition, change.after(now))) > 0:
                turns = _TURNS.get(each.how, _LUCK) * ceil(lacking / nearer)
                # A gamble may not come round again.
                turns += (100 - each.odds) / 10
                ways.append((each, turns, _share(condition, nearer, lacking)))
        return ways

    return towards


class Plot:
    """Pricing and pursuit know the game only through `readings`."""

    def __init__(self, game: Adventure, finales: bool = False) -> None:
        self.game, self.readings = game, Readings(game, finales)
        self.measure = self.readings.__getitem__
        self._towards = _ways_towards(game.content)
        self._prices: dict[Need, float] = {}
        # Of the needs that are unmet.
        self._ways: dict[Need, list[Way]] = {}
        self.errands: dict[Step, Errand] = {}
        # The conditions that are to be met, or to stay met, with their worth.
        self.wishes: dict[Fact, dict[Condition, float]] = defaultdict(dict)
        # By entry, or by `CARD.WORD`: the worth of the most pressing errand that is about it.
        self.stakes: dict[str, float] = {}
        # Whether something that no game has seen is still within reach.
        self.novel = False
        # The steps that would open a scene before the hero is ready for it.
        self.too_soon: list[Step] = []

    def holds(self, conditions: Conditions) -> bool:
        return all(
            any(one.met_by(self.measure((one.word, one.ref))) for one in options(clause))
            for clause in conditions
        )

    def agrees_with(self, other: "Plot") -> bool:
        """Whether all that its prices and pursuits rest on is the same here."""
        for fact in other.readings.changed_in(self.readings):
            then, now = other.measure(fact), self.measure(fact)
            needs = (need for need in other._prices if need.fact == fact)
            # A measure, unless nothing, counts only through the needs that it leaves unmet.
            if bool(then) != bool(now) or not all(_alike(need, then, now) for need in needs):
                return False
        return other.readings.same_steps_in(self.readings)

    def adopt(self, other: "Plot") -> None:
        self.errands, self.wishes, self.stakes = other.errands, other.wishes, other.stakes
        self.novel, self.too_soon = other.novel, other.too_soon

    # Prices

    def price(self, steps: Sequence[Step]) -> float:
        """The turns until the nearest of these can be taken."""
        waiting = [one for each in steps for one in each.leaves]
        prices, unmet = self._prices, []
        while waiting:
            if (need := waiting.pop()) in prices:
                continue
            now = _roughly(need, self.measure(need.fact))
            if not (lacking := gap(need.condition, now)):
                prices[need] = 0
                continue
            prices[need] = self._unaided(need.condition, now, lacking)
            self._ways[need] = ways = self._open_ways(need, now)
            for way in ways:
                waiting += way[0].leaves
            unmet.append((need, ways))
        falling = True
        while falling:
            falling = False
            for need, ways in reversed(unmet):
                for each, turns, _ in ways:
                    if turns < prices[need] and (price := turns + self._needs(each)) < prices[need]:
                        prices[need], falling = price, True
        return min(map(self._needs, steps), default=inf)

    def _needs(self, step: Step) -> float:
        price, total = self._prices.__getitem__, 0.0
        for need in step.options:
            total += min(map(price, need)) if need[1:] else price(need[0])
        return total

    def _unaided(self, condition: Condition, now: int, lacking: int) -> float:
        word = condition.word
        if word == "has":
            return _LUCK if now or self.measure((TO_DRAW, condition.ref)) else inf
        if word in ("pursuing", "abroad", "menace") and now:
            return _LUCK
        if word == "menace":
            return _LUCK if self.measure((TO_COME, condition.ref)) else inf
        if word in ("ended", "slain") and not now:
            return self._unaided(
                Condition("menace", condition.ref), self.measure(("menace", condition.ref)), 1
            )
        if word in _STEPS_ALONE or (word in _ONLY_GROW and not condition.met_by(now + lacking)):
            return inf
        return lacking * _BY_ITSELF.get(word, _LUCK)

    def _open_ways(self, need: Need, now: int) -> list[Way]:
        word, ref = need.fact
        if word == "pursuing" and not now and self.measure((TAKEN, ref)):
            return []
        return [way for way in self._towards(need, now) if self.readings.remains(way[0])]

    # Pursuit

    def pursue(self, end: End) -> None:
        """Wish for all that the nearest way to an end needs, down to what can be done now."""
        if (price := self.price(end.steps)) == inf:
            return
        nearest = min(end.steps, key=self._needs)
        waiting = [Errand(nearest, end.worth / (1 + price / _FAR), nearest.where)]
        followed = set()
        while waiting:
            step, worth, where = errand = waiting.pop()
            if step in followed:
                continue
            followed.add(step)
            needs = [min(need, key=self._prices.__getitem__) for need in step.options]
            unmet = [need for need in needs if self._prices[need]]
            if not unmet and worth > self.errands.get(step, errand._replace(worth=0)).worth:
                self.errands[step] = errand
                for key in filter(
                    None, (step.card, step.about, step.word and f"{step.card}.{step.word}")
                ):
                    self.stakes[key] = max(worth, self.stakes.get(key, 0))
            for need in needs:
                opening = need.fact[0] == OPENING
                if need in unmet and opening and unmet[1:]:
                    if worth > _WHIM:
                        self.too_soon += [way[0] for way in self._ways[need] if self._once(way[0])]
                    continue
                wishes = self.wishes[need.fact]
                wishes[need.condition] = max(worth, wishes.get(need.condition, 0))
                # A scene must open where its choice can be taken.
                inherited = where if opening else ()
                for each, turns, share in self._ways.get(need, ()):
                    if turns + self._needs(each) <= 1.3 * self._prices[need] + 3:
                        part = worth * share * each.odds / 100
                        waiting.append(Errand(each, part, inherited + each.where))

    def _once(self, step: Step) -> bool:
        return step.kind != "scene" or not self.game.content.scene[step.card].repeat

    def pressing(self, words: Container[str]) -> list[Condition]:
        """The wishes with these words, met or not, that are more than a whim."""
        wishes = (each for fact, each in self.wishes.items() if fact[0] in words)
        return [wish for each in wishes for wish, worth in each.items() if worth > _WHIM]

    def one_more(self, word: str) -> float:
        """The worth of adding one to a count that names no entry."""
        return self.worth(Change((word, ""), 1, adds=True))

    def worth(self, change: Change) -> float:
        """Of what it brings nearer, less what it spoils."""
        total = 0.0
        for wish, worth in self.wishes.get(change.fact, {}).items():
            now = self.measure(change.fact)
            before, after = gap(wish, now), gap(wish, change.after(now))
            if after < before:
                total += worth * _share(wish, before - after, before)
            elif after > before:
                total -= worth * _share(wish, after - before, after) / 2
        return total


def _roughly(need: Need, now: int) -> int:
    """Gold changes at every other move, so what is short of a need is counted in lots."""
    if need.fact[0] == "gold" and now < need.condition.amount and gap(need.condition, now):
        return now - now % _LOT
    return now


def _alike(need: Need, then: int, now: int) -> bool:
    met = need.condition.met_by
    return (met(then) and met(now)) or _roughly(need, then) == _roughly(need, now)


def _share(condition: Condition, part: int, whole: int) -> float:
    """A long count is still worth starting on."""
    return part / whole if condition.word in TALLIES else max(0.5, part / whole)
