"""A hero's day: moves that take no time, days lost, and steps unseen."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, bonus
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import WORLD_EFFECTS, Bill, declare, when
from realm.adventure.talents.events import Allowed
from realm.adventure.turn.agenda import HeroMove, plan_round
from realm.model.rules import Effect

# By verb: the effect that makes it take no time.
_FREE = {
    "go": "free_step", "explore": "free_step", "rest": "free_rest", "search": "free_search",
    "sneak": "free_sneak",
}  # fmt: skip
ALLOWANCES = (*dict.fromkeys(_FREE.values()), "free_turn", "slip")
# These meet nothing, so the hero simply moves again.
_QUIET = ("rest", "search", "sneak", "choose", "visit")
# Of each kind in a day. A rest restores spells, so one that frees a rest would never run out.
_MOST_FREE = 4


def left_today(game: BaseAdventure, hero: Adventurer, what: str) -> int:
    return max(0, bonus(game, hero, what) + hero.today.get(what, 0))


def _allowance(game: BaseAdventure, hero: Adventurer, verb: str) -> str | None:
    """What would make a move that spends the turn take no time. The narrower is used first."""
    rules = active_rules(game, hero)
    if not (hero.today or rules.varying) and rules.flat.keys().isdisjoint(ALLOWANCES):
        return None
    if verb in _FREE and left_today(game, hero, _FREE[verb]):
        return _FREE[verb]
    return "free_turn" if left_today(game, hero, "free_turn") else None


def is_free(game: BaseAdventure, hero: Adventurer, verb: str) -> bool:
    return _allowance(game, hero, verb) is not None


def _allow(game: BaseAdventure, hero: Adventurer, what: str, amount: int) -> None:
    hero.today[what] = hero.today.get(what, 0) + amount
    game.say(Allowed(hero.card, what, amount))


def give_turn_back(game: BaseAdventure, hero: Adventurer, verb: str) -> None:
    """After a free move the hero moves again. A step still meets what is in the clearing."""
    if not (allowance := _allowance(game, hero, verb)):
        return
    _allow(game, hero, allowance, -1)
    hero.due = verb not in _QUIET
    if hero.due:
        plan_round(game, game.number(hero))
    else:
        game.state.agenda.append(HeroMove(game.number(hero)))


def slip_in(game: BaseAdventure, hero: Adventurer) -> None:
    """None is used up on a clearing that would deal nothing anyway."""
    place = hero.place
    if hero.today.get("slip") and not (
        game.safe(place) or game.quiet(place) or place in game.state.lurkers
    ):
        _allow(game, hero, "slip", -1)
        game.state.dealt[place] = game.state.turn


def _granted(hero: Adventurer, effect: Effect) -> int:
    if effect.verb == "slip":
        return effect.amount
    return min(effect.amount, _MOST_FREE - hero.today.get(f"granted {effect.verb}", 0))


def _idle(bill: Bill, effect: Effect) -> bool:
    return _granted(bill.hero, effect) <= 0


@declare(*ALLOWANCES, needless=when(_idle, "no_change"))
def _grant(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero, key = context.hero, f"granted {effect.verb}"
    if (amount := _granted(hero, effect)) > 0:
        hero.today[key] = hero.today.get(key, 0) + amount
        _allow(game, hero, effect.verb, amount)


@declare("wait", steps_each=60, tried=False, is_cost=lambda _b, _e: True)
def _wait(game: BaseAdventure, context: Context, effect: Effect) -> None:
    turns = effect.amount * game.settings.adventure.turns_per_day
    WORLD_EFFECTS["delay"].does(game, context, evolve(effect, verb="delay", amount=turns))
