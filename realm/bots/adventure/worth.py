"""What each effect of the map is worth to a bot, in gold. A test fails if one is missing."""

from collections.abc import Callable

from realm.adventure.campaigns import nemesis
from realm.adventure.heroes.boons import curses, term
from realm.adventure.heroes.gifts import is_proof
from realm.bots.adventure.evaluator import TURN, Evaluator, Worths
from realm.model.rules import Effect

Worth = Callable[[Evaluator, Effect], float]


def _flat(worth: float) -> Worth:
    return lambda _evaluator, _effect: worth


def _each(worth: float) -> Worth:
    return lambda _evaluator, effect: worth * effect.amount


def _towards(goal: str) -> Worth:
    return lambda evaluator, effect: evaluator.goal(goal) * effect.amount


def _standing(evaluator: Evaluator, effect: Effect) -> float:
    wanted = evaluator.wanted.get("standing")
    return (25.0 if wanted and wanted.ref == effect.ref else 1.0) * effect.amount


def _pay(evaluator: Evaluator, effect: Effect) -> float:
    if "gold" in evaluator.wanted:
        return -effect.amount * evaluator.goal("gold")
    spare = max(0, min(effect.amount, evaluator.spare_gold))
    return -spare * evaluator.coin / 0.6 - (effect.amount - spare)


def _wound(evaluator: Evaluator, effect: Effect) -> float:
    left = evaluator.hp - evaluator.hero.wounds - effect.amount
    return -evaluator.wound * effect.amount * (3 if left < 5 else 1)


def _give(evaluator: Evaluator, effect: Effect) -> float:
    return -evaluator.item(effect.ref) - 10 * (effect.ref in evaluator.hero.equipped.values())


def _boon(evaluator: Evaluator, effect: Effect) -> float:
    boon = evaluator.content.boon[effect.ref]
    size = min(term(evaluator.game, boon) or 40, 40) * 0.4
    if effect.ref in evaluator.hero.boons or is_proof(evaluator.game, evaluator.hero, boon):
        return 0.0
    return -size if boon.curse else size


def _summon(evaluator: Evaluator, effect: Effect) -> float:
    practice = evaluator.sparring.practice((effect.ref,))
    survives = practice.won and practice.wounds < evaluator.hp - evaluator.hero.wounds - 2
    return evaluator.spoils([effect.ref]) - practice.toll * evaluator.wound if survives else -100.0


WORTHS: Worths = {
    "gold": _towards("gold"),
    "pay": _pay,
    "heal": lambda evaluator, effect: evaluator.wound * min(effect.amount, evaluator.hero.wounds),
    "wound": _wound,
    "xp": lambda evaluator, effect: evaluator.xp * effect.amount,
    "fame": _towards("fame"),
    "notoriety": _towards("notoriety"),
    "standing": _standing,
    "strength": _each(20.0),
    "agility": _each(35.0),
    "wits": _each(12.0),
    "hp": _each(4.0),
    "item": lambda evaluator, effect: evaluator.item(effect.ref),
    "give": _give,
    "find": _each(2.0),
    "treasure": lambda evaluator, _: evaluator.goal("treasures"),
    "draft": _flat(3.0),
    "spell": lambda evaluator, effect: evaluator.spell(effect.ref),
    "recharge": lambda evaluator, _: sum(evaluator.hero.spells.values()),
    "ally": lambda evaluator, effect: evaluator.content.ally[effect.ref].cost,
    "boon": _boon,
    "cure": lambda evaluator, _: 8.0 * len(curses(evaluator.game, evaluator.hero)),
    "quest": _flat(5.0),
    "mark": _flat(1.0),
    "rumour": lambda evaluator, _: 25.0 if nemesis.has_secret(evaluator.game) else 2.0,
    "survey": _each(0.5),
    "discovery": _towards("discoveries"),
    "home": lambda evaluator, _: 10.0 if evaluator.homeward else -TURN,
    "delay": _each(-TURN),
    "days": _each(4 * TURN),
    "summon": _summon,
    "prowler": _flat(-3.0),
    "wager": _flat(-TURN),
}
