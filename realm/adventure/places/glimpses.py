"""What can be seen from an unexplored exit.

The top card is dealt face down to a hex when a hero first stands at an exit that faces it, so the
glimpse stays true whichever exit is taken first.
"""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.places.events import Glimpsed
from realm.adventure.scenes.events import Surprised
from realm.model.content import Content, derived
from realm.model.land import EDGES, Region
from realm.world.hexes import around


@derived
def _any_glimpse(content: Content) -> bool:
    return any(card.glimpse for card in content.region.values())


def look_out(game: BaseAdventure, hero: Adventurer) -> None:
    world, geography = game.state.world, game.state.geography
    if not _any_glimpse(game.content):
        return
    for side in world.open_sides(hero.place):
        cell = around(world.tile_of(hero.place).cell)[side]
        if cell not in geography.glimpsed:
            empty = [each for each in geography.glimpsed if each in world.frontier]
            geography.glimpsed = (*empty, cell)
            if text := game.content.region[world.deal_to(game.content, cell)].glimpse:
                game.say(Glimpsed(hero.place, EDGES[side], text))
            else:
                # That there is nothing to see tells of the card too.
                game.say(Surprised())


def beyond(game: BaseAdventure, place: str, side: int) -> Region | None:
    """The region beyond an exit, if it has been glimpsed."""
    world = game.state.world
    cell = around(world.tile_of(place).cell)[side]
    key = world.card_for(game.content, cell) if cell in game.state.geography.glimpsed else None
    return game.content.region[key] if key and game.content.region[key].glimpse else None
