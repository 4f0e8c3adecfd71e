"""The move to suggest in a game that has fights."""

from collections.abc import Callable

from realm.adventure.fights.skirmish import FLEE, Skirmish
from realm.adventure.fights.thrift import usual_forecast
from realm.adventure.game import Adventure
from realm.bots import choose
from realm.bots.adventure.evaluator import Strategy
from realm.bots.adventure.fighting import approach, way_out
from realm.combat.fight import Fight
from realm.combat.forecast import EFFORT, Forecast, effort_for, flight_forecast, kept_forecast
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.core.rng import Rng

# A smaller chance of a hero's death is worth taking.
_BOLD = 0.12


def fighting_advice(game: AnyGame, rng: Rng) -> Move:
    """The expert's move. A bot has thousands of fights to get through, and a player has one."""
    if isinstance(game, Skirmish):
        return _in_fight(game.state.fight, EFFORT, FLEE, kept_forecast)
    if isinstance(game, Adventure) and (battle := game.state.battle):
        if move := approach(game, battle, game.legal(), Strategy()):
            return move
        flight = way_out(game, game.legal(), Strategy())
        return _in_fight(battle.fight, effort_for(battle.fight), flight, usual_forecast)
    return choose(game, "expert", rng)


def _in_fight(
    fight: Fight, effort: int, flight: Move | None, foresee: Callable[[Fight, int], Forecast]
) -> Move:
    best = foresee(fight, effort)
    if flight and fight.can_flee() and (best.hero_death > _BOLD or not best.won):
        running = flight_forecast(fight, effort)
        if (running.hero_death, running.any_death) <= (best.hero_death, best.any_death):
            return flight
    assert best.move is not None
    return best.move
