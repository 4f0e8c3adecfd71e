"""The ground that a clearing offers."""

from zlib import crc32

from realm.adventure.base import BaseAdventure
from realm.model.statuses import Ground


def ground_at(game: BaseAdventure, place: str) -> Ground | None:
    """It follows from the map, so it takes no roll. A clearing has one, the most particular."""
    if not game.content.ground or place in game.state.charges.ground:
        return None
    world = game.state.world
    tile, clearing = world.tile_of(place), world.clearing(place)
    found = [
        card
        for card in game.content.ground.values()
        if tile.terrain
        and tile.terrain in (card.terrains or (tile.terrain,))
        and tile.card in (card.regions or (tile.card,))
        and clearing.spot in (card.clearings or (clearing.spot,))
        and crc32(f"{card.id} {tile.card} {tile.cell} {clearing.spot}".encode()) % 100 < card.share
    ]
    return max(found, key=lambda card: (bool(card.clearings), bool(card.regions)), default=None)
