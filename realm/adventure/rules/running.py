"""Carrying out a list of effects, and the rules that a trigger sets off."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import CutOff, Triggered
from realm.adventure.heroes.sheet import active_rules, holds, sized
from realm.adventure.rules import chains
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import WORLD_EFFECTS, steps
from realm.model.content import KINDS, Content, derived
from realm.model.rules import Effects, Rule


def enacting(game: BaseAdventure, context: Context, effects: Effects) -> chains.Work:
    for written in effects:
        effect = sized(game, context.hero, written)
        if not game.budget.spend(steps(effect)):
            _leave_out(game, "effect", effect.verb)
            continue
        for trigger in WORLD_EFFECTS[effect.verb].does(game, context, effect) or ():
            yield firing(game, context, trigger)


def firing(game: BaseAdventure, context: Context, trigger: str) -> chains.Work:
    hero, budget = context.hero, game.budget
    for power in active_rules(game, hero).triggers.get(trigger, ()):
        rule = power.rule
        if not budget.spend(chains.judging_steps(rule.if_, len(hero.bag))):
            _leave_out(game, power.kind, power.source)
            return
        if not holds(game, context, rule.if_):
            continue
        if (_renews(rule) and not budget.admits(power)) or not budget.spend(chains.FIRING_STEPS):
            _leave_out(game, power.kind, power.source)
            continue
        game.say(Triggered(hero.card, power.kind, power.source))
        told = len(game.events)
        yield enacting(game, context, rule.do)
        if len(game.events) == told:
            game.events.pop()


def _renews(rule: Rule) -> bool:
    return any(WORLD_EFFECTS[effect.verb].renews for effect in rule.do)


@derived
def may_run_away(content: Content) -> bool:
    """Whether any rule of these packs could set itself off without end."""
    triggers = {effect.renews for effect in WORLD_EFFECTS.values()}
    cards = [card for kind in KINDS for card in content.table(kind).values()]
    omens = [omen for nemesis in content.nemesis.values() for omen in nemesis.omens]
    rules = [rule for card in (*cards, *omens) for rule in getattr(card, "rules", ())]
    return any(rule.when in triggers and _renews(rule) for rule in rules)


def _leave_out(game: BaseAdventure, kind: str, card: str) -> None:
    if (kind, card) not in game.budget.told:
        game.budget.told.add((kind, card))
        game.say(CutOff(kind, card))
