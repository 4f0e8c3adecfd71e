"""Blessings and curses."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Gained, Lost
from realm.adventure.heroes.hero import Adventurer


def bestow(game: BaseAdventure, hero: Adventurer, boon: str) -> None:
    turns = game.content.boon[boon].turns
    hero.boons[boon] = None if turns is None else game.state.turn + turns
    game.say(Gained(hero.card, "boon", boon))


def curses(game: BaseAdventure, hero: Adventurer) -> list[str]:
    return [boon for boon in hero.boons if game.content.boon[boon].curse]


def cure(game: BaseAdventure, hero: Adventurer) -> None:
    _lift(game, hero, curses(game, hero))


def fade(game: BaseAdventure, hero: Adventurer) -> None:
    turn = game.state.turn
    _lift(game, hero, [b for b, last in hero.boons.items() if last is not None and last < turn])


def _lift(game: BaseAdventure, hero: Adventurer, boons: list[str]) -> None:
    for boon in boons:
        del hero.boons[boon]
        game.say(Lost(hero.card, "boon", boon))
