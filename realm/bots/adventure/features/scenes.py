"""What a bot makes of a story's effects, besides the part that they play in its plot."""

from math import fsum

from realm.bots.adventure.evaluator import Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.model.rules import Effect, Effects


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
    count=lambda _evaluator, _effect: 0.0,
    spend=lambda _evaluator, effect: -float(effect.amount),
    set=lambda _evaluator, _effect: 0.0,
    unmark=lambda _evaluator, _effect: 0.0,
    scene=lambda ev, effect: 1.0 + _shallow(ev, ev.content.scene[effect.ref].do),
    later=lambda _evaluator, _effect: 1.0,
    ending=lambda ev, effect: ev.ending(effect.ref),
    roll=_roll,
    finish=_if_open,
    fail=_if_open,
    lure=lambda _evaluator, _effect: 0.5,
    repel=lambda _evaluator, effect: 0.5 * effect.amount,
)
