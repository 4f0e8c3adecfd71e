"""Growing the map, and finding places on it for quests, lairs and rumours."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import RegionLaid, Shortcut, SiteFound
from realm.adventure.journeys import crossings
from realm.adventure.places.events import SitePrinted
from realm.adventure.state import Den, PlacedSite
from realm.model.content import Content, derived
from realm.model.encounters import Site
from realm.world.hexes import Hex, apart, around, bearing, ring
from realm.world.world import World, region_cards

_RINGS_TRIED = 4


def lay(
    game: BaseAdventure, origin: str, side: int, terrain: str | None = None, explored: bool = False
) -> str:
    """Lay a region beyond an exit, and return the clearing that the new path reaches."""
    world = game.state.world
    growth = world.lay(game.content, origin, side, terrain)
    game.say(RegionLaid(len(world.tiles) - 1, world.tiles[-1].card, explored))
    if growth.lowered:
        game.say(Shortcut(growth.lowered))
    furnish(game, len(world.tiles) - 1)
    crossings.settle(game, game.hero)
    for cell, _card in world.waiting:
        # No exit can ever come to face a hex that is walled in, so a way is made to it.
        if cell in world.land.holes and not _can_be_reached(world, cell):
            lay_to(game, cell)
            break
    return growth.clearing


def _can_be_reached(world: World, cell: Hex) -> bool:
    hole = [cell]
    for each in hole:
        hole += [h for h in around(each) if h in world.land.holes and h not in hole]
    return any(each in world.frontier for each in hole)


def lay_to(game: BaseAdventure, goal: Hex) -> int:
    """Lay regions until a hex is laid, and return its region. A way is cut if none leads on."""
    world = game.state.world
    while goal not in world.land.region_at:
        nearest = min(apart(tile.cell, goal) for tile in world.tiles)
        ways = [
            way for h, exits in world.frontier.items() if apart(h, goal) < nearest for way in exits
        ]
        ways = ways or [
            (place, bearing(tile.cell, goal))
            for tile in world.tiles
            if apart(tile.cell, goal) == nearest
            for place in tile.exits
            if place
        ]
        lay(game, *min(ways, key=lambda way: world.steps(way[0])))
    return world.land.region_at[goal]


def region_for(game: BaseAdventure, card: str, out: int = 2) -> int:
    """The number of a region, which is laid if need be: on its own hex, or else `out` rings off."""
    world = game.state.world
    if (laid := world.number_of(card)) is not None:
        return laid
    if card in world.deck and not world.cell_for(game.content, card):
        world.deck.remove(card)
    return lay_to(game, world.cell_for(game.content, card) or world.hide(game.content, card, out))


def furnish(game: BaseAdventure, region: int) -> None:
    """Set up the sites that a region's card prints, in those of its clearings that are found."""
    world = game.state.world
    printed = game.content.region[world.tiles[region].card].sites
    for place in world.clearings_in(region) if printed else ():
        card = printed.get(world.clearing(place).spot)
        if card and all(each.card != card for each in game.state.sites.get(place, ())):
            game.state.geography.raised += (card,)
            _set_up(game, game.content.site[card], place)
            game.say(SitePrinted(card, place))


def place_site(game: BaseAdventure, site: Site, place: str, rumoured: bool = False) -> None:
    _set_up(game, site, place)
    game.say(SiteFound(site.id, place, rumoured))


def _set_up(game: BaseAdventure, site: Site, place: str) -> None:
    sites = game.state.sites
    sites[place] = (*sites.get(place, ()), PlacedSite(site.id, site.wares))
    if site.guardians:
        add_den(game, place, Den("site", site.id, site.guardians))


def survey(game: BaseAdventure, origin: str) -> None:
    """Lay a region at the unexplored exit nearest to `origin`."""
    place = game.state.world.nearest_exit(origin)
    lay(game, place, game.state.world.open_sides(place)[0])


def free_places(game: BaseAdventure, out: int, terrain: str | None) -> list[str]:
    """The laid clearings with no hero or den, `out` rings from Town or else one ring beyond."""
    state, world = game.state, game.state.world
    taken = {hero.place for hero in state.heroes} | state.dens.keys() | state.settlements.keys()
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
    if terrain and terrain not in _deck_terrains(game.content):
        cards = [r.id for r in game.content.region.values() if r.terrain == terrain]
        card = min(cards, key=lambda card: not game.content.region[card].in_supply())
        places = list(world.clearings_in(region_for(game, card, out)))
        return rng.choice([place for place in places if place not in game.state.dens] or places)
    while True:
        if places := free_places(game, out, terrain):
            return max(places, key=world.steps) if remote else rng.choice(places)
        exits = [(ring(h), *exit_) for h in world.opens_outward() for exit_ in world.frontier[h]]
        reached, origin, side = min(exits, key=lambda e: (abs(e[0] - out), world.steps(e[1])))
        place = lay(game, origin, side, terrain if reached >= out else None)
        if reached > out and terrain in (None, game.terrain(place)):
            return place


@derived
def _deck_terrains(content: Content) -> set[str]:
    return {content.region[card].terrain for card in region_cards(content)}


def vacant_place(game: BaseAdventure, out: int, terrain: str | None) -> str:
    """A clearing with no site, about `out` rings from Town."""
    for further in range(out, out + _RINGS_TRIED):
        place = find_place(game, further, terrain)
        for each in (place, *free_places(game, further, terrain)):
            if each not in game.state.sites:
                return each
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
