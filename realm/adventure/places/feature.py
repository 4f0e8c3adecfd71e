"""How the land joins the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.journeys.places import furnish
from realm.adventure.places.promises import lay_out_to
from realm.adventure.turn.feature import Feature
from realm.core.rng import Rng
from realm.model.content import Content
from realm.world.world import fixed_regions


def _used(content: Content) -> bool:
    return any(card.sites or card.ring or card.start for card in content.region.values())


def _furnish_all(game: BaseAdventure) -> None:
    for region in range(1, len(game.state.world.tiles)):
        furnish(game, region)


def _start(game: BaseAdventure) -> None:
    _furnish_all(game)
    for card in game.content.region.values():
        if card.start:
            place = lay_out_to(game, card.id, card.start)
            game.state.entered += (game.state.world.clearing(place).region,)
            for hero in game.state.heroes:
                hero.place = place


def _redeal(game: BaseAdventure, _rng: Rng) -> None:
    """Nobody knows where a promised region lies before seeing it."""
    world, cards = game.state.world, game.content.region
    if any(cards[card].ring for _, card in world.waiting):
        world.waiting = tuple(each for each in world.waiting if not cards[each[1]].ring)
        world.hide_promised(game.content)


def _refit(game: BaseAdventure) -> None:
    world, content = game.state.world, game.content
    fixed = fixed_regions(content)
    world.waiting = tuple(
        (cell, card)
        for cell, card in world.waiting
        if card in content.region and cell not in fixed and not content.region[card].at
    )
    world.hide_promised(content)
    if all(tile.card in content.region for tile in world.tiles[1:]):
        _furnish_all(game)


FEATURE = Feature(used=_used, start=_start, redeal=_redeal, refit=_refit)
