"""Counters: their effects, their condition and their costs."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, holds
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare
from realm.adventure.scenes.events import Counted
from realm.core.errors import Refused
from realm.model.rules import Effect
from realm.model.scenes import Counter

# So that a counter which feeds on itself stays a number that a save can hold.
_CEILING = 10**15


def value(game: BaseAdventure, hero: Adventurer, counter: str) -> int:
    return game.state.story.count(game.content.counter[counter], hero.card)


def put(game: BaseAdventure, hero: Adventurer, key: str, wanted: int) -> None:
    story, counter = game.state.story, game.content.counter[key]
    before, after = value(game, hero, key), counter.within(min(wanted, _CEILING))
    story.counts[story.key(counter, hero.card)] = after
    if counter.shown and after != before:
        game.say(Counted(hero.card, key, after - before, after))


def shown(game: BaseAdventure, hero: Adventurer) -> dict[str, int]:
    return {
        key: value(game, hero, key)
        for key, counter in game.content.counter.items()
        if _is_on_show(game, hero, counter)
    }


def _is_on_show(game: BaseAdventure, hero: Adventurer, counter: Counter) -> bool:
    keepers = [hero] if counter.each else game.state.heroes
    return counter.shown and any(holds(game, Context(one), counter.if_) for one in keepers)


MEASURES["count"] = lambda game, context, key: value(game, context.hero, key)


@declare("count", is_cost=lambda _bill, _effect: False)
def _count(game: BaseAdventure, context: Context, effect: Effect) -> None:
    put(game, context.hero, effect.ref, value(game, context.hero, effect.ref) + effect.amount)


@declare("set", is_cost=lambda _bill, _effect: False)
def _set(game: BaseAdventure, context: Context, effect: Effect) -> None:
    put(game, context.hero, effect.ref, effect.amount)


def _too_little(bill: Bill, effect: Effect) -> Refused | None:
    counter = bill.game.content.counter[effect.ref]
    short = effect.amount - (value(bill.game, bill.hero, counter.id) - counter.least)
    if short <= 0:
        return None
    if not counter.shown:
        return Refused("not_yet")
    held = value(bill.first_game, bill.first_hero, counter.id) - counter.least
    return Refused("too_little", counter=counter.id, needed=held + short, held=held)


@declare("spend", is_cost=lambda _bill, _effect: True, bars=_too_little)
def _spend(game: BaseAdventure, context: Context, effect: Effect) -> None:
    put(game, context.hero, effect.ref, value(game, context.hero, effect.ref) - effect.amount)
