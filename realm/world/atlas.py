"""Look-ups over the laid map, kept current piece by piece so that growth costs little."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from realm.world.hexes import Hex, around, enclosed_by, ring
from realm.world.pieces import TOWN, Clearing, Path, Tile

if TYPE_CHECKING:
    import networkx as nx


class Atlas:
    def __init__(self) -> None:
        self.tiles: dict[Hex, Tile] = {}
        self.clearings: dict[str, Clearing] = {}
        self.of_region: dict[int, list[str]] = {}
        self.neighbours: dict[str, list[str]] = {}
        # Paths walked from Town on the shortest route.
        self.steps = {TOWN: 0}
        # Each empty hex that an exit faces, with the (clearing, side) of those exits.
        self.frontier: dict[Hex, list[tuple[str, int]]] = {}
        self.open_sides: dict[str, list[int]] = {}
        self.holes: set[Hex] = set()
        self.reach = 0
        self.paths: list[Path] = []
        self._graph: nx.Graph[str] | None = None

    def cut_off_by(self, cell: Hex) -> set[Hex]:
        return set() if cell in self.holes else enclosed_by(cell, self.tiles, self.reach)

    def add_tile(self, tile: Tile, cut_off: set[Hex]) -> None:
        self.holes |= cut_off
        self.holes.discard(tile.cell)
        self.tiles[tile.cell] = tile
        self.reach = max(self.reach, ring(tile.cell))
        for clearing, side in self.frontier.pop(tile.cell, ()):
            self.open_sides[clearing].remove(side)
        for side, cell in enumerate(around(tile.cell)):
            clearing = tile.exits[side]
            if clearing and cell not in self.tiles:
                self.frontier.setdefault(cell, []).append((clearing, side))
                self.open_sides.setdefault(clearing, []).append(side)

    def add_clearing(self, clearing: Clearing) -> None:
        self.clearings[clearing.id] = clearing
        self.of_region.setdefault(clearing.region, []).append(clearing.id)
        self.neighbours[clearing.id] = []

    def add_path(self, one: str, other: str) -> list[str]:
        """Join two clearings; returns those whose known route from Town got shorter."""
        neighbours, steps = self.neighbours, self.steps
        neighbours[one].append(other)
        neighbours[other].append(one)
        self.paths.append((one, other))
        if self._graph is not None:
            self._graph.add_edge(one, other)
        shortened = []
        queue = deque(end for end in (one, other) if end in steps)
        while queue:
            here = queue.popleft()
            further = steps[here] + 1
            for there in neighbours[here]:
                known = steps.get(there)
                if known is None or known > further:
                    steps[there] = further
                    queue.append(there)
                    if known is not None:
                        shortened.append(there)
        return shortened

    def danger(self, place: str) -> int:
        return 0 if place == TOWN else self.clearings[place].number + self.steps[place] - 1

    @property
    def graph(self) -> "nx.Graph[str]":
        """The map as a graph. Importing networkx is slow, so it waits for the first route."""
        if self._graph is None:
            import networkx as nx

            self._graph = nx.Graph()
            # In the order laid, so that routes break ties alike whenever the graph was built.
            self._graph.add_edges_from(self.paths)
        return self._graph

    def route(self, origin: str, goal: str, toll: Callable[[str], float]) -> list[str]:
        """The clearings of the cheapest route, both ends included, paying `toll` on entry."""
        import networkx as nx

        return nx.dijkstra_path(self.graph, origin, goal, lambda _here, there, _path: toll(there))

    def routes(
        self, origin: str, toll: Callable[[str], float]
    ) -> tuple[dict[str, float], dict[str, list[str]]]:
        """The cost and clearings of the cheapest route to everywhere, paying `toll` on entry."""
        import networkx as nx

        costs, routes = nx.single_source_dijkstra(
            self.graph, origin, weight=lambda _here, there, _path: toll(there)
        )
        assert isinstance(costs, dict) and isinstance(routes, dict)
        return costs, routes

    def outward_from(self, origins: list[str]) -> Iterator[list[str]]:
        """The clearings 0, 1, 2… paths away from the nearest origin, each layer sorted."""
        import networkx as nx

        return map(sorted, nx.bfs_layers(self.graph, origins))
