"""Fords, climbs and other kinds of path: who may cross them today, and at what cost.

A path is closed only while there is a way round it, so the map never comes apart. Any other that
would be closed can be forced.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, granted, holds, unmet
from realm.adventure.rules.context import Context
from realm.core.errors import Refused
from realm.model.content import Content, derived
from realm.model.land import PathKind
from realm.model.rules import Effects
from realm.world.pieces import Path

# The most moves that count as a way round.
WAY_ROUND = 6

Access = Literal["free", "toll", "closed"]
# Its rank, its ends, its order and its kind.
_Crossing = tuple[tuple[int, ...], Path, int, PathKind]


class Toll(NamedTuple):
    kind: str
    effects: Effects
    forced: bool


@derived
def _printed(content: Content) -> dict[str, dict[frozenset[str | None], str]]:
    """By region card, the kind of the path between two of its clearings."""
    found: dict[str, dict[frozenset[str | None], str]] = {}
    for key, card in content.region.items():
        marked = [(pair, kind) for kind, pairs in card.crossings.items() for pair in pairs]
        hidden = [((s.at, s.path), s.kind) for s in card.secrets if s.kind]
        if marked or hidden:
            found[key] = {frozenset(pair): kind for pair, kind in (*marked, *hidden)}
    return found


def kind_of(game: BaseAdventure, one: str, other: str) -> PathKind | None:
    kind, built = _printed_kind(game, one, other), game.state.geography.built
    return None if not kind or (one, other) in built or (other, one) in built else kind


def _printed_kind(game: BaseAdventure, one: str, other: str) -> PathKind | None:
    world = game.state.world
    if not (printed := _printed(game.content).get(world.tile_of(one).card)):
        return None
    here, there = world.clearing(one), world.clearing(other)
    if here.region != there.region:
        return None
    kind = printed.get(frozenset((here.spot, there.spot)))
    return game.content.path[kind] if kind else None


def access(game: BaseAdventure, hero: Adventurer | None, kind: PathKind) -> Access:
    """How a kind of path is today for a hero, or for a prowler, who pays no toll."""
    sky = game.content.weather.get(game.state.weather.today)
    if sky and kind.id in sky.opens:
        return "free"
    shut = kind.shut or (sky and kind.id in sky.closes)
    if hero is None or not (shut or kind.if_ or kind.toll):
        return "closed" if shut else "free"
    rules = active_rules(game, hero)
    for gift in ("flight", f"key {kind.id}", *["boat"] * kind.water):
        if (gift in rules.flat or gift in rules.varying) and granted(game, hero, gift):
            return "free"
    if shut:
        return "closed"
    if kind.if_ and holds(game, Context(hero), kind.if_):
        return "free"
    return "toll" if kind.toll else "closed"


def toll(game: BaseAdventure, hero: Adventurer, one: str, other: str) -> Toll | None:
    """What it costs the hero to take a path that is passable."""
    kind = kind_of(game, one, other)
    if kind is None or (way := access(game, hero, kind)) == "free":
        return None
    effects = kind.forced if way == "closed" else kind.toll
    return Toll(kind.id, effects, way == "closed") if effects else None


def closed(game: BaseAdventure, hero: Adventurer, place: str) -> Refused | None:
    world = game.state.world
    if not world.closed or world.order(hero.place, place) not in world.closed:
        return None
    kind = kind_of(game, hero.place, place)
    name = kind.name.lower() if kind else "path"
    if kind and access(game, None, kind) == "free":
        return Refused("path_barred", path=name, condition=unmet(game, Context(hero), kind.if_))
    return Refused("path_closed", path=name)


def settle(game: BaseAdventure, hero: Adventurer | None) -> None:
    """Open and close the paths as they are for whoever moves next."""
    state, content = game.state, game.content
    if not content.path:
        return
    ways = tuple([access(game, hero, kind) for kind in content.path.values()])
    # Nobody is turned back half way.
    under_way = tuple([(h.place, h.aim) for h in state.heroes if h.step in ("flee", "creep")])
    key, memo = (content, state.geography.built, ways, under_way), state.world.land.memo
    if key not in memo:
        memo[key] = _closures(game, dict(zip(content.path, ways, strict=True)), under_way)
    state.world.closed, state.world.hard = memo[key]


def _closures(
    game: BaseAdventure, ways: dict[str, Access], under_way: tuple[Path, ...]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The orders of the paths that are closed, and of those that take a toll."""
    world, shut, hard = game.state.world, set[int](), []
    spared, built = _both_ways(under_way), _both_ways(game.state.geography.built)
    for _, path, order, kind in _crossings(game):
        if (way := ways[kind.id]) == "free" or path in built:
            continue
        closing = way == "closed" and path not in spared
        if closing and (kind.shut or world.land.has_way_round(path, shut, WAY_ROUND)):
            shut.add(order)
        else:
            hard.append(order)
    return tuple(sorted(shut)), tuple(hard)


def _both_ways(paths: Iterable[Path]) -> set[Path]:
    return {way for one, other in paths for way in ((one, other), (other, one))}


def _crossings(game: BaseAdventure) -> list[_Crossing]:
    """Built over or not. Those that are `shut` or ask a skill come first, to be closed first."""
    world, land = game.state.world, game.state.world.land
    found: list[_Crossing]
    content, looked, found = land.notes.get("crossings", (None, 0, []))
    if content is not game.content:
        looked, found = 0, []
    if looked < len(land.paths):
        new = []
        for order, path in enumerate(land.paths[looked:], looked):
            if kind := _printed_kind(game, *path):
                region = world.clearing(path[0]).region
                inside = world.clearings_in(region)
                one, other = sorted(map(inside.index, path))
                rank = not kind.shut, not kind.if_, region, one, other
                new.append((rank, (inside[one], inside[other]), order, kind))
        found = sorted(found + new, key=itemgetter(0)) if new else found
        land.notes["crossings"] = game.content, len(land.paths), found
    return found
