"""Fighting, and knowing when to run."""

from collections.abc import Sequence

from realm.adventure.game import Adventure
from realm.adventure.state import Battle
from realm.bots.adventure.evaluator import Evaluator, Strategy
from realm.bots.adventure.meetings import best_approach
from realm.bots.adventure.worth import WORTHS
from realm.combat.fight import Fight
from realm.combat.forecast import flight_forecast, glance
from realm.combat.tactics import quick_forecast, quick_move
from realm.core.moves import Move

# Counted in attacks tried; spent only where the quick tactics would lose.
_EFFORT, _SAMPLING = 400, 100
_PENNED = 12


def fight_move(fight: Fight, legal: list[Move], strategy: Strategy) -> Move | None:
    """None if it is time to run."""
    ways = any(move.verb == "flee" for move in legal)
    profiles = fight.roster.profiles
    hale = all(2 * fight.hp_left(who) > profiles[who].hp for who in fight.roster.heroes)
    if fight.fleeing or not (ways or (strategy.plans and not hale)):
        return quick_move(fight)
    outlook = quick_forecast(fight)
    if strategy.plans and outlook.hero_death:
        outlook = glance(fight)
    if ways and (outlook.hero_death > 0.12 or not outlook.won):
        running = flight_forecast(fight, _EFFORT, 0, _SAMPLING).hero_death
        if running < outlook.hero_death or not running:
            return None
    return outlook.move or legal[0]


def approach(game: Adventure, battle: Battle, legal: list[Move], strategy: Strategy) -> Move | None:
    """The approach that is worth more than the fight, if there is one."""
    if all(move.verb != "try" for move in legal):
        return None
    evaluator = Evaluator(game, legal, strategy, WORTHS)
    return best_approach(evaluator, battle, quick_forecast(battle.fight))


def way_out(game: Adventure, legal: Sequence[Move], strategy: Strategy) -> Move | None:
    """The best move that flees, if there is one."""
    flights = [move for move in legal if move.verb == "flee"]
    return min(flights, key=lambda move: _peril(game, move.arg, strategy), default=None)


def _peril(game: Adventure, place: str, strategy: Strategy) -> tuple[bool, int]:
    steps, hero = game.state.world.steps, game.hero
    # Foes left on the road home would pen the party in.
    penned = steps(place) >= steps(hero.place)
    if game.safe(place):
        return False, _PENNED * penned - 1
    lurking = sum(game.content.monster[foe].danger for foe in game.state.lurkers.get(place, ()))
    danger = 2 * lurking or (0 if game.quiet(place, 1) else game.danger(place))
    return game.ring(place) > strategy.rings, danger + _PENNED * penned
