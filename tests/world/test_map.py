from collections import Counter

import networkx as nx
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from realm.core.rng import Rng
from realm.model.land import EDGES, Region, Secret
from realm.world.atlas import Atlas
from realm.world.hexes import around, opposite, ring
from realm.world.pieces import TOWN, TOWN_CLEARING, Clearing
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
        exits = [exit_ for exits in world.atlas.frontier.values() for exit_ in exits]
        origin, side = rng.choice(exits)
        arrival = world.lay(content, origin, side).clearing
        assert arrival in world.atlas.neighbours[origin]
        assert world.tile_of(arrival).cell == around(world.tile_of(origin).cell)[side]
        yield world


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
    atlas = Atlas()
    for clearing in (
        TOWN_CLEARING,
        *(Clearing(k, 1, k, n) for k, n in zip("ABC", (1, 2, 4), strict=True)),
    ):
        atlas.add_clearing(clearing)
    for path in ((TOWN, "A"), ("A", "B"), ("B", "C")):
        atlas.add_path(*path)
    assert [atlas.danger(place) for place in "ABC"] == [1, 3, 6]
    assert atlas.add_path("C", "A") == ["C"]
    assert [atlas.danger(place) for place in "ABC"] == [1, 3, 5]


def test_six_regions_are_joined_to_town():
    world = World.around_town(land({"r": card("r", "n", "s")}), Rng(0))
    assert {world.tile_of(p).cell for p in world.atlas.neighbours[TOWN]} == set(around((0, 0)))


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
    assert (hidden, world.atlas.danger(hidden)) == ("1c", 6)
    assert world.open_path("1a", Secret(at="a", clue="", path="c")).lowered == ["1c"]
    assert world.atlas.danger(hidden) == 5


def test_a_clone_grows_alone():
    content = land({"r": card("r", *EDGES)})
    world = World.around_town(content, Rng(0))
    twin, before = world.clone(), dict(world.atlas.steps)
    world.lay(content, "1a", 0)
    assert twin.atlas.steps == before
    twin.lay(content, "4a", 3)
    assert "7a" in world.atlas.neighbours["1a"] and "7a" not in world.atlas.neighbours["4a"]
    assert "7a" in twin.atlas.neighbours["4a"] and "7a" not in twin.atlas.neighbours["1a"]


@given(regions(), st.integers(0, 1000))
def test_danger_equals_a_shortest_path_found_from_scratch(cards, seed):
    for world in grow(land(cards), seed, 20):
        steps = nx.shortest_path_length(nx.Graph(world.paths), TOWN)
        for clearing in world.clearings[1:]:
            assert world.atlas.danger(clearing.id) == clearing.number + steps[clearing.id] - 1
        assert world.atlas.routes(TOWN, lambda _place: 1)[0] == steps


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
        cell = rng.choice(sorted(world.atlas.frontier))
        exits = world.atlas.frontier[cell][:]
        # With several ways out, keeping the map open never outranks joining.
        free = len(set(world.opens_outward()) - {cell} - world.atlas.cut_off_by(cell)) > 0
        world.lay(content, *exits[0])
        facing = [opposite(side) for _, side in exits]
        joins = [sum(printed[s - t] for s in facing) for t in range(6) if printed[facing[0] - t]]
        assert not free or sum(bool(world.tiles[-1].exits[s]) for s in facing) == max(joins)


def test_routes_are_the_same_whenever_the_graph_was_built():
    content = land({"star": card("star", *EDGES)})
    early, late = (World.around_town(content, Rng(0)) for _ in range(2))
    early.atlas.route(TOWN, "1a", lambda _place: 1)
    for world in (early, late):
        for _ in range(30):
            world.lay(content, *world.atlas.frontier[max(world.atlas.frontier, key=sum)][0])
    assert [*map(list, early.atlas.graph.adj.values())] == [
        *map(list, late.atlas.graph.adj.values())
    ]
