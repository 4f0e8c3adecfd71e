"""Cards as a fight takes them: `world` conditions judged, and the hero's numbers filled in."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, Scales, measure
from realm.adventure.rules.context import Context
from realm.combat.recruit import Trick, TrickVerb
from realm.model.gear import Item, Spell
from realm.model.rules import Condition, Conditions, Effects, Power, narrowed
from realm.model.statuses import Action, Deed
from realm.model.vocabulary import limited


def left_open(game: BaseAdventure, hero: Adventurer, conditions: Conditions) -> Conditions | None:
    """What the fight itself must judge; None if it cannot hold here."""

    for clause in conditions:
        if type(clause) is not Condition or clause.word in MEASURES:
            return narrowed(conditions, partial(_worldly, game, Context(hero)))
    return conditions


def _worldly(game: BaseAdventure, context: Context, condition: Condition) -> int | None:
    return measure(game, context, condition) if condition.word in MEASURES else None


def numbered(game: BaseAdventure, hero: Adventurer, effects: Effects) -> Effects:
    """Shares, and sizes that the fight measures, stay open."""
    for effect in effects:
        if effect.scale:
            values = Scales(game, hero, shares=False)
            return tuple([limited(one.bound(values)) if one.scale else one for one in effects])
    return effects


def settled(game: BaseAdventure, hero: Adventurer, powers: Iterable[Power]) -> tuple[Power, ...]:
    found = []
    for power in powers:
        rule = power.rule
        if rule.if_ or rule.only:
            if_, only = left_open(game, hero, rule.if_), left_open(game, hero, rule.only)
            if if_ is None or only is None:
                continue
            if (if_, only) != (rule.if_, rule.only):
                rule = evolve(rule, if_=if_, only=only)
        for effect in rule.do + rule.else_:
            if effect.scale:
                do, else_ = numbered(game, hero, rule.do), numbered(game, hero, rule.else_)
                rule = evolve(rule, do=do, else_=else_)
                break
        found.append(power if rule is power.rule else Power(power.kind, power.source, rule))
    return tuple(found)


def as_trick(
    game: BaseAdventure,
    hero: Adventurer,
    verb: TrickVerb,
    card: Spell | Item | Deed,
    charges: int,
    needs: Conditions = (),
) -> list[Trick]:
    """Empty if the card cannot be played in this fight."""
    conditions = left_open(game, hero, needs + getattr(card, "if_", ()))
    only = left_open(game, hero, card.only)
    if conditions is None or only is None or not (card.fight or card.steps):
        return []
    steps = []
    for step in card.steps:
        if_, fit = left_open(game, hero, step.if_), left_open(game, hero, step.only)
        if if_ is not None and fit is not None:
            do, else_ = numbered(game, hero, step.do), numbered(game, hero, step.else_)
            steps.append(evolve(step, if_=if_, only=fit, do=do, else_=else_))
    trick = Trick(
        verb, card.id, charges, card.target, numbered(game, hero, card.fight), conditions, only,
        card.most, tuple(steps), card.tags, card.free,
    )  # fmt: skip
    if isinstance(card, Action):
        trick = evolve(
            trick, cooldown=card.cooldown, cost=tuple(card.cost.items()), chance=card.chance,
            windup=card.windup,
        )  # fmt: skip
    return [trick]
