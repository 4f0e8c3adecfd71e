"""The game's map as a `Map` block."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.quests import destination, open_quests
from realm.adventure.journeys import crossings
from realm.adventure.places.glimpses import beyond
from realm.model.land import EDGES
from realm.present.adventure.map import words
from realm.present.adventure.map.marks import HOLDS, feature_marks
from realm.present.adventure.map.names import name_of
from realm.present.map_block import Clearing, Exit, Map, Mark, MarkKind, Path, Point, Region
from realm.prose.effects import effects_text
from realm.prose.words import names
from realm.world.hexes import opposite
from realm.world.layout import GATES, Link, lay_out, on_map
from realm.world.pieces import Tile
from realm.world.world import World

# The line from a clearing to another of its region, or to the edge on one side.
Runs = dict[tuple[str, str | int], list[Point]]


class _Geometry(NamedTuple):
    layouts: list[tuple[Point, Point, list[Point]]]
    runs: Runs
    # Each path's ends and line, in the order laid.
    lines: list[tuple[tuple[str, str], list[Point]]]


def chart(game: BaseAdventure, focus: str | None = None) -> Map:
    world, here, legal = game.state.world, game.hero.place, game.legal()
    marks: dict[str, list[Mark]] = {place: [] for place in world}
    for place, mark in sorted(_marks(game), key=lambda at: get_args(MarkKind).index(at[1].kind)):
        marks[place].append(mark)
    holds = {region: hold for part in HOLDS for region, hold in part(game)}
    distances = world.distances([here])
    walks = [move for move in legal if move.verb in ("go", "sneak", "flee")]
    explores = [move for move in legal if move.verb == "explore"]
    layouts, runs, lines = _geometry(world)
    regions, clearings, exits = [], [], []
    for index, (centre, label, positions) in enumerate(layouts):
        regions.append(_region(game, index, centre, label)._replace(hold=holds.get(index)))
        for place, position in zip(world.clearings_in(index), positions, strict=True):
            danger, safe = game.danger(place), game.safe(place)
            quiet = not safe and game.quiet(place) and place not in game.state.lurkers
            summary = "safe" if safe else f"danger {danger}" + ", quiet now" * quiet
            clearings.append(
                Clearing(
                    place, place if index else regions[0].name, index, position,
                    danger, safe, quiet, summary, world.steps(place), distances.get(place),
                    marks[place], [move for move in walks if move.arg == place],
                    name_of(game, place),
                )
            )  # fmt: skip
            for side in world.open_sides(place):
                moves = [move for move in explores if (place, move.arg) == (here, EDGES[side])]
                seen = beyond(game, place, side)
                glimpse = seen.glimpse if seen else ""
                exits.append(Exit(place, EDGES[side], runs[place, side], moves, glimpse))
    closed = set(world.closed)
    paths = [
        _path(game, *ends, run, order not in closed) for order, (ends, run) in enumerate(lines)
    ]
    return words.told(Map(regions, clearings, paths, exits, here, focus), world)


def _geometry(world: World) -> _Geometry:
    """It changes only when the land does."""
    if _Geometry not in world.land.memo:
        runs = Runs()
        layouts = [_lay_out(world, index, runs) for index in range(len(world.tiles))]
        at = {
            place: position
            for index, (_, _, positions) in enumerate(layouts)
            for place, position in zip(world.clearings_in(index), positions, strict=True)
        }
        lines = [(ends, _run(world, runs, at, *ends)) for ends in world.paths]
        world.land.memo[_Geometry] = _Geometry(layouts, runs, lines)
    geometry: _Geometry = world.land.memo[_Geometry]
    return geometry


def _path(game: BaseAdventure, one: str, other: str, run: list[Point], passable: bool) -> Path:
    built = game.state.geography.built
    if kind := crossings.kind_of(game, one, other):
        toll = crossings.toll(game, game.hero, one, other) if passable else None
        cost = effects_text(game.content, toll.effects) if toll else ""
        return Path((one, other), run, passable, kind.name.lower(), cost)
    return Path((one, other), run, passable, "road" * ((one, other) in built))


def _lay_out(world: World, region: int, runs: Runs) -> tuple[Point, Point, list[Point]]:
    """Its centre, its label and its clearings. Only what is found is laid out, so no gap tells."""
    tile, places = world.tiles[region], world.clearings_in(region)
    ends: list[str | int] = [*((gate + tile.turning) % 6 for gate in range(len(GATES))), *places]
    links = {
        (ends.index(side), ends.index(place)) for side, place in enumerate(tile.exits) if place
    }
    links |= {(ends.index(a), ends.index(b)) for a, b in world.paths_in(region)}
    roads, (centre, label, *positions) = _placed(tile, len(places), frozenset(links))
    for (start, end), road in roads.items():
        runs[places[end - len(GATES)], ends[start]] = road
    return centre, label, positions


@lru_cache(maxsize=2048)
def _placed(
    tile: Tile, clearings: int, links: frozenset[Link]
) -> tuple[dict[Link, list[Point]], list[Point]]:
    """A land that grows keeps the regions that it had."""
    layout = lay_out(clearings, links)
    roads = {link: on_map(tile, [*road[:0:-2], road[0]]) for link, road in layout.roads.items()}
    return roads, on_map(tile, [(0, 0), layout.label, *layout.places])


def _run(world: World, runs: Runs, at: dict[str, Point], one: str, other: str) -> list[Point]:
    if world.clearing(one).region == world.clearing(other).region:
        return runs.get((one, other)) or runs[other, one][::-1]
    side = world.side_between(one, other)
    if side is not None and (one, side) in runs and (other, opposite(side)) in runs:
        return runs[one, side] + runs[other, opposite(side)][-2::-1]
    # A road that is on no card runs straight.
    return [at[one], at[other]]


def _region(game: BaseAdventure, index: int, centre: Point, label: Point) -> Region:
    tile = game.state.world.tiles[index]
    if not index:
        return Region(index, tile.cell, centre, game.settings.town.name, centre)
    card, terrain = game.content.region[tile.card], game.content.terrain[tile.terrain]
    return Region(
        index, tile.cell, centre, card.name, label, terrain.name, terrain.colour,
        ("region", card.id), ("terrain", terrain.id), index in game.state.entered,
    )  # fmt: skip


def _marks(game: BaseAdventure) -> Iterator[tuple[str, Mark]]:
    state, content = game.state, game.content
    yield from feature_marks(game)
    for hero in game.living() or [game.hero]:
        kind: MarkKind = "you" if hero is game.hero else "other hero"
        yield hero.place, Mark(kind, content.hero[hero.card].name, ("hero", hero.card))
    for place, dens in state.dens.items():
        for foe in (content.nemesis[den.card] for den in dens if den.kind == "nemesis"):
            yield place, Mark("nemesis", foe.name, ("nemesis", foe.id))
    for place, foes in state.lurkers.items():
        yield place, Mark("monsters", names(content, "monster", foes), ("monster", foes[0]))
    for quest in open_quests(game):
        if goal := destination(game, quest):
            yield goal, Mark("quest", content.quest[quest].name, ("quest", quest))
    for place, placed in state.sites.items():
        for site in (content.site[each.card] for each in placed):
            guarded = game.guarded(place, site.id)
            kind = "guarded site" if guarded else "safe site" if site.safe else "site"
            yield place, Mark(kind, site.name, ("site", site.id))
