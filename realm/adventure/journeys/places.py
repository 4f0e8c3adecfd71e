"""Growing the map, and finding places on it for quests, lairs and rumours."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import RegionLaid, Shortcut
from realm.adventure.state import Den
from realm.world.hexes import ring


def lay(
    game: BaseAdventure, origin: str, side: int, terrain: str | None = None, explored: bool = False
) -> str:
    """Lay a region beyond an exit, and return the clearing that the new path reaches."""
    world = game.state.world
    growth = world.lay(game.content, origin, side, terrain)
    game.say(RegionLaid(len(world.tiles) - 1, world.tiles[-1].card, explored))
    if growth.lowered:
        game.say(Shortcut(growth.lowered))
    return growth.clearing


def survey(game: BaseAdventure, origin: str) -> None:
    """Lay a region at the unexplored exit nearest to `origin`."""
    place = game.state.world.nearest_exit(origin)
    lay(game, place, game.state.world.open_sides(place)[0])


def free_places(game: BaseAdventure, out: int, terrain: str | None) -> list[str]:
    """The laid clearings with no hero or den, `out` rings from Town or else one ring beyond."""
    state, world = game.state, game.state.world
    taken = {hero.place for hero in state.heroes} | state.dens.keys()
    rings: dict[int, list[str]] = {out: [], out + 1: []}
    for index, tile in enumerate(world.tiles):
        if terrain in (None, tile.terrain) and (found := rings.get(ring(tile.cell))) is not None:
            found += [place for place in world.clearings_in(index) if place not in taken]
    return rings[out] or rings[out + 1]


def find_place(game: BaseAdventure, out: int, terrain: str | None, remote: bool = False) -> str:
    """A clearing `out` rings from Town, or a little beyond. If the map has none, it grows one.

    A `remote` one is as many paths from Town as its ring allows.
    """
    world, rng = game.state.world, game.state.streams["story"]
    while True:
        if places := free_places(game, out, terrain):
            return max(places, key=world.steps) if remote else rng.choice(places)
        exits = [(ring(h), *exit_) for h in world.opens_outward() for exit_ in world.frontier[h]]
        reached, origin, side = min(exits, key=lambda e: (abs(e[0] - out), world.steps(e[1])))
        place = lay(game, origin, side, terrain if reached >= out else None)
        if reached > out:
            return place


def add_den(game: BaseAdventure, place: str, den: Den) -> None:
    dens = game.state.dens
    dens[place] = (*dens.get(place, ()), den)


def remove_den(game: BaseAdventure, place: str, den: Den) -> None:
    dens = game.state.dens
    at = dens[place].index(den)
    dens[place] = dens[place][:at] + dens[place][at + 1 :]
    if not dens[place]:
        del dens[place]
