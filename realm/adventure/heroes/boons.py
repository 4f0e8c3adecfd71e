"""Blessings and curses."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Gained, Lost
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context


def bestow(game: BaseAdventure, hero: Adventurer, boon: str) -> None:
    card = game.content.boon[boon]
    turns = card.days * game.settings.adventure.turns_per_day if card.days else card.turns
    hero.boons[boon] = None if turns is None else game.state.turn + turns
    game.say(Gained(hero.card, "boon", boon))


def curses(game: BaseAdventure, hero: Adventurer) -> list[str]:
    return [boon for boon in hero.boons if game.content.boon[boon].curse]


def cure(game: BaseAdventure, hero: Adventurer) -> None:
    _lift(game, hero, curses(game, hero))


def fade(game: BaseAdventure, hero: Adventurer) -> None:
    over = [
        boon
        for boon, last in hero.boons.items()
        if (last is not None and last < game.state.turn)
        or ((until := game.content.boon[boon].until) and holds(game, Context(hero), until))
    ]
    _lift(game, hero, over)


def _lift(game: BaseAdventure, hero: Adventurer, boons: list[str]) -> None:
    for boon in boons:
        del hero.boons[boon]
        game.say(Lost(hero.card, "boon", boon))
