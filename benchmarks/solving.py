"""How fast odds are worked out: a deal's exactly, and a large fight's in time for the prompt."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from statistics import median
from typing import Any

from benchmarks.measure import Finding, beyond, cpu_seconds, duration, in_turn, lacking
from realm.adventure.fights.skirmish import Skirmish
from realm.adventure.options import SkirmishOptions
from realm.combat.fight import Fight
from realm.combat.forecast import flight_forecast, forecast
from realm.core.rng import Rng
from realm.sim.deals import Stack, deal_odds
from realm.storage.packs import load_packs

DECK = {str(danger): Stack(danger, 6) for danger in range(1, 11)}
DANGER = 30
FIGHTS = 60


def deal() -> Iterator[Finding]:
    what, ours = "exact odds of a deal", partial(deal_odds, DECK, DANGER)
    if missing := lacking("icepool"):
        yield Finding(what, duration(*in_turn(5, partial(cpu_seconds, ours))), missing)
        return
    if icepool_totals([stack.copies for stack in DECK.values()], DANGER) != ours().total:
        raise RuntimeError("icepool's fractions differ from Realm's.")
    theirs = partial(icepool_totals, [stack.copies for stack in DECK.values()], DANGER)
    quick, slow = in_turn(5, partial(cpu_seconds, ours), partial(cpu_seconds, theirs))
    baseline = f"{duration(slow)}, icepool, with equal fractions"
    yield beyond(what, duration(quick), baseline, slow / quick, 50)


def icepool_totals(copies: list[int], danger: int) -> dict[int, Fraction]:
    """The deal as a chain of (total, copies left of danger 1, 2, ...); it ends with none left."""
    from icepool import Die

    def reveal(state: tuple[int, tuple[int, ...]]) -> Any:
        total, left = state
        nexts = [
            (total + card, (*left[: card - 1], number - 1, *left[card:]))
            if total + card <= danger
            else (total, ())
            for card, number in enumerate(left, 1)
            if number
        ]
        return Die(nexts, times=[number for number in left if number]) if nexts else (total, ())

    die = Die([(0, tuple(copies))])
    while any(left for _, left in die):
        die = die.map(reveal, star=False)
    totals = die.marginals[0]
    return {total: Fraction(ways, totals.denominator()) for total, ways in totals.items()}


def large_fight() -> Iterator[Finding]:
    content, rng = load_packs(), Rng(0)
    heroes = [hero.id for hero in content.hero.values() if not hero.allies]
    times = []
    for number in range(FIGHTS):
        # Weak foes make for long fights, and many kinds for many ways to fight them.
        foes = [foe.id for foe in content.monster.values() if foe.danger <= 1 + number % 10]
        party = rng.sample(heroes, 4 if number % 3 == 0 else 1)
        sides = SkirmishOptions(
            tuple(party),
            tuple(rng.sample(list(content.ally), 4 - len(party))),
            tuple(rng.choice(foes) for _ in range(10)),
        )
        fight = Skirmish.start(content, 0, sides)[0].state.fight
        times.append(cpu_seconds(partial(_foresee, fight)))
    yield Finding(
        f"the forecast of 4 against 10 ({FIGHTS} fights)",
        f"at worst {duration(max(times))}; median {duration(median(times))}",
        target="within 200 ms",
        met=max(times) <= 0.2,
    )


def _foresee(fight: Fight) -> None:
    forecast(fight)
    if fight.can_flee():
        flight_forecast(fight)
