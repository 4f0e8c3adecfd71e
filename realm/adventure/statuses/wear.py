"""Damage to gear, and its mending."""

from collections import Counter

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.statuses.events import Marred
from realm.model.gear import WEAPON
from realm.model.rules import Effect

MEASURES["marred"] = lambda _g, c, _r: len(c.hero.marred)


def _exposed(game: BaseAdventure, hero: Adventurer, verb: str) -> dict[str, int]:
    """By slot, the points left in each item that this effect could harm."""
    left = {}
    for slot, key in hero.equipped.items():
        item = game.content.item[key]
        whole = item.damage if slot == WEAPON else item.armor
        points = whole - hero.marred.count(key)
        if (slot == WEAPON) == (verb == "blunt") and whole and (points > 0 or not item.great):
            left[slot] = points
    return left


@declare("blunt", "dent", steps_each=2, is_cost=lambda _b, _e: True)
def _mar(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero, lost = context.hero, Counter[str]()
    for _ in range(effect.amount):
        if not (left := _exposed(game, hero, effect.verb)):
            break
        slot = max(sorted(left), key=left.__getitem__)
        item = hero.equipped[slot]
        if left[slot] > 0:
            hero.marred += (item,)
            lost[item] += 1
        else:
            del hero.equipped[slot]
            hero.marred = tuple(other for other in hero.marred if other != item)
            game.say(Marred(hero.card, item, 1 + lost.pop(item, 0), broken=True))
    for item, points in lost.items():
        game.say(Marred(hero.card, item, points))


@declare("mend", needless=when(lambda b, _e: not b.hero.marred, "nothing_to_mend"))
def _mend(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero = context.hero
    marks = sorted(hero.marred, key=lambda item: item not in hero.equipped.values())
    hero.marred = tuple(marks[effect.amount :])
    for item, points in Counter(marks[: effect.amount]).items():
        game.say(Marred(hero.card, item, -points))
