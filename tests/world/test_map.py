from collections import Counter
from copy import deepcopy

import networkx as nx
import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from realm.core.rng import Rng
from realm.model.land import EDGES, Region, Secret
from realm.world.hexes import around, opposite, ring
from realm.world.land import TOWN_ALONE, Land
from realm.world.pieces import TOWN, Clearing
from realm.world.world import World
from tests.helpers import content_from
from tests.world.lands import regions


def land(cards):
    return evolve(content_from('[terrain.wood]\nname = "Wood"'), region=cards)


def card(key, *edges, numbers=(1, 2), copies=1):
    clearings = dict(zip("ab", numbers, strict=True))
    return Region(
        id=key, name=key, terrain="wood", copies=copies, clearings=clearings, paths=(("a", "b"),),
        exits=dict.fromkeys(edges, "a"),
    )  # fmt: skip


def grow(content, seed, count):
    """The world after each of `count` random explorations."""
    world, rng = World.around_town(content, Rng(seed)), Rng(seed + 1)
    yield world
    for _ in range(count):
        exits = [exit_ for exits in world.frontier.values() for exit_ in exits]
        origin, side = rng.choice(exits)
        arrival = world.lay(content, origin, side).clearing
        assert arrival in world.neighbours(origin)
        assert world.tile_of(arrival).cell == around(world.tile_of(origin).cell)[side]
        yield world


def world_of(paths, **numbers):
    clearings = [Clearing(key, 0, key, number) for key, number in numbers.items()]
    ends = [tuple(path.split("-")) for path in paths.split()]
    return World(Rng(0), [], TOWN_ALONE.grown([], clearings, ends)[0])


def open_country(world):
    """Flood the empty hexes from beyond the map's edge."""
    laid = {tile.cell for tile in world.tiles}
    edge = max(map(ring, laid)) + 1
    seen, stack = {(edge, 0)}, [(edge, 0)]
    while stack:
        fresh = {h for h in around(stack.pop()) if ring(h) <= edge} - laid - seen
        seen |= fresh
        stack += fresh
    return seen


def test_danger_counts_the_clearings_on_the_way_and_a_shortcut_lowers_it():
    world = world_of("town-A A-B B-C", A=1, B=2, C=4)
    assert [world.danger(place) for place in "ABC"] == [1, 3, 6]
    world.land, lowered = world.land.grown([], [], [("C", "A")])
    assert lowered == ["C"]
    assert [world.danger(place) for place in "ABC"] == [1, 3, 5]
    assert world.way_to_town("C") == ["C", "A", TOWN]


def test_six_regions_are_joined_to_town():
    world = World.around_town(land({"r": card("r", "n", "s")}), Rng(0))
    assert {world.tile_of(p).cell for p in world.neighbours(TOWN)} == set(around((0, 0)))


def test_a_range_is_rolled_when_the_card_is_laid():
    *_, world = grow(land({"r": card("r", *EDGES, numbers=((2, 4), 7))}), 0, 40)
    assert {c.number for c in world.clearings if c.spot == "a"} == {2, 3, 4}
    assert {c.number for c in world.clearings if c.spot == "b"} == {7}


def test_an_empty_region_deck_is_shuffled_anew_from_every_copy():
    *_, world = grow(land({"x": card("x", *EDGES, copies=3), "y": card("y", *EDGES)}), 0, 6)
    laid = [tile.card for tile in world.tiles[1:]]
    assert [Counter(laid[n : n + 4]) for n in (0, 4, 8)] == [Counter(x=3, y=1)] * 3


def test_a_hidden_path_can_add_a_clearing_and_lower_a_danger():
    content = land({"r": card("r", "n", "s")})
    world = World.around_town(content, Rng(0))
    hidden = world.open_path("1b", Secret(at="b", clue="", path="c", number=4)).clearing
    assert (hidden, world.danger(hidden)) == ("1c", 6)
    assert world.open_path("1a", Secret(at="a", clue="", path="c")).lowered == ["1c"]
    assert world.danger(hidden) == 5


def test_a_clone_grows_alone():
    content = land({"r": card("r", *EDGES)})
    world = World.around_town(content, Rng(0))
    twin, before = world.clone(), deepcopy(world.land)
    assert twin.land is world.land
    world.lay(content, "1a", 0)
    assert twin.land == before != world.land
    twin.lay(content, "4a", 3)
    assert "7a" in world.neighbours("1a") and "7a" not in world.neighbours("4a")
    assert "7a" in twin.neighbours("4a") and "7a" not in twin.neighbours("1a")


@given(regions(), st.integers(0, 1000))
def test_danger_equals_a_shortest_path_found_from_scratch(cards, seed):
    for world in grow(land(cards), seed, 20):
        steps = nx.shortest_path_length(nx.Graph(world.paths), TOWN)
        for clearing in world.clearings[1:]:
            assert world.danger(clearing.id) == clearing.number + steps[clearing.id] - 1
        assert world.distances([TOWN]) == steps and world.farthest() == max(steps.values())
        assert {p: len(way) - 1 for p, way in world.routes(TOWN, lambda _: 1).items()} == steps


@given(regions(), st.integers(0, 1000))
def test_the_map_stays_connected_and_open(cards, seed):
    content = land(cards)
    for world in grow(content, seed, 30):
        outside = open_country(world)
        assert any(
            clearing and cell in outside
            for tile in world.tiles
            for clearing, cell in zip(tile.exits, around(tile.cell), strict=True)
        )
    assert set(nx.node_connected_component(nx.Graph(world.paths), TOWN)) == {
        clearing.id for clearing in world.clearings
    }
    world.verify(content)


def test_the_map_stays_open_with_only_one_exit_cards():
    *_, world = grow(land({"r": card("r", "n")}), 0, 60)
    assert len(world.tiles) == 67 and set(world.opens_outward()) <= open_country(world)
    assert world.opens_outward()


@given(regions(), st.integers(0, 1000))
def test_regions_are_joined_exactly_where_two_exits_meet(cards, seed):
    *_, world = grow(land(cards), seed, 20)
    tiles = {tile.cell: tile for tile in world.tiles}
    meeting = {
        frozenset((tile.exits[side], tiles[cell].exits[opposite(side)]))
        for tile in world.tiles
        for side, cell in enumerate(around(tile.cell))
        if cell in tiles and tile.exits[side] and tiles[cell].exits[opposite(side)]
    }
    crossing = {frozenset(p) for p in world.paths if world.tile_of(p[0]) is not world.tile_of(p[1])}
    assert crossing == meeting


@given(st.sets(st.sampled_from(EDGES), min_size=3, max_size=5), st.integers(0, 1000))
def test_a_card_is_turned_to_join_the_most_neighbours(edges, seed):
    content = land({"r": card("r", *edges)})
    world, rng = World.around_town(content, Rng(seed)), Rng(seed)
    printed = [edge in edges for edge in EDGES]
    for _ in range(15):
        cell = rng.choice(sorted(world.frontier))
        exits = world.frontier[cell][:]
        # With several ways out, keeping the map open never outranks joining.
        free = len(set(world.opens_outward()) - {cell} - world.land.cut_off_by(cell)) > 0
        world.lay(content, *exits[0])
        facing = [opposite(side) for _, side in exits]
        joins = [sum(printed[s - t] for s in facing) for t in range(6) if printed[facing[0] - t]]
        assert not free or sum(bool(world.tiles[-1].exits[s]) for s in facing) == max(joins)


def all_routes(world):
    def toll(place):
        return 1 + world.clearing(place).number // 2

    return (
        [world.neighbours(place) for place in world],
        [world.route("1b", place, toll) for place in world],
        list(world.routes("1b", toll).items()),
    )


@pytest.fixture
def web():
    *_, world = grow(land({"star": card("star", *EDGES)}), 0, 30)
    return world


def test_routes_and_neighbours_are_the_same_on_a_map_that_is_read_back(web):
    read = evolve(web, land=Land.of(web.tiles, web.clearings, web.paths))
    assert read == web and all_routes(read) == all_routes(web)


def test_routes_do_not_depend_on_the_order_of_the_search(web, monkeypatch):
    before, search = all_routes(web), nx.dijkstra_predecessor_and_distance

    def backwards(*args, **options):
        earlier, costs = search(*args, **options)
        return {p: ways[::-1] for p, ways in earlier.items()}, dict(reversed(costs.items()))

    monkeypatch.setattr(nx, "dijkstra_predecessor_and_distance", backwards)
    assert all_routes(web) == before


def test_of_equal_routes_the_one_with_the_older_paths_is_taken():
    for paths, through in (("town-A town-B B-C A-C", "A"), ("town-B town-A A-C B-C", "B")):
        assert world_of(paths, A=1, B=1, C=1).route(TOWN, "C", lambda _: 1) == [TOWN, through, "C"]


def test_the_graph_is_the_map_and_no_copy_of_it(web):
    graph = web.land.graph
    assert isinstance(graph, nx.Graph) and graph.number_of_edges() == len(web.paths)
    assert graph.nodes["1a"] is web.land.nodes["1a"]
    assert graph.edges["1a", "1b"] is web.land.edges["1b"]["1a"]


def test_a_closed_path_is_not_walked_and_still_counts_for_danger():
    world = world_of("town-A A-B B-C A-C C-D", A=1, B=1, C=1, D=1)
    twin = world.clone()
    world.close([("C", "A")])
    assert world.neighbours("A") == [TOWN, "B"] and twin.neighbours("A") == [TOWN, "B", "C"]
    assert world.route(TOWN, "C", lambda _: 1) == [TOWN, "A", "B", "C"]
    assert world.route("C", TOWN, lambda _: 1) == ["C", "B", "A", TOWN]
    assert world.distances([TOWN], within=3) == {TOWN: 0, "A": 1, "B": 2, "C": 3}
    assert (world.danger("C"), world.way_to_town("C")) == (2, ["C", "A", TOWN])
    world.close([("C", "D")])
    assert world.route(TOWN, "D", lambda _: 1) == [] and "D" not in world.routes(TOWN, lambda _: 1)
    assert list(world.outward_from([TOWN])) == [[TOWN], ["A"], ["B", "C"]]


def looping():
    return land({"a": card("a", *EDGES), "b": card("b", "n", "se", "sw")})


@pytest.mark.parametrize("seed", range(3))
def test_a_way_round_is_what_networkx_finds_as_the_land_grows(seed):
    rng, answers = Rng(seed), set()
    for world in grow(looping(), seed, 12):
        paths = world.paths
        closed = {rng.choice(range(len(paths))) for _ in range(len(paths) // 4)}
        for path in paths:
            graph = nx.Graph(p for n, p in enumerate(paths) if n not in closed and p != path)
            graph.add_nodes_from(path)
            for within in (2, 3, 6):
                near = path[1] in nx.single_source_shortest_path_length(graph, path[0], within)
                assert world.land.has_way_round(path, closed, within) == near
                answers.add(near)
    assert answers == {True, False}


def test_a_search_goes_only_as_far_as_it_is_asked_and_then_on_from_there():
    *_, world = grow(looping(), 1, 20)
    whole = world.distances([TOWN])
    for place, steps in whole.items():
        assert world.distances_until(TOWN, place) == {p: n for p, n in whole.items() if n <= steps}
    assert world.distances_until(TOWN, "nowhere") == whole
