"""The map, which only ever grows."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, count
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from realm.core.deck import spread
from realm.core.errors import require
from realm.core.records import define
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.land import EDGES, Secret
from realm.world.hexes import Hex, around, opposite, ring, ring_of
from realm.world.land import TOWN_ALONE, Land
from realm.world.pieces import TOWN, Clearing, Path, Tile
from realm.world.turning import turn_to_fit

if TYPE_CHECKING:
    from realm.world.graph import Graph

_FAR_OFF = 100

# Searches kept with a land: walkers head for the same goals day after day.
_MOST_REMEMBERED = 128

# The steps found so far, and the layers to come.
_Search = tuple[dict[str, int], Iterator[tuple[int, list[str]]]]


class Growth(NamedTuple):
    """Where a new path leads, and the older clearings whose danger fell."""

    clearing: str
    lowered: list[str]


@derived
def region_cards(content: Content) -> list[str]:
    return spread({key: region.in_deck for key, region in content.region.items()})


@derived
def fixed_regions(content: Content) -> dict[Hex, str]:
    return {region.cell: key for key, region in content.region.items() if region.at}


@define(slots=True)
class World:
    """Danger counts every path that is laid. Whoever walks can use only those that are passable."""

    rng: Rng
    deck: list[str]
    land: Land = TOWN_ALONE
    # The `order` of each path that cannot be walked today.
    closed: tuple[int, ...] = ()
    # The cards that lie face down on empty hexes: promised, or glimpsed from an exit.
    waiting: tuple[tuple[Hex, str], ...] = ()
    # The `order` of each path that costs something to cross, which routes avoid if they can.
    hard: tuple[int, ...] = ()

    @classmethod
    def around_town(cls, content: Content, rng: Rng) -> "World":
        world = cls(rng, [])
        world.hide_promised(content)
        for side in range(6):
            world.lay(content, TOWN, side)
        return world

    def clone(self) -> "World":
        return World(
            self.rng.clone(), self.deck[:], self.land, self.closed, self.waiting, self.hard
        )

    # What is laid

    def __contains__(self, place: object) -> bool:
        return place in self.land.nodes

    def __iter__(self) -> Iterator[str]:
        return iter(self.land.nodes)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.land.tiles

    @property
    def clearings(self) -> tuple[Clearing, ...]:
        return self.land.clearings

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.land.paths

    @property
    def frontier(self) -> Mapping[Hex, tuple[tuple[str, int], ...]]:
        return self.land.frontier

    def clearing(self, place: str) -> Clearing:
        clearing: Clearing = self.land.nodes[place]["clearing"]
        return clearing

    def clearings_in(self, region: int) -> tuple[str, ...]:
        return self.land.in_region[region]

    def number_of(self, card: str) -> int | None:
        """The first region that was laid from this card."""
        return next((n for n, tile in enumerate(self.tiles) if tile.card == card), None)

    def clearing_called(self, region: int, spot: str) -> str | None:
        return next((p for p in self.clearings_in(region) if self.clearing(p).spot == spot), None)

    def paths_in(self, region: int) -> list[Path]:
        """Those with both ends in the region, the older clearing first."""
        pairs = combinations(self.clearings_in(region), 2)
        return [(one, other) for one, other in pairs if other in self.land.edges[one]]

    def side_between(self, one: str, other: str) -> int | None:
        """The side of one clearing's hex that the other's hex touches, if it does."""
        beside, cell = around(self.tile_of(one).cell), self.tile_of(other).cell
        return beside.index(cell) if cell in beside else None

    def tile_of(self, place: str) -> Tile:
        land = self.land
        region: int = land.nodes[place]["clearing"].region
        return land.tiles[region]

    def open_sides(self, place: str) -> tuple[int, ...]:
        """The sides of its hex where a clearing has an unexplored exit."""
        sides: tuple[int, ...] = self.land.nodes[place]["open"]
        return sides

    def opens_outward(self) -> list[Hex]:
        """The hexes of open country that some exit faces."""
        return [cell for cell in self.land.frontier if cell not in self.land.holes]

    def steps(self, place: str) -> int:
        """The fewest laid paths between a clearing and Town."""
        steps: int = self.land.nodes[place]["steps"]
        return steps

    def farthest(self) -> int:
        """The most steps that any clearing is from Town."""
        return self.land.farthest

    def danger(self, place: str) -> int:
        node = self.land.nodes[place]
        return 0 if place == TOWN else node["clearing"].number + node["steps"] - 1

    def way_to_town(self, place: str) -> list[str]:
        """The clearings that a danger counts, with both ends."""
        return self.land.graph.route(place, TOWN, lambda _place: 1)

    def nearest_exit(self, origin: str) -> str:
        layers = self.land.graph.layers([origin])
        return next(place for layer in layers for place in layer if self.open_sides(place))

    # What is passable

    def close(self, paths: Iterable[Path]) -> None:
        """Make these paths impassable, and all others passable."""
        self.closed = tuple(sorted({self.order(a, b) for a, b in paths}))

    def order(self, one: str, other: str) -> int:
        order: int = self.land.edges[one][other]["order"]
        return order

    def closed_from(self, place: str) -> list[str]:
        """The neighbours that cannot be walked to today."""
        if not self.closed:
            return []
        edges = self.land.edges[place]
        return [other for other, edge in edges.items() if edge["order"] in self.closed]

    def neighbours(self, place: str) -> list[str]:
        """In the order in which their paths were laid."""
        edges = self.land.edges[place]
        if not self.closed:
            return [*edges]
        return [other for other, edge in edges.items() if edge["order"] not in self.closed]

    def outward_from(self, origins: list[str]) -> Iterator[list[str]]:
        """The clearings 0, 1, 2… moves away from the nearest origin, each layer sorted."""
        return self._passable().layers(origins)

    def distances(self, origins: list[str], within: int | None = None) -> dict[str, int]:
        """The moves to each clearing from the nearest origin: nearest first, and then by id."""
        known = self.land.memo.setdefault("distances", {})
        if (key := (self.closed, within, *origins)) not in known:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            known[key] = self._passable().distances(origins, within)
        return dict(known[key])

    def distances_until(self, origin: str, place: str) -> Mapping[str, int]:
        """Those from an origin, at least as far out as a place. A later call goes on from it."""
        known = self.land.memo.setdefault("searches", {})
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        # It is out of the memo meanwhile, as an interrupt would leave it looking finished.
        search: _Search | None = known.pop((self.closed, origin), None)
        found, layers = search or (dict[str, int](), enumerate(self.outward_from([origin])))
        while place not in found and (layer := next(layers, None)):
            found.update(dict.fromkeys(layer[1], layer[0]))
        known[self.closed, origin] = found, layers
        return found

    def route(self, origin: str, goal: str, toll: Callable[[str], float]) -> list[str]:
        """The cheapest route with both its ends, paying `toll` on entry; empty if there is none.

        Of equal routes it takes the one that pays latest, and then the one with the older paths.
        """
        return self._passable().route(origin, goal, toll)

    def routes(self, origin: str, toll: Callable[[str], float]) -> dict[str, list[str]]:
        """The cheapest route to everywhere, the cheapest first. Ties go by the clearings' ids."""
        return self._passable().routes(origin, toll)

    def _passable(self) -> "Graph":
        if not (self.closed or self.hard):
            return self.land.graph
        return self.land.passable(self.closed, self.hard)

    # Cards that wait for their hex

    def card_for(self, content: Content, cell: Hex) -> str | None:
        """The region that will be laid on an empty hex, if that is settled."""
        held = next((card for at, card in self.waiting if at == cell), None)
        return fixed_regions(content).get(cell, held)

    def cell_for(self, content: Content, card: str) -> Hex | None:
        """The empty hex that a region waits for."""
        held = [*fixed_regions(content).items(), *self.waiting]
        return next((at for at, it in held if it == card and at not in self.land.region_at), None)

    def taken(self, content: Content) -> set[Hex]:
        return {*self.land.region_at, *fixed_regions(content), *(at for at, _ in self.waiting)}

    def promise(self, card: str, cell: Hex) -> None:
        self.waiting += ((cell, card),)

    def hide(self, content: Content, card: str, out: int, side: int | None = None) -> Hex:
        """Promise a region to a hex drawn by lot, in this ring or the first beyond it with room."""
        taken = self.taken(content)
        rings = ([c for c in ring_of(n, side) if c not in taken] for n in count(out))
        cell = self.rng.choice(next(filter(None, rings)))
        self.promise(card, cell)
        return cell

    def hide_promised(self, content: Content) -> None:
        """Find a hex for each region that has a `ring`, and is neither laid nor waiting."""
        placed = {tile.card for tile in self.tiles} | {card for _, card in self.waiting}
        # Those with a direction have fewer hexes to choose from.
        for card in sorted(content.region.values(), key=lambda card: not card.toward):
            if card.ring and card.id not in placed:
                side = EDGES.index(card.toward) if card.toward else None
                self.hide(content, card.id, card.ring, side)

    def deal_to(self, content: Content, cell: Hex) -> str:
        """Settle what lies on an empty hex: if nothing waits for it, the top card."""
        if (card := self.card_for(content, cell)) is None:
            self.promise(card := self._draw(content, None), cell)
        return card

    # Growth

    def lay(self, content: Content, origin: str, side: int, terrain: str | None = None) -> Growth:
        """Lay a region beside `origin`, with a path to it even if it has no exit on that side.

        It is the card that waits for that hex, or else the top card or the first of a terrain.
        """
        land = self.land
        cell = around(self.tile_of(origin).cell)[side]
        card = content.region[self.card_for(content, cell) or self._draw(content, terrain)]
        self.waiting = tuple(each for each in self.waiting if each[0] != cell)
        index = len(land.tiles)
        ids = {spot: f"{index}{ascii_lowercase[n]}" for n, spot in enumerate(card.clearings)}
        printed = [ids[card.exits[edge]] if edge in card.exits else "" for edge in EDGES]
        turning, exits = turn_to_fit(land, cell, opposite(side), printed, self.rng, bool(card.at))

        paths = [(ids[one], ids[other]) for one, other in (*card.paths, *card.short_cuts())]
        facing = (*land.frontier.get(cell, ()), (origin, side))
        paths += [(c, exits[opposite(s)]) for c, s in facing if exits[opposite(s)]]
        tile = Tile(card.id, card.terrain, cell, turning, tuple(exits))
        clearings = [
            Clearing(ids[spot], index, spot, n if isinstance(n, int) else self.rng.between(*n))
            for spot, n in card.clearings.items()
        ]
        self.land, lowered = land.grown([tile], clearings, paths)
        return Growth(exits[opposite(side)], lowered)

    def open_path(self, origin: str, secret: Secret) -> Growth:
        """Add a hidden path, and the hidden clearing at its end if that is new."""
        assert secret.path is not None
        region = self.clearing(origin).region
        known = {self.clearing(place).spot: place for place in self.clearings_in(region)}
        end = known.get(secret.path, f"{region}{ascii_lowercase[len(known)]}")
        new = [] if end in self else [Clearing(end, region, secret.path, secret.number or 0)]
        self.land, lowered = self.land.grown([], new, [(origin, end)])
        return Growth(end, lowered)

    def add_path(self, one: str, other: str) -> list[str]:
        """Join any two clearings, and return those whose danger fell."""
        self.land, lowered = self.land.grown([], [], [(one, other)])
        return lowered

    def verify(self, content: Content) -> None:
        require(set(self.deck) <= set(content.region), "the region deck holds regions")
        for tile in self.tiles[1:]:
            require(tile.card in content.region, f"region {tile.card} exists")
            require(tile.terrain == content.region[tile.card].terrain, "regions keep their terrain")
        orders = (*self.closed, *self.hard)
        require(all(0 <= n < len(self.land.paths) for n in orders), "closed paths are laid")
        for cell, card in self.waiting:
            require(card in content.region, f"region {card} exists")
            require(cell not in self.land.region_at, "a region waits for an empty hex")
            require(ring(cell) <= self.land.reach + _FAR_OFF, "a region waits within reach")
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
        cards = [card for card in region_cards(content) if content.region[card].terrain == terrain]
        return self.rng.choice(sorted(set(cards))) if cards else self.deck.pop()
