"""A hero's day: moves that take no time, days lost, and steps unseen."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.encounter import Encounter
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import WORLD_EFFECTS, Bill, declare, when
from realm.adventure.talents.events import Allowed
from realm.adventure.turn.agenda import HeroMove
from realm.model.rules import Effect

# By verb: the effect that makes it take no time.
FREE = {"go": "free_step", "explore": "free_step", "rest": "free_rest", "search": "free_search"}
ALLOWANCES = (*dict.fromkeys(FREE.values()), "slip")
# Of each kind in a day. A rest restores spells, so one that frees a rest would never run out.
_MOST_FREE = 4


def left_today(game: BaseAdventure, hero: Adventurer, what: str) -> int:
    left = bonus(game, hero, what) + hero.today.get(what, 0)
    return max(
        0, min(left, _MOST_FREE - hero.today.get(f"used {what}", 0)) if what != "slip" else left
    )


def is_free(game: BaseAdventure, hero: Adventurer, verb: str) -> bool:
    return verb in FREE and left_today(game, hero, FREE[verb]) > 0


def _allow(game: BaseAdventure, hero: Adventurer, what: str, amount: int) -> None:
    hero.today[what] = hero.today.get(what, 0) + amount
    game.say(Allowed(hero.card, what, amount))


def give_turn_back(game: BaseAdventure, hero: Adventurer, verb: str) -> None:
    """After a free move the hero moves again. A step still meets what is in the clearing."""
    if is_free(game, hero, verb):
        _allow(game, hero, FREE[verb], -1)
        used = f"used {FREE[verb]}"
        hero.today[used] = hero.today.get(used, 0) + 1
        number = game.number(hero)
        game.state.agenda.append(HeroMove(number))
        hero.due = FREE[verb] == "free_step"
        if hero.due:
            game.state.agenda.append(Encounter(number))


def slip_in(game: BaseAdventure, hero: Adventurer) -> None:
    """None is used up on a clearing that would deal nothing anyway."""
    place = hero.place
    if hero.today.get("slip") and not (
        game.safe(place) or game.quiet(place) or place in game.state.lurkers
    ):
        _allow(game, hero, "slip", -1)
        game.state.dealt[place] = game.state.turn


def _idle(bill: Bill, effect: Effect) -> bool:
    return effect.amount <= 0 or bill.hero.today.get(f"used {effect.verb}", 0) >= _MOST_FREE


@declare(*ALLOWANCES, needless=when(_idle, "no_change"))
def _grant(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.amount > 0:
        _allow(game, context.hero, effect.verb, effect.amount)


@declare("wait", steps_each=60, is_cost=lambda _b, _e: True)
def _wait(game: BaseAdventure, context: Context, effect: Effect) -> None:
    turns = effect.amount * game.settings.adventure.turns_per_day
    WORLD_EFFECTS["delay"].does(game, context, evolve(effect, verb="delay", amount=turns))
