"""What the bots make of seeing ahead, leaping, sheltering and free turns."""

from realm.adventure.encounters.foresight import unseen
from realm.adventure.journeys.exploring import recovery
from realm.adventure.talents.wayfaring import driven
from realm.adventure.talents.ways import prowlers_near
from realm.bots.adventure.answers import ANSWERS
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect


def _hurt(evaluator: Evaluator) -> bool:
    hero = evaluator.hero
    return 2 * hero.wounds >= evaluator.hp and not evaluator.game.safe(hero.place)


def _scry(evaluator: Evaluator, effect: Effect) -> float:
    """It matters to one who must pick a way with care."""
    places = unseen(evaluator.game, evaluator.hero.place, effect.amount)
    return min(TURN, len(places)) * _hurt(evaluator)


def _leap(evaluator: Evaluator, effect: Effect) -> float:
    """The bots leap only towards safety."""
    steps = evaluator.state.world.steps(evaluator.hero.place)
    wanted = evaluator.homeward or (_hurt(evaluator) and steps <= effect.amount)
    return TURN * min(steps, effect.amount) * wanted


def _landing(evaluator: Evaluator, move: Move) -> float:
    game, place = evaluator.game, move.arg
    peril = game.danger(place) + 20 * (place in game.state.lurkers)
    return 0.0 if place == game.home else -1.0 if game.safe(place) else -2.0 - peril


def _shelter(evaluator: Evaluator, _effect: Effect) -> float:
    game, hero = evaluator.game, evaluator.hero
    return (TURN + evaluator.wound * (hero.wounds - recovery(game, hero))) * _hurt(evaluator)


def _drive(evaluator: Evaluator, effect: Effect) -> float:
    groups = len(driven(evaluator.game, evaluator.hero.place, effect.amount))
    return groups * (TURN / 2 if effect.amount > 0 else -3.0)


WORTHS |= {
    "scry": _scry,
    "leap": _leap,
    "shelter": _shelter,
    "drive": _drive,
    "lull": lambda ev, _: TURN / 2 * len(prowlers_near(ev.game, ev.hero.place, 2)) * _hurt(ev),
    "free_turn": lambda _, effect: TURN * effect.amount * 0.8,
    "free_sneak": lambda ev, effect: TURN * 0.4 * effect.amount * bool(ev.state.lurkers),
}
ANSWERS["leap"] = _landing
