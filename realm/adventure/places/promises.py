"""Regions that have a place of their own: finding them, promising them, and building roads."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Shortcut
from realm.adventure.journeys.places import region_for
from realm.world.hexes import Hex


def taken(game: BaseAdventure) -> set[Hex]:
    """The hexes that are laid, or that some region waits for."""
    return game.state.world.taken(game.content)


def promise(game: BaseAdventure, region: str, cell: Hex) -> None:
    """Have a region laid on a hex that is not `taken`, whenever that hex is."""
    game.state.world.promise(region, cell)


def lay_out_to(game: BaseAdventure, region: str, spot: str | None = None, out: int = 2) -> str:
    """Lay the map as far as a region, and return its first clearing or the one of that name.

    A region that waits for no hex is given one, `out` rings from Town.
    """
    number, world = region_for(game, region, out), game.state.world
    return world.clearing_called(number, spot or "") or world.clearings_in(number)[0]


def build_path(game: BaseAdventure, one: str, other: str) -> None:
    """Join two clearings by a road or a bridge. It takes the place of any ford or climb there."""
    game.state.geography.built += ((one, other),)
    if lowered := game.state.world.add_path(one, other):
        game.say(Shortcut(lowered))
