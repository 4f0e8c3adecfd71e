"""What the bots make of talents, traits and a caster's studies."""

from realm.adventure.heroes.levels import learnable
from realm.adventure.heroes.sheet import charges
from realm.adventure.journeys.exploring import recovery, secrets_at
from realm.adventure.scenes.counters import value
from realm.adventure.talents.day import left_today
from realm.adventure.talents.doing import talents_of
from realm.adventure.talents.ways import prowlers_near, short_cut
from realm.bots.adventure.answers import ANSWERS, FREE_MOVES
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect, Effects

_TALENT = 12.0


def _trait(evaluator: Evaluator, effect: Effect) -> float:
    """The worth of gaining or shedding it, where that would change anything."""
    changed, trait = evaluator.at_home.clone(), evaluator.content.trait[effect.ref]
    gaining = effect.verb == "trait"
    if gaining == (trait.id in changed.traits):
        return 0.0
    if gaining:
        changed.traits[trait.id] = None
    else:
        del changed.traits[trait.id]
    besides = (-3.0 if trait.scar else 3.0) + _TALENT * len(trait.talents)
    return evaluator.improvement(changed) + (besides if gaining else -besides)


def _cast(evaluator: Evaluator, effect: Effect) -> float:
    known = effect.ref in evaluator.hero.spells
    return -1.0 if known and charges(evaluator.game, evaluator.hero, effect.ref) > 1 else -2.0


def _free_rest(evaluator: Evaluator, effect: Effect) -> float:
    game, hero = evaluator.game, evaluator.hero
    needed = hero.wounds >= recovery(game, hero) and not left_today(game, hero, effect.verb)
    return TURN * needed


def _free_search(evaluator: Evaluator, effect: Effect) -> float:
    game, hero = evaluator.game, evaluator.hero
    return TURN * bool(secrets_at(game, hero.place) and not left_today(game, hero, effect.verb))


def _slip(evaluator: Evaluator, effect: Effect) -> float:
    """Deals are what a hero grows on, so only one who is hurt wants to miss them."""
    game, hero = evaluator.game, evaluator.hero
    wanted = 2 * hero.wounds >= evaluator.hp and not game.safe(hero.place)
    return TURN * min(2, effect.amount) * (wanted and not left_today(game, hero, "slip"))


def _scatter(evaluator: Evaluator, effect: Effect) -> float:
    return TURN * len(prowlers_near(evaluator.game, evaluator.hero.place, effect.amount))


def _breach(evaluator: Evaluator, _effect: Effect) -> float:
    """The steps that it saves, on the way home and perhaps out again."""
    place, steps = evaluator.hero.place, evaluator.state.world.steps
    end = short_cut(evaluator.game, place)
    return 1.5 * TURN * (steps(place) - steps(end) - 1) if end else 0.0


WORTHS |= {
    "breach": _breach,
    "trait": _trait,
    "shed": _trait,
    "talent": lambda ev, effect: _TALENT * (effect.ref not in talents_of(ev.game, ev.hero)),
    "cast": _cast,
    "study": lambda ev, _: max(map(ev.spell, learnable(ev.game, ev.hero)), default=0.0),
    "wait": lambda ev, effect: -TURN * effect.amount * ev.game.settings.adventure.turns_per_day,
    "free_step": lambda ev, effect: TURN * effect.amount * (2 * ev.hero.wounds < ev.hp) * 0.8,
    "free_rest": _free_rest,
    "free_search": _free_search,
    "slip": _slip,
    "scatter": _scatter,
}


def _do(evaluator: Evaluator, move: Move) -> float:
    talent = evaluator.content.talent[move.arg]
    if talent.takes_turn and not evaluator.strategy.plans:
        return 0.0
    worth = evaluator.effects(talent.do) + _resource(evaluator, talent.do)
    return worth - 1 - TURN * talent.takes_turn


def _resource(evaluator: Evaluator, effects: Effects) -> float:
    """The last of it is kept for a fight, and what could not be held is spent freely."""
    key = evaluator.content.hero[evaluator.hero.card].resource
    if key is None:
        return 0.0
    counter, now = evaluator.content.counter[key], value(evaluator.game, evaluator.hero, key)
    signs = {"count": 1, "spend": -1}
    after = counter.within(
        now + sum(signs.get(e.verb, 0) * e.amount for e in effects if e.ref == key)
    )
    if now == counter.most:
        return (now - after) * 0.8
    return 1.5 * (after - now) if after > now else 2.0 * (min(after, 2) - min(now, 2))


FREE_MOVES["do"] = _do
ANSWERS["study"] = lambda evaluator, move: evaluator.spell(move.arg)
