"""What a forecast says, and how the lines of play behind it are added up."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm
from operator import itemgetter, sub
from typing import NamedTuple, TypeVar

from realm.combat import rounds
from realm.combat.dice import Die, Weights, luckiest
from realm.combat.rounds import Action
from realm.combat.state import FightState
from realm.core.moves import Move
from realm.core.records import frozen

# An estimate with dice plays out at least this many attacks, or one lucky line would be all of it.
SAMPLING = 300

S = TypeVar("S", bound=FightState)


@frozen
class Forecast:
    """The rest of a fight. Fractions are chances or expected values; an estimate is not `exact`.

    Wounds are those still to be taken, healed later or not, summed over heroes or hirelings;
    `wounds_after` is what the heroes carry at the end, old wounds included. `deaths` maps each
    member who may die to the chance of it, `escort_wounds` each escort to its part of
    `ally_wounds`, and `tricks` each card to the charges spent. `rounds` counts the present one.
    A fight too long to play out is told as far as it was played, with no chance of any ending.
    """

    exact: bool
    won: Fraction
    lost: Fraction
    standoff: Fraction
    fled: Fraction
    hero_death: Fraction
    any_death: Fraction
    wounds_after: Fraction
    hero_wounds: Fraction
    ally_wounds: Fraction
    rounds: Fraction
    worst_hero_wounds: int
    deaths: dict[str, Fraction]
    tricks: dict[str, Fraction]
    move: Move | None
    escort_wounds: dict[str, Fraction]
    # Still to come: lasting curses on heroes, and foes who get away with their drops.
    curses: Fraction = Fraction(0)
    escapes: Fraction = Fraction(0)
    # Whatever else of the foes' doing would outlast the fight, such as damage to gear.
    harms: Fraction = Fraction(0)


class Tally(NamedTuple):
    """Sums over lines of play whose weights add up to `weight`, in the order of `Ledger.entry`."""

    weight: int
    sums: list[int]
    worst: int


def blend(parts: Sequence[tuple[int, Tally]]) -> Tally:
    """The mean of tallies, each with its share."""
    common = lcm(*(tally.weight for _, tally in parts))
    sums = [0] * len(parts[0][1].sums)
    for share, tally in parts:
        factor = share * common // tally.weight
        sums = [total + factor * part for total, part in zip(sums, tally.sums, strict=True)]
    weight = common * sum(share for share, _ in parts)
    return Tally(weight, sums, max(tally.worst for _, tally in parts))


_ENDINGS = ("won", "lost", "standoff", "fled")
_HERO_WOUNDS = 7
_TOTALS = 13
# A playout stops after this many attacks, and sooner in a crowd, where each takes longer.
_LONGEST, _CROWD = 100_000, 10
# Most forecasts are made of a few small numbers, and a Fraction is slow to build.
_fraction: Callable[[int, int], Fraction] = lru_cache(maxsize=256)(Fraction)


class Ledger:
    """Measures lines of play that start from one position."""

    def __init__(self, root: FightState) -> None:
        self.root = root
        self.members = root.at_stake()
        self.tricks = [(who, n) for who in self.members for n in range(len(root.charges[who]))]
        self.escorts = [who for who in self.members if root.roster.profiles[who].recruit.escort]

    def entry(self, before: FightState, after: FightState, over: bool) -> list[int]:
        """What happened between two positions: totals, deaths, tricks, then escorts' wounds."""
        profiles = self.root.roster.profiles
        hero_death = wounds_after = hero_wounds = ally_wounds = 0
        deaths = []
        for who in self.members:
            dead = over and not after.hp_left(who)
            deaths.append(dead)
            if profiles[who].hero:
                hero_death |= dead
                wounds_after += over * after.wounds[who]
                hero_wounds += after.suffered[who] - before.suffered[who]
            else:
                ally_wounds += after.suffered[who] - before.suffered[who]
        return [
            *[after.result == ending for ending in _ENDINGS],
            hero_death,
            any(deaths),
            wounds_after,
            hero_wounds,
            ally_wounds,
            after.round - before.round + (over and before.result is None),
            *(map(sub, after.setbacks(), before.setbacks()) if after.notes else (0, 0, 0)),
            *deaths,
            *[before.charges[who][n] - after.charges[who][n] for who, n in self.tricks],
            *[after.suffered[who] - before.suffered[who] for who in self.escorts],
        ]

    def tally(self, before: FightState, after: FightState, rest: Tally | None = None) -> Tally:
        """The stretch between two positions, and then the `rest` of the fight if it is not over."""
        entry = self.entry(before, after, rest is None)
        if rest is None:
            return Tally(1, entry, entry[_HERO_WOUNDS])
        sums = [rest.weight * part + total for part, total in zip(entry, rest.sums, strict=True)]
        return Tally(rest.weight, sums, entry[_HERO_WOUNDS] + rest.worst)

    def forecast(self, tally: Tally, exact: bool, move: Move | None) -> Forecast:
        profiles = self.root.roster.profiles
        weight, sums, worst = tally
        means = [_fraction(total, weight) for total in sums]
        *chances, after, hero, ally, length, curses, escapes, harms = means[:_TOTALS]
        deaths = {
            profiles[who].name: means[place]
            for place, who in enumerate(self.members, _TOTALS)
            if sums[place]
        }
        tricks: dict[str, Fraction] = {}
        for place, (who, number) in enumerate(self.tricks, _TOTALS + len(self.members)):
            if sums[place]:
                card = profiles[who].recruit.tricks[number].card
                tricks[card] = tricks.get(card, 0) + means[place]
        escorts = {
            profiles[who].name: means[place]
            for place, who in enumerate(self.escorts, len(sums) - len(self.escorts))
            if sums[place]
        }
        won, lost, standoff, fled, hero_death, any_death = chances
        return Forecast(
            exact, won, lost, standoff, fled, hero_death, any_death, after, hero, ally, length,
            worst, deaths, tricks, move, escorts, curses, escapes, harms,
        )  # fmt: skip


def branches(state: S, action: Action, falls: tuple[int, ...] = ()) -> list[tuple[int, S]]:
    """All that an action may lead to once its first rolls have these falls; the luckiest first.

    Each comes with its share of the chances.
    """
    after = state.clone()
    rolls: list[Weights] = []
    rounds.act(after, action, partial(_loaded, falls, rolls), None)
    found = [(1, after)]
    # Every later roll fell at its best. From the last back, play its other falls afresh.
    while len(rolls) > len(falls):
        weights = rolls.pop()
        before = (*falls, *map(luckiest, rolls[len(falls) :]))
        ways = [found]
        for fall in reversed(range(luckiest(weights))):
            ways.append(branches(state, action, (*before, fall)))
        found = _weighted(weights[::-1], ways)
    return found


def _loaded(falls: tuple[int, ...], rolls: list[Weights], weights: Weights) -> int:
    rolls.append(weights)
    return falls[len(rolls) - 1] if len(rolls) <= len(falls) else luckiest(weights)


def _weighted(weights: Weights, ways: list[list[tuple[int, S]]]) -> list[tuple[int, S]]:
    wholes = [sum(map(itemgetter(0), way)) for way in ways]
    common = lcm(*wholes)
    return [
        (weight * share * common // whole, after)
        for weight, whole, way in zip(weights, wholes, ways, strict=True)
        for share, after in way
    ]


def play_out(
    start: FightState, choose: Callable[[FightState], Action], die: Die, every_move: bool = False
) -> FightState:
    """The end of a copy of the fight, or as far as there is time to go.

    With `every_move`, `choose` is also asked for the attacks that leave no choice.
    """
    state = start.clone()
    for _ in range(_LONGEST * _CROWD // max(_CROWD, len(state.wounds))):
        if state.result:
            break
        forced = None if every_move else rounds.unasked(state)
        rounds.act(state, forced or choose(state), die, None)
    return state
