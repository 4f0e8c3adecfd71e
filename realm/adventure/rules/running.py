"""Carrying out a list of effects, and the rules that a trigger sets off."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import CutOff, Triggered
from realm.adventure.heroes.sheet import active_rules, holds, sized
from realm.adventure.rules import chains
from realm.adventure.rules.context import Context, Roles
from realm.adventure.rules.effects import WORLD_EFFECTS, steps
from realm.adventure.scenes.events import Surprised
from realm.adventure.scenes.loops import all_rules, looping
from realm.adventure.turn.task import Task
from realm.core.errors import require
from realm.core.records import frozen
from realm.model.content import KINDS, Content, derived
from realm.model.rules import Effects, Rule
from realm.model.vocabulary import EFFECTS


@frozen
class Remainder(Task):
    """The rest of a list of effects, waiting for a question that the list raised.

    Flight does not cancel it. If its hero has died, it falls to whoever has their quests.
    """

    kind = "effects"
    shared = True

    effects: Effects
    at: str = ""
    other: str = ""
    roles: Roles = ()

    def run(self, game: BaseAdventure) -> bool:
        hero = game.hero if game.hero.alive else game.heir(game.hero)
        game.state.agenda.pop()
        game.enact(Context(hero, self.at, self.other, self.roles), self.effects)
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_on_map([self.at or None])
        for effect in self.effects:
            require(effect.verb in WORLD_EFFECTS, f"the effect {effect.verb} exists")
            if (kind := EFFECTS["world"][effect.verb].ref) in KINDS:
                game.require_known(kind, [effect.ref])


def run_out(game: BaseAdventure, depth: int) -> None:
    """On a copy of the game: finish the lists above this depth of the agenda, asking nothing."""
    while len(game.state.agenda) > depth:
        if isinstance(game.task, Remainder):
            game.task.run(game)
        else:
            game.state.agenda.pop()


def rehearse(game: BaseAdventure) -> None:
    """Charge the move with the lists that it leaves waiting, or a loop could outlast any budget."""
    if any(isinstance(task, Remainder) for task in game.state.agenda):
        copy = game.clone()
        copy.budget = game.budget
        run_out(copy, 1)


def enacting(game: BaseAdventure, context: Context, effects: Effects) -> chains.Work:
    """In the order written: what follows a question waits beneath it on the agenda."""
    agenda = game.state.agenda
    if len(effects) > 1:
        effects = tuple(sorted(effects, key=lambda effect: WORLD_EFFECTS[effect.verb].last))
    for done, written in enumerate(effects, 1):
        if game.state.ending:
            return
        effect = sized(game, context.hero, written) if written.scale else written
        if not game.budget.spend(steps(effect)):
            _leave_out(game, "effect", effect.verb)
            continue
        rule, depth, top = WORLD_EFFECTS[effect.verb], len(agenda), agenda[-1]
        for trigger in rule.does(game, context, effect) or ():
            yield firing(game, context, trigger)
        if done == len(effects) or game.state.ending or agenda[-1] is top:
            continue
        if not (rule.joins and effects[done].verb == effect.verb):
            hero, at, other, roles = context
            rest = Remainder(game.number(hero), effects[done:], at, other, roles)
            # A summons that this effect joined has been replaced, and comes first too.
            agenda.insert(depth - (agenda[depth - 1] is not top), rest)
            return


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
        lucky = rule.chance == 100 or game.state.streams["story"].chance(rule.chance)
        yield enacting(game, context, rule.do if lucky else rule.else_)
        if len(game.events) == told:
            game.events.pop()
        if rule.chance < 100:
            game.say(Surprised())
    tell_features(game, context, trigger)


def tell_features(game: BaseAdventure, context: Context, trigger: str) -> None:
    for tell in game.steps.told_of(trigger):
        tell(game, context, trigger)


def _renews(rule: Rule) -> bool:
    return any(WORLD_EFFECTS[effect.verb].renews for effect in rule.do + rule.else_)


@derived
def may_run_away(content: Content) -> bool:
    """Whether any rule of these packs could set itself off without end."""
    triggers = {effect.renews for effect in WORLD_EFFECTS.values()}
    renewing = (rule.when in triggers and _renews(rule) for rule in all_rules(content))
    return bool(looping(content)) or any(renewing)


def _leave_out(game: BaseAdventure, kind: str, card: str) -> None:
    if (kind, card) not in game.budget.told:
        game.budget.told.add((kind, card))
        game.say(CutOff(kind, card))
