"""What the bots make of boons that end, damaged gear, single charges and lost followers."""

from math import fsum

from realm.adventure.heroes import boons
from realm.adventure.statuses.lingering import within_reach
from realm.adventure.statuses.terms import last_fallen, spent
from realm.bots.adventure.evaluator import Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.model.rules import Effect

# A point of a weapon's damage or of armor, until the next smith.
_POINT = 5.0


def _rid(evaluator: Evaluator, effect: Effect) -> float:
    ended = boons.called(evaluator.game, evaluator.hero, effect.ref)
    return fsum(8.0 if evaluator.content.boon[key].curse else -8.0 for key in ended)


def _afflict(evaluator: Evaluator, effect: Effect) -> float:
    """Its author is trusted to have made it a harm. Only the nearest are likely to be fought."""
    place, steps = evaluator.hero.place, min(1, effect.amount)
    return 2.0 * len(within_reach(evaluator.game, place, effect.ref, steps))


def _regain(evaluator: Evaluator, effect: Effect) -> float:
    """No more than a casting costs, or a spell that gave a charge back would be cast for ever."""
    return min(effect.amount, sum(evaluator.hero.spells.values()))


def _revive(evaluator: Evaluator, effect: Effect) -> float:
    at = last_fallen(evaluator.game, effect.amount)
    return 0.0 if at is None else evaluator.content.ally[evaluator.state.annals[at].card].cost


WORTHS |= {
    "rid": _rid,
    "afflict": _afflict,
    "blunt": lambda _, effect: -_POINT * effect.amount,
    "dent": lambda _, effect: -_POINT * effect.amount,
    "mend": lambda ev, effect: _POINT * min(effect.amount, len(ev.hero.marred)),
    "regain": _regain,
    "refresh": lambda ev, effect: min(effect.amount, spent(ev.game, ev.hero, effect.ref)),
    "release": lambda ev, effect: -ev.content.ally[effect.ref].cost,
    "revive": _revive,
}
