"""The searches of the map. Importing networkx is slow, so this module waits for the first."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Any

import networkx as nx

from realm.world.pieces import Attributes

# What it costs to enter a clearing: more than nothing.
Toll = Callable[[str], float]


class Graph(nx.Graph):  # type: ignore[type-arg]
    """A graph that keeps its nodes and edges in the dictionaries that it is given, uncopied."""

    def __init__(
        self, nodes: Attributes | None = None, edges: dict[str, Attributes] | None = None
    ) -> None:
        # These are networkx's own hooks for a graph's storage.
        self.node_dict_factory = lambda: nodes or {}  # type: ignore[method-assign, misc]
        self.adjlist_outer_dict_factory = lambda: edges or {}  # type: ignore[method-assign, misc]
        super().__init__()
        self._paths = edges or {}

    def __getitem__(self, place: str) -> Any:
        """A search asks this at every step, and needs no read-only view."""
        return self._paths[place]

    def layers(self, origins: list[str]) -> Iterator[list[str]]:
        return map(sorted, nx.bfs_layers(self, origins))

    def distances(self, origins: list[str], within: int | None) -> dict[str, int]:
        layers = islice(self.layers(origins), None if within is None else within + 1)
        return {place: steps for steps, layer in enumerate(layers) for place in layer}

    # Only the costs are taken from networkx, which promises no order among equal routes.

    def route(self, origin: str, goal: str, toll: Toll) -> list[str]:
        weight = _on_entry(cache(toll))
        try:
            cost = nx.dijkstra_path_length(self, origin, goal, weight)
        except nx.NetworkXNoPath:
            return []
        before, costs = nx.dijkstra_predecessor_and_distance(self, origin, cost, weight)
        # What each route has paid at each clearing from the last, the order of its paths, itself.
        best: dict[str, tuple[list[float], list[int], list[str]]] = {origin: ([0], [], [origin])}
        for place in sorted(costs, key=costs.__getitem__)[1:]:
            paid, orders, route = min(best[one] for one in before[place])
            order = self._paths[route[-1]][place]["order"]
            best[place] = [costs[place], *paid], [*orders, order], [*route, place]
        return best[goal][2]

    def routes(self, origin: str, toll: Toll) -> dict[str, list[str]]:
        tolls = {place: toll(place) for place in self._paths}
        weight = _on_entry(tolls.__getitem__)
        before, costs = nx.dijkstra_predecessor_and_distance(self, origin, weight=weight)
        routes = {origin: [origin]}
        for _cost, place in sorted(zip(costs.values(), costs, strict=True))[1:]:
            ways = before[place]
            last = min([(costs[one], one) for one in ways])[1] if len(ways) > 1 else ways[0]
            routes[place] = [*routes[last], place]
        return routes


def _on_entry(toll: Toll) -> Callable[[str, str, Any], float]:
    # A hard path costs about a second turn in the clearing at its end.
    return lambda _here, there, path: toll(there) * (2 if "hard" in path else 1)
