"""A beam search: all through a fight, only the few most promising positions are played on."""

from collections import Counter
from math import fsum
from typing import NamedTuple

from realm.combat import rounds
from realm.combat.blows import weigh
from realm.combat.dice import likeliest
from realm.combat.muster import FOES, PARTY
from realm.combat.rounds import ATTACK, Action
from realm.combat.search import Key, Search, lives_in
from realm.combat.state import FightState
from realm.combat.statuses import POISON, STUN

# In hit points: a charge that is still in hand, up to so many of a trick.
_CHARGE, _CHARGES = 3, 3
# Each better position with the same survivors and charges counts this much against one.
_SAMENESS = 5
# A hero's hit point, and a wound that has yet to be dealt.
_HERO, _TO_COME = 1.5, 0.7

# What is lost of lives and of the win; the hit points of foes left standing; and the whole cost.
Score = tuple[int, int, int]
# The last action of a line, and the line before it.
Trail = tuple[Action, "Trail"] | None
# Positions, each after its judgement and a number that settles ties.
Stage = list[tuple[float, int, FightState, Trail]]


def standing(state: FightState) -> int:
    """The hit points that the foes have left."""
    return sum(map(state.hp_left, state.living[FOES]))


def act(search: Search, state: FightState, action: Action) -> None:
    """On the likeliest dice, keeping twins sorted."""
    rounds.act(state, action, likeliest, None)
    if search.shortcuts.twins:
        search.shortcuts.sort_twins(state)


def _score(search: Search, end: FightState) -> Score:
    cost = search.spent(end)
    return lives_in(cost), 0 if end.result == "won" else standing(end), cost


class _Odds(NamedTuple):
    # Each foe, the wounds that it takes in a round, those that an attack deals, and its attacks.
    foes: list[tuple[int, float, float, int]]
    # Each member, its hit points, the hardest blow on it if it may die, and a hit point's worth.
    party: list[tuple[int, int, float, float]]
    attacks: int


class _Judge:
    """Sees a fight as a race, in which the foes are killed one by one, the most pressing first."""

    def __init__(self) -> None:
        self._odds: dict[tuple[object, ...], _Odds] = {}

    def __call__(self, state: FightState) -> float:
        """The wounds to come, less those that the party can bear."""
        roster, (party, foes) = state.roster, state.living
        key = roster, min(state.round, roster.horizon), *party, *foes, *state.damage, *state.armor
        if (odds := self._odds.get(key)) is None:
            odds = self._odds[key] = _odds(state)
        profiles, wounds, left = roster.profiles, state.wounds, state.left
        stun, poison = state.statuses[STUN], state.statuses[POISON]
        order = []
        for who, taken, dealt, attacks in odds.foes:
            lasts = (profiles[who].hp - wounds[who]) / (taken + poison[who])
            order.append((lasts / (dealt * (attacks or 0.5)), lasts, who, dealt, attacks))
        order.sort()
        time = toll = 0.0
        for who in party:
            time -= (left[who] - stun[who]) / odds.attacks
        for _, lasts, who, dealt, attacks in order:
            time += lasts
            toll += dealt * (attacks * time + left[who] - stun[who])
        toll *= _TO_COME
        for who, hp, blow, worth in odds.party:
            hp -= wounds[who]
            # A hireling's last hit point stops a whole blow.
            toll -= worth * (hp - poison[who] * time + (blow and -hp % blow / 2))
            for charges in state.charges[who]:
                toll -= _CHARGE * (charges if charges < _CHARGES else _CHARGES)
        return toll


def _odds(state: FightState) -> _Odds:
    profiles, (party, foes) = state.roster.profiles, state.living

    def mean(who: int, target: int) -> float:
        wounds, miss, _, _, _, prevented, _ = weigh(state, who, target)
        return (wounds + prevented) * (100 - miss) / 100

    blows = {(foe, who): mean(foe, who) for foe in foes for who in party}
    return _Odds(
        [
            (
                foe,
                max(0.5, fsum(mean(who, foe) * profiles[who].attacks for who in party)),
                0.25 + fsum(blows[foe, who] for who in party) / len(party),
                profiles[foe].attacks,
            )
            for foe in foes
        ],
        [
            (who, profiles[who].hp, 0, _HERO)
            if profiles[who].hero or profiles[who].recruit.escort
            else (who, profiles[who].hp, max(blows[foe, who] for foe in foes), 1)
            for who in party
        ],
        max(1, sum(profiles[who].attacks for who in party)),
    )


class Beam:
    """Looks for a line with a better end than `known`."""

    def __init__(self, search: Search, known: FightState) -> None:
        self._search, self._judge = search, _Judge()
        self.best = _score(search, known)
        self.line: list[Action] = []
        # The fewest hit points that the foes have been left with.
        self.nearest = self.best[1]

    def run(self, root: FightState, width: int, budget: int) -> None:
        search, shortcuts = self._search, self._search.shortcuts
        # Positions are compared with those that have as much of the same round to come.
        stages: dict[tuple[int, int], Stage] = {(0, 0): [(0, 0, root, None)]}
        seen: set[Key] = set()
        while stages and budget > 0 and self.best[0]:
            for state, before in _most_promising(stages.pop(min(stages)), width):
                for first in self._options(state):
                    action: Action | None = first
                    after, trail = state.clone(), before
                    while action:
                        budget -= search.weight
                        act(search, after, action)
                        trail, action = (action, trail), rounds.unasked(after)
                    if after.result:
                        self._consider(after, trail)
                    elif (key := shortcuts.key(after)) not in seen:
                        seen.add(key)
                        if after.living[PARTY] == state.living[PARTY] or self._may_gain(after):
                            stage = stages.setdefault((after.round, -sum(after.left)), [])
                            stage.append((self._judge(after), len(seen), after, trail))

    def _may_gain(self, state: FightState) -> bool:
        return lives_in(self._search.spent(state)) < self.best[0]

    def _consider(self, end: FightState, trail: Trail) -> None:
        found = _score(self._search, end)
        self.nearest = min(self.nearest, found[1])
        if found < self.best:
            self.best, self.line = found, []
            while trail:
                action, trail = trail
                self.line.append(action)
            self.line.reverse()

    def _options(self, state: FightState) -> list[Action]:
        """Who is hit matters far more than who strikes first."""
        if forced := rounds.unasked(state):
            return [forced]
        ready = party, _ = rounds.ready(state)
        options, shortcuts = rounds.actions(state, ready), self._search.shortcuts
        if shortcuts.twins:
            options = shortcuts.without_copies(state, options) or options
        if party:
            ours = [one for one in options if one[0] in party]
            return [one for one in ours if one[0] == party[0] or one[2] != ATTACK] or options
        if state.roster.guards[PARTY] and rounds.guards(state, PARTY):
            return options
        # The weakest first, so that whoever must fall can take the hardest blow last.
        pivot = min([one[0] for one in options], key=state.damage.__getitem__)
        return [one for one in options if one[0] == pivot]


def _most_promising(stage: Stage, width: int) -> list[tuple[FightState, Trail]]:
    if len(stage) > width:
        alike, varied = Counter[object](), []
        for toll, number, state, trail in sorted(stage):
            kind = state.charges, *state.living[PARTY], *state.living[FOES]
            varied.append((toll + _SAMENESS * alike[kind], number, state, trail))
            alike[kind] += 1
        stage = sorted(varied)[:width]
    return [(state, trail) for _, _, state, trail in stage]
