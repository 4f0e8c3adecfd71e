"""Blessings and curses."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Gained, Lost
from realm.adventure.heroes.hero import Adventurer


def bestow(table: BaseAdventure, hero: Adventurer, boon: str) -> None:
    turns = table.content.boon[boon].turns
    hero.boons[boon] = None if turns is None else table.state.turn + turns
    hero.kit = None
    table.say(Gained(hero.card, "boon", boon))


def curses(table: BaseAdventure, hero: Adventurer) -> list[str]:
    return [boon for boon in hero.boons if table.content.boon[boon].curse]


def cure(table: BaseAdventure, hero: Adventurer) -> None:
    _lift(table, hero, curses(table, hero))


def fade(table: BaseAdventure, hero: Adventurer) -> None:
    turn = table.state.turn
    _lift(table, hero, [b for b, last in hero.boons.items() if last is not None and last < turn])


def _lift(table: BaseAdventure, hero: Adventurer, boons: list[str]) -> None:
    for boon in boons:
        del hero.boons[boon]
        hero.kit = None
        table.say(Lost(hero.card, "boon", boon))
