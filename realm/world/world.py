"""The map, which only ever grows."""

from string import ascii_lowercase
from typing import NamedTuple

from attrs import define, field

from realm.core.deck import spread
from realm.core.errors import require
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.land import EDGES, Secret
from realm.world.atlas import Atlas
from realm.world.hexes import Hex, around, opposite
from realm.world.pieces import TOWN, TOWN_CLEARING, TOWN_TILE, Clearing, Path, Tile
from realm.world.turning import turn_to_fit


class Growth(NamedTuple):
    """Where a new path leads, and the older clearings whose danger fell."""

    clearing: str
    lowered: list[str]


@derived
def region_cards(content: Content) -> list[str]:
    return spread({key: region.copies for key, region in content.region.items()})


@define
class World:
    rng: Rng
    deck: list[str]
    tiles: tuple[Tile, ...] = (TOWN_TILE,)
    clearings: tuple[Clearing, ...] = (TOWN_CLEARING,)
    paths: tuple[Path, ...] = ()
    # Clones share the atlas until one of them grows, so a clone costs the same on any map.
    _atlas: Atlas | None = field(default=None, init=False, eq=False, repr=False)
    _owns_atlas: bool = field(default=False, init=False, eq=False, repr=False)

    @classmethod
    def around_town(cls, content: Content, rng: Rng) -> "World":
        world = cls(rng, [])
        for side in range(6):
            world.lay(content, TOWN, side)
        return world

    def clone(self) -> "World":
        twin = World(self.rng.clone(), self.deck[:], self.tiles, self.clearings, self.paths)
        twin._atlas = self._atlas
        return twin

    @property
    def atlas(self) -> Atlas:
        atlas = self._atlas
        if atlas is None or len(atlas.paths) != len(self.paths):
            return self._survey()
        return atlas

    def tile_of(self, place: str) -> Tile:
        return self.tiles[self.atlas.clearings[place].region]

    def lay(self, content: Content, origin: str, side: int, terrain: str | None = None) -> Growth:
        """Lay the top region card, or the first of a terrain, beyond an exit of `origin`."""
        atlas = self._own_atlas()
        card = content.region[self._draw(content, terrain)]
        cell = around(self.tile_of(origin).cell)[side]
        index = len(self.tiles)
        ids = {spot: f"{index}{ascii_lowercase[n]}" for n, spot in enumerate(card.clearings)}
        printed = [ids[card.exits[edge]] if edge in card.exits else "" for edge in EDGES]
        cut_off = atlas.cut_off_by(cell)
        turning, exits = turn_to_fit(atlas, cell, opposite(side), printed, cut_off, self.rng)

        paths = [(ids[one], ids[other]) for one, other in card.paths]
        paths += [(c, exits[opposite(s)]) for c, s in atlas.frontier[cell] if exits[opposite(s)]]
        tile = Tile(card.id, card.terrain, cell, turning, tuple(exits))
        self.tiles += (tile,)
        atlas.add_tile(tile, cut_off)
        clearings = [
            Clearing(ids[spot], index, spot, n if isinstance(n, int) else self.rng.between(*n))
            for spot, n in card.clearings.items()
        ]
        return Growth(exits[opposite(side)], self._grow(atlas, clearings, paths))

    def open_path(self, origin: str, secret: Secret) -> Growth:
        """Add a hidden path, and the hidden clearing at its end if that is new."""
        assert secret.path is not None
        atlas = self._own_atlas()
        region = atlas.clearings[origin].region
        known = {atlas.clearings[place].spot: place for place in atlas.of_region[region]}
        end = known.get(secret.path, f"{region}{ascii_lowercase[len(known)]}")
        new = (
            [] if secret.path in known else [Clearing(end, region, secret.path, secret.number or 0)]
        )
        return Growth(end, self._grow(atlas, new, [(origin, end)]))

    def opens_outward(self) -> list[Hex]:
        """The hexes of open country that some exit faces."""
        atlas = self.atlas
        return [cell for cell in atlas.frontier if cell not in atlas.holes]

    def verify(self, content: Content) -> None:
        require(self.tiles[:1] == (TOWN_TILE,), "Town is in the middle")
        require(self.clearings[:1] == (TOWN_CLEARING,), "Town is a place")
        require(set(self.deck) <= set(content.region), "the region deck holds regions")
        region_of = {clearing.id: clearing.region for clearing in self.clearings}
        require(len(region_of) == len(self.clearings), "clearings have distinct ids")
        require(set(region_of.values()) == set(range(len(self.tiles))), "clearings lie in regions")
        require(all(c.number >= 0 for c in self.clearings), "clearings have numbers")
        laid = {TOWN_TILE.cell}
        for index, tile in enumerate(self.tiles[1:], 1):
            require(tile.card in content.region, f"region {tile.card} exists")
            require(tile.terrain == content.region[tile.card].terrain, "regions keep their terrain")
            require(tile.cell not in laid, "regions do not overlap")
            require(laid.intersection(around(tile.cell)), "each region was laid beside another")
            laid.add(tile.cell)
            require(len(tile.exits) == 6, "a region has six edges")
            require(all(region_of.get(e) == index for e in tile.exits if e), "exits have clearings")
        require(
            all(a != b and {a, b} <= region_of.keys() for a, b in self.paths), "paths have ends"
        )
        require(len(self.atlas.steps) == len(region_of), "the map is connected")
        require(self.opens_outward(), "the map is open")

    def _draw(self, content: Content, terrain: str | None) -> str:
        if not self.deck:
            self.deck = region_cards(content)[:]
            self.rng.shuffle(self.deck)
        if terrain is None:
            return self.deck.pop()
        for at in reversed(range(len(self.deck))):
            if content.region[self.deck[at]].terrain == terrain:
                return self.deck.pop(at)
        return self.rng.choice(sorted(k for k, r in content.region.items() if r.terrain == terrain))

    def _grow(self, atlas: Atlas, clearings: list[Clearing], paths: list[Path]) -> list[str]:
        for clearing in clearings:
            atlas.add_clearing(clearing)
        added, lowered = [], set()
        for one, other in paths:
            if other not in atlas.neighbours[one]:
                added.append((one, other))
                lowered.update(atlas.add_path(one, other))
        self.clearings += tuple(clearings)
        self.paths += tuple(added)
        return sorted(lowered.difference(clearing.id for clearing in clearings))

    def _own_atlas(self) -> Atlas:
        return self.atlas if self._owns_atlas else self._survey()

    def _survey(self) -> Atlas:
        atlas = Atlas()
        for tile in self.tiles:
            atlas.add_tile(tile, atlas.cut_off_by(tile.cell))
        for clearing in self.clearings:
            atlas.add_clearing(clearing)
        for path in self.paths:
            atlas.add_path(*path)
        self._atlas, self._owns_atlas = atlas, True
        return atlas
