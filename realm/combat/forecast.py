"""The outcome of best play, and the price of fleeing.

Best play wants, in this order: no hero dead, a win, no hireling dead, few wounds to heroes, few to
hirelings, few potions, few spell charges, few rounds. Forecasts know nothing of the game's dice.
"""

from contextlib import suppress

from attrs import evolve

from realm.combat import notation, rounds
from realm.combat.outlook import Forecast, Ledger, Tally, blend, play_out
from realm.combat.search import OutOfBudget, Search
from realm.combat.state import FightState
from realm.core.errors import Refused
from realm.core.rng import Rng

__all__ = ["EFFORT", "Forecast", "flight_forecast", "forecast"]

# Counted in attacks tried.
EFFORT = 2400
# An estimate with dice plays out at least this many attacks, or one lucky line would be all of it.
SAMPLING = 300


def forecast(fight: FightState, effort: int = EFFORT, sampling: int = SAMPLING) -> Forecast:
    """Best play without fleeing: exact if `effort` suffices, else an estimate.

    An estimate plays by the quick tactics until it meets a position that was solved. Where no die
    is rolled, following `move` at one `effort` brings about the forecast, exact or not.
    """
    ledger = Ledger(fight)
    if fight.result:
        return ledger.forecast(ledger.tally(fight, fight), True, None)
    search = Search(fight, effort)
    root = fight.clone()
    search.shortcuts.sort_twins(root)
    tally = None
    with suppress(OutOfBudget):
        search.solve(root)
        tally = search.tally(root, ledger)
    move = notation.write(fight, search.choice(fight))
    estimate = tally or _sample(fight, search, ledger, max(sampling, effort // 4))
    return ledger.forecast(estimate, bool(tally), move)


def flight_forecast(fight: FightState, effort: int = EFFORT, sampling: int = SAMPLING) -> Forecast:
    """What fleeing now would cost, with the parting attacks aimed as well as they can be."""
    if fight.opened and not fight.fleeing:
        raise Refused("too_late_to_flee")
    running = fight.clone()
    if not fight.fleeing and not fight.result:
        rounds.turn_to_flee(running, None)
    outlook = forecast(running, effort, sampling)
    return outlook if fight.fleeing else evolve(outlook, move=None)


def _sample(fight: FightState, search: Search, ledger: Ledger, budget: int) -> Tally:
    """The mean of playouts with dice of its own; one is enough if none is rolled."""
    dice = Rng(0)
    attacks = sum(profile.attacks for profile in fight.roster.profiles)
    playouts: list[tuple[int, Tally]] = []
    while not playouts or (budget > 0 and dice.state):
        end = play_out(fight, search.choice, dice.chance)
        playouts.append((1, ledger.tally(fight, end)))
        budget -= (end.round - fight.round + 1) * attacks
    return blend(playouts)
