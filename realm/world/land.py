"""All that has been laid: the regions, and the graph of their clearings and paths."""

from collections.abc import Sequence, Set
from functools import cache
from typing import TYPE_CHECKING, Any

from attrs import Factory, evolve, field

from realm.core.errors import require
from realm.core.records import define
from realm.world.hexes import Hex, around, enclosed_by, ring
from realm.world.pieces import TOWN, TOWN_CLEARING, TOWN_TILE, Attributes, Clearing, Path, Tile

if TYPE_CHECKING:
    from realm.world.graph import Graph


@cache
def _graphs() -> type["Graph"]:
    from realm.world.graph import Graph

    return Graph


@define(slots=True)
class Land:
    """Never changed once made, so clones share it. One that grows shares what it leaves alone.

    `nodes` and `edges` are the graph's own storage, which can be read before networkx is imported.
    A node has its `clearing`, its `steps` from Town and its `open` sides. An edge has its `ends`
    and the `order` in which it was laid, which is also the order of a node's edges.
    """

    nodes: Attributes = Factory(dict)
    edges: dict[str, Attributes] = Factory(dict)
    # In their order.
    paths: tuple[Path, ...] = ()
    tiles: tuple[Tile, ...] = ()
    region_at: dict[Hex, int] = Factory(dict)
    in_region: dict[int, tuple[str, ...]] = Factory(dict)
    # Each empty hex that an exit faces, with the (clearing, side) of those exits.
    frontier: dict[Hex, tuple[tuple[str, int], ...]] = Factory(dict)
    # The empty hexes that are walled in, and the outermost ring with a region.
    holes: frozenset[Hex] = frozenset()
    reach: int = 0
    # The most `steps` of any node.
    farthest: int = 0
    # What has been worked out about this land. One that grows starts afresh.
    memo: dict[Any, Any] = field(factory=dict, init=False, eq=False, repr=False)
    # The same, for what growth only adds to. One that grows starts with a copy.
    notes: dict[Any, Any] = field(factory=dict, eq=False, repr=False)

    @classmethod
    def of(
        cls, tiles: Sequence[Tile], clearings: Sequence[Clearing], paths: Sequence[Path]
    ) -> "Land":
        """The land that a save lists, if it could have been laid."""
        require(tiles and tiles[0] == TOWN_TILE, "Town is in the middle")
        require(clearings and clearings[0] == TOWN_CLEARING, "Town is a place")
        region_of = {clearing.id: clearing.region for clearing in clearings}
        require(len(region_of) == len(clearings), "clearings have distinct ids")
        require(set(region_of.values()) == set(range(len(tiles))), "clearings lie in regions")
        require(all(c.number >= 0 for c in clearings), "clearings have numbers")
        laid = {TOWN_TILE.cell}
        for index, tile in enumerate(tiles[1:], 1):
            require(tile.cell not in laid, "regions do not overlap")
            require(laid.intersection(around(tile.cell)), "each region was laid beside another")
            laid.add(tile.cell)
            require(len(tile.exits) == 6, "a region has six edges")
            require(all(region_of.get(e) == index for e in tile.exits if e), "exits have clearings")
        require(all(a != b and {a, b} <= region_of.keys() for a, b in paths), "paths have ends")
        land, _ = cls().grown(tiles, clearings, paths)
        require(all("steps" in node for node in land.nodes.values()), "the map is connected")
        return land

    @property
    def clearings(self) -> tuple[Clearing, ...]:
        return tuple([node["clearing"] for node in self.nodes.values()])

    @property
    def graph(self) -> "Graph":
        if "graph" not in self.memo:
            self.memo["graph"] = _graphs()(self.nodes, self.edges)
        graph: Graph = self.memo["graph"]
        return graph

    def passable(self, closed: tuple[int, ...], hard: tuple[int, ...]) -> "Graph":
        """The graph without the paths of some orders, and with others marked `hard`."""
        if (key := (closed, hard)) not in self.memo:
            edges, paths = self.edges.copy(), self.paths
            for order in (*closed, *hard):
                for one, other in (paths[order], paths[order][::-1]):
                    edges[one] = edges[one].copy()
                    if order in closed:
                        edges[one].pop(other, None)
                    else:
                        edges[one][other] = edges[one][other] | {"hard": True}
            self.memo[key] = _graphs()(self.nodes, edges)
        graph: Graph = self.memo[key]
        return graph

    def has_way_round(self, path: Path, closed: Set[int], within: int) -> bool:
        """Whether other open paths join a path's ends. It is asked before networkx is imported."""
        # The paths among which one was last found. Growth takes none away.
        if (among := self.notes.get((path, within))) and closed.isdisjoint(among):
            return True
        own, seen = self.edges[path[0]][path[1]], {*path}
        layer, other = {path[0]}, {path[1]}
        # From both ends, the narrower first: most are a small loop or a dead end.
        for _ in range(within):
            if len(layer) > len(other):
                layer, other = other, layer
            layer = {
                to
                for here in layer
                for to, edge in self.edges[here].items()
                if edge is not own and edge["order"] not in closed
            }
            if not layer.isdisjoint(other):
                inner = (e for here in seen for to, e in self.edges[here].items() if to in seen)
                self.notes[path, within] = {edge["order"] for edge in inner} - closed
                return True
            if not (layer := layer - seen):
                break
            seen |= layer
        return False

    def cut_off_by(self, cell: Hex) -> set[Hex]:
        return set() if cell in self.holes else enclosed_by(cell, self.region_at, self.reach)

    def grown(
        self, tiles: Sequence[Tile], clearings: Sequence[Clearing], paths: Sequence[Path]
    ) -> tuple["Land", list[str]]:
        """The land with these added, and the older clearings that are now nearer to Town."""
        land = evolve(
            self,
            nodes=self.nodes.copy(),
            edges=self.edges.copy(),
            region_at=self.region_at.copy(),
            in_region=self.in_region.copy(),
            frontier=self.frontier.copy(),
            notes=self.notes.copy(),
        )
        for clearing in clearings:
            land._add_clearing(clearing)
        for tile in tiles:
            land._add_tile(tile)
        land._add_paths(paths)
        changed = land._count_steps([end for path in paths for end in path])
        lowered = sorted(place for place in changed if place in self.nodes)
        # Only a shortcut to one of the farthest clearings needs a look at all the rest.
        if any(self.nodes[place]["steps"] == self.farthest for place in lowered):
            land.farthest, changed = 0, set(land.nodes)
        land.farthest = max([land.farthest, *(land.nodes[place]["steps"] for place in changed)])
        return land, lowered

    def _add_clearing(self, clearing: Clearing) -> None:
        place, region = clearing.id, clearing.region
        self.nodes[place] = {"clearing": clearing, "open": ()}
        self.edges[place] = {}
        self.in_region[region] = (*self.in_region.get(region, ()), place)
        if place == TOWN:
            self.nodes[place]["steps"] = 0

    def _add_tile(self, tile: Tile) -> None:
        nodes = self.nodes
        self.holes = (self.holes | self.cut_off_by(tile.cell)) - {tile.cell}
        self.region_at[tile.cell] = len(self.tiles)
        self.tiles += (tile,)
        self.reach = max(self.reach, ring(tile.cell))
        for place, side in self.frontier.pop(tile.cell, ()):
            left = tuple(other for other in nodes[place]["open"] if other != side)
            nodes[place] = nodes[place] | {"open": left}
        for side, cell in enumerate(around(tile.cell)):
            if (place := tile.exits[side]) and cell not in self.region_at:
                self.frontier[cell] = (*self.frontier.get(cell, ()), (place, side))
                nodes[place]["open"] += (side,)

    def _add_paths(self, paths: Sequence[Path]) -> None:
        edges, new = self.edges, list[Path]()
        for path in paths:
            one, other = path
            if other not in edges[one]:
                edge = {"ends": path, "order": len(self.paths) + len(new)}
                edges[one], edges[other] = edges[one] | {other: edge}, edges[other] | {one: edge}
                new.append(path)
        self.paths += tuple(new)

    def _count_steps(self, ends: list[str]) -> set[str]:
        """Carry `steps` on from the ends of new paths, and return the clearings where it changed.

        networkx could only count the whole map again, and the first prompt would wait for it.
        """
        nodes, changed = self.nodes, set()
        queue = [end for end in dict.fromkeys(ends) if "steps" in nodes[end]]
        for here in queue:
            further = nodes[here]["steps"] + 1
            for there in self.edges[here]:
                if nodes[there].get("steps", further + 1) > further:
                    nodes[there] = nodes[there] | {"steps": further}
                    changed.add(there)
                    queue.append(there)
        return changed


TOWN_ALONE = Land.of([TOWN_TILE], [TOWN_CLEARING], [])
