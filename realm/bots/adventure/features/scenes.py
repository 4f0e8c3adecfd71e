"""What a bot makes of a story: it follows each choice a few scenes on, in its imagined game."""

from math import fsum

from realm.adventure.campaigns import campaign
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.choices import offered
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import Choosing, scene_asked
from realm.bots.adventure.answers import ANSWERS
from realm.bots.adventure.evaluator import Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect, Effects

_ENDING, _GOAL = 1000.0, 60.0
# The choices that are tried in all to rate one, and how much less each later scene counts.
_TRIES, _LATER = 24, 0.8


def _towards(evaluator: Evaluator, effect: Effect) -> float:
    goal = evaluator.wanted.get("count")
    change = -effect.amount if effect.verb == "spend" else effect.amount
    if goal and goal.ref == effect.ref:
        return 10.0 * change * (1 if goal.met_by(goal.amount + 1) else -1)
    return float(change) if effect.verb == "spend" else 0.0


def _shallow(evaluator: Evaluator, effects: Effects) -> float:
    """Without the scenes and rolls that these lead to, which may lead back."""
    return evaluator.effects(
        tuple(e for e in effects if e.verb not in ("scene", "roll") and e.ref[:1] != "{")
    )


def _roll(evaluator: Evaluator, effect: Effect) -> float:
    results = evaluator.content.roll[effect.ref].results
    total = fsum(each.weight * _shallow(evaluator, each.do) for each in results)
    return total / sum(each.weight for each in results)


def _if_open(evaluator: Evaluator, effect: Effect) -> float:
    entry = evaluator.state.journal.get(effect.ref)
    if not entry or entry.status != "open":
        return 0.0
    return evaluator.goal("quests") * (1 if effect.verb == "finish" else -1)


WORTHS.update(
    count=_towards,
    spend=_towards,
    set=lambda _evaluator, _effect: 0.0,
    unmark=lambda _evaluator, _effect: 0.0,
    scene=lambda ev, effect: 1.0 + _shallow(ev, ev.content.scene[effect.ref].do),
    later=lambda _evaluator, _effect: 1.0,
    ending=lambda ev, effect: _ENDING if ev.content.ending[effect.ref].won else -_ENDING,
    roll=_roll,
    finish=_if_open,
    fail=_if_open,
    lure=lambda _evaluator, _effect: 0.5,
    repel=lambda _evaluator, effect: 0.5 * effect.amount,
)


def _goals_met(game: Adventure) -> int:
    met = sum(holds(game, Context(game.hero), (goal,)) for goal in campaign.goals(game))
    return met + 10 * game.state.chapter


def _rating(evaluator: Evaluator, game: Adventure, move: Move, tries: int) -> float:
    scene, state = scene_asked(game), game.state
    choice = offered(game, game.hero, scene.choices[move.arg])
    repeats = sum(
        (each.turn, each.card, each.choice) == (state.turn, scene.id, move.arg)
        for each in state.story.decisions[-50:]
    )
    # Going round in a circle soon costs more than any way out.
    worth = evaluator.choice(choice) - 20.0 * ((1 << 2 * repeats) - 1)
    if not (tries and evaluator.strategy.plans):
        return worth
    after = game.clone()
    after.apply(move)
    if outcome := after.outcome(0):
        # One imagined roll says little, and its own odds have been weighed.
        sure = choice.chance == 100 and abs(worth) < _ENDING / 2
        return worth + sure * (_ENDING if outcome == "won" else -_ENDING)
    worth += _GOAL * (_goals_met(after) - _goals_met(game))
    if isinstance(after.task, Choosing) and after.state.turn == state.turn:
        moves = after.legal()
        left = (tries - 1) // len(moves)
        worth += _LATER * max(_rating(evaluator, after, each, left) for each in moves)
    return worth


def _choose(evaluator: Evaluator, move: Move) -> float:
    game = evaluator.game
    if isinstance(game.task, Choosing):
        return _rating(evaluator, game, move, _TRIES)
    choice = evaluator.content.traveller[game.task.cards[0]].choices[move.arg]
    return evaluator.choice(offered(game, evaluator.hero, choice))


ANSWERS["choose"] = _choose
