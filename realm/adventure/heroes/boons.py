"""Blessings and curses."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Gained, Lost
from realm.adventure.heroes.gifts import is_proof
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.statuses.events import Withstood
from realm.model.gear import Boon


def term(game: BaseAdventure, card: Boon) -> int | None:
    """The turns that it lasts."""
    return card.days * game.settings.adventure.turns_per_day if card.days else card.turns


def bestow(game: BaseAdventure, hero: Adventurer, boon: str) -> None:
    card = game.content.boon[boon]
    if is_proof(game, hero, card):
        game.say(Withstood(hero.card, "boon", boon))
        return
    turns = term(game, card)
    hero.boons[boon] = None if turns is None else game.state.turn + turns
    game.say(Gained(hero.card, "boon", boon))


def curses(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """Those that `cure` and a healer can lift."""
    cards = game.content.boon
    return [boon for boon in hero.boons if cards[boon].curse and not cards[boon].stubborn]


def called(game: BaseAdventure, hero: Adventurer, name: str) -> list[str]:
    """The hero's boons with this id or tag."""
    return [boon for boon in hero.boons if name == boon or name in game.content.boon[boon].tags]


def rid(game: BaseAdventure, hero: Adventurer, name: str) -> None:
    _lift(game, hero, called(game, hero, name))


def cure(game: BaseAdventure, hero: Adventurer) -> None:
    _lift(game, hero, curses(game, hero))


def fade(game: BaseAdventure, hero: Adventurer) -> None:
    cards, turn = game.content.boon, game.state.turn
    spent = [boon for boon, last in hero.boons.items() if last is not None and last < turn]
    over = [
        boon
        for boon in hero.boons
        if boon in spent or ((until := cards[boon].until) and holds(game, Context(hero), until))
    ]
    _lift(game, hero, over)
    if then := tuple(effect for boon in spent for effect in cards[boon].then):
        game.enact(Context(hero), then)


def _lift(game: BaseAdventure, hero: Adventurer, boons: list[str]) -> None:
    for boon in boons:
        del hero.boons[boon]
        game.say(Lost(hero.card, "boon", boon))
