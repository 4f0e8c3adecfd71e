"""Bots hear whatever people have to say, and will go a little out of their way for it."""

from collections.abc import Iterator

from realm.adventure.people import asking, directory, talking
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.answers import FREE_MOVES
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect

_STORY, _STRANGER = 14.0, 5.0


def _regard(evaluator: Evaluator, effect: Effect) -> float:
    follows = effect.ref in directory.following(evaluator.game, evaluator.hero)
    goal = evaluator.wanted.get("regard")
    return effect.amount * (10.0 if goal and goal.ref == effect.ref else 3.0 if follows else 1.5)


def _parting(evaluator: Evaluator, effect: Effect) -> float:
    return -10.0 * (effect.ref in directory.following(evaluator.game, evaluator.hero))


WORTHS.update(
    regard=_regard,
    meet=lambda _evaluator, _effect: 1.0,
    lodge=_parting,
    depart=_parting,
    dies=lambda evaluator, effect: _parting(evaluator, effect) - 10,
    murder=lambda evaluator, effect: _parting(evaluator, effect) - 20,
    hinder=lambda ev, effect: 1.0 * effect.amount * (effect.ref == ev.state.people.rival),
    yield_prize=lambda _evaluator, _effect: -25.0,
    call_off=lambda _evaluator, _effect: float(TURN),
)


def _talk(evaluator: Evaluator, move: Move) -> float:
    """Once a day for its own sake, since that may open a scene that repeats."""
    game, hero, key = evaluator.game, evaluator.hero, move.arg
    if talking.holds_back(game, hero, key) and not _is_sought(evaluator, key):
        return 0
    due, urgency = directory.life(game, key).talked < game.day, talking.urgency(game, hero, key)
    return 0.4 * bool(due or urgency) + 0.01 * urgency


def _is_sought(evaluator: Evaluator, key: str) -> bool:
    return any(step.how == "talk" and step.about == key for step in evaluator.plot.errands)


def _ask(evaluator: Evaluator, move: Move) -> float:
    return 0.6 * asking.is_new(evaluator.game, evaluator.hero, move.arg, move.after("about"))


FREE_MOVES.update(talk=_talk, ask=_ask)


def _aims(evaluator: Evaluator) -> Iterator[Aim]:
    game, hero = evaluator.game, evaluator.hero
    for key, own in evaluator.state.people.lives.items():
        if not own.heard_of or own.talked == game.day:
            continue
        worth = _STORY if talking.new_scene(game, hero, key) else _STRANGER * (not own.met)
        if worth and (place := directory.whereabouts(game, key)) and place != hero.place:
            yield Aim(place, worth)


AIMS.append(_aims)
