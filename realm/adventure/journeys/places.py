"""Growing the map, and finding places on it for quests, lairs and rumours."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import RegionLaid, Shortcut
from realm.adventure.state import Den
from realm.world.hexes import ring


def lay(
    table: BaseAdventure, origin: str, side: int, terrain: str | None = None, explored: bool = False
) -> str:
    """Lay a region beyond an exit, and return the clearing that the new path reaches."""
    world = table.state.world
    growth = world.lay(table.content, origin, side, terrain)
    table.say(RegionLaid(len(world.tiles) - 1, world.tiles[-1].card, explored))
    if growth.lowered:
        table.say(Shortcut(growth.lowered))
    return growth.clearing


def survey(table: BaseAdventure, origin: str) -> None:
    """Lay a region at the unexplored exit nearest to `origin`."""
    atlas = table.state.world.atlas
    layers = atlas.outward_from([origin])
    place = next(p for layer in layers for p in layer if atlas.open_sides.get(p))
    lay(table, place, atlas.open_sides[place][0])


def free_places(table: BaseAdventure, out: int, terrain: str | None) -> list[str]:
    """The laid clearings with no hero or den, `out` rings from Town or else one ring beyond."""
    state, world = table.state, table.state.world
    taken = {hero.place for hero in state.heroes} | state.dens.keys()
    rings: dict[int, list[str]] = {out: [], out + 1: []}
    for index, tile in enumerate(world.tiles):
        if terrain in (None, tile.terrain) and (found := rings.get(ring(tile.cell))) is not None:
            found += [place for place in world.atlas.of_region[index] if place not in taken]
    return rings[out] or rings[out + 1]


def find_place(table: BaseAdventure, out: int, terrain: str | None, remote: bool = False) -> str:
    """A clearing `out` rings from Town, or a little beyond. If the map has none, it grows one.

    A `remote` one is as many paths from Town as its ring allows.
    """
    world, rng = table.state.world, table.state.streams["story"]
    while True:
        if places := free_places(table, out, terrain):
            return max(places, key=world.atlas.steps.__getitem__) if remote else rng.choice(places)
        atlas = world.atlas
        exits = [(ring(h), *exit_) for h in world.opens_outward() for exit_ in atlas.frontier[h]]
        reached, origin, side = min(exits, key=lambda e: (abs(e[0] - out), atlas.steps[e[1]]))
        place = lay(table, origin, side, terrain if reached >= out else None)
        if reached > out:
            return place


def add_den(table: BaseAdventure, place: str, den: Den) -> None:
    dens = table.state.dens
    dens[place] = (*dens.get(place, ()), den)


def remove_den(table: BaseAdventure, place: str, den: Den) -> None:
    dens = table.state.dens
    at = dens[place].index(den)
    dens[place] = dens[place][:at] + dens[place][at + 1 :]
    if not dens[place]:
        del dens[place]
