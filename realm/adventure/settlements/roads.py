"""Roads that the heroes pay for. Each is a new path, so the dangers beyond it fall."""

from collections.abc import Iterator
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.places.promises import build_path
from realm.adventure.settlements.events import RoadBuilt
from realm.adventure.turn.verbs import clause_verb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.world.hexes import around
from realm.world.land import Land

_OFFERS = 3
# A gang works within this many regions of its own, so a large map costs no more to look over.
_REACH = 2


class Road(NamedTuple):
    start: str
    end: str
    # By clearing: how far its danger would fall.
    falls: dict[str, int]


# The last plans that were drawn, with the land and the clearing that they were drawn for.
_drawn: list[tuple[Land, str, dict[Move, Road]]] = []


def price(game: BaseAdventure) -> int:
    return game.settings.town.road * (2 + game.state.holdings.roads) // 2


def plans(game: BaseAdventure, place: str) -> dict[Move, Road]:
    """The few that lower the most danger, no two of them for the same country."""
    land = game.state.world.land
    for drawn_for, origin, found in _drawn:
        if drawn_for is land and origin == place:
            return found
    found, served = {}, set[str]()
    for road in sorted(_roads(land, place), key=lambda r: (-sum(r.falls.values()), r.end)):
        if len(found) < _OFFERS and served.isdisjoint(road.falls) and len(road.falls) > 1:
            found[Move.of("build", road.start, to=road.end)] = road
            served.update(road.falls)
    _drawn[:] = [*(each for each in _drawn if each[0] is land), (land, place, found)]
    return found


def _roads(land: Land, place: str) -> Iterator[Road]:
    """To each clearing within reach, from the one near it that is closest to Town."""
    nodes = land.nodes
    cells = {land.tiles[nodes[place]["clearing"].region].cell}
    for _ in range(_REACH):
        cells |= {other for cell in cells for other in around(cell)}
    for cell in cells & land.region_at.keys():
        near = [land.region_at[other] for other in (cell, *around(cell)) if other in land.region_at]
        steps, start = min((nodes[p]["steps"], p) for index in near for p in land.in_region[index])
        for end in land.in_region[land.region_at[cell]]:
            if nodes[end]["steps"] > steps + 1:
                yield Road(start, end, _falls(land, end, steps + 1))


def _falls(land: Land, end: str, steps: int) -> dict[str, int]:
    fewer, queue = {end: steps}, [end]
    for here in queue:
        for there in land.edges[here]:
            if there not in fewer and land.nodes[there]["steps"] > fewer[here] + 1:
                fewer[there] = fewer[here] + 1
                queue.append(there)
    return {place: land.nodes[place]["steps"] - now for place, now in fewer.items()}


def _too_dear(game: BaseAdventure) -> Refused | None:
    return tally.too_dear(game, price(game))


def _build(game: BaseAdventure, hero: Adventurer, move: Move) -> None:
    road = plans(game, hero.place)[move]
    tally.add(game, hero, "gold", -price(game))
    game.state.holdings.roads += 1
    game.say(RoadBuilt(road.start, road.end))
    build_path(game, road.start, road.end)


VERBS = (
    clause_verb(
        "build",
        lambda game: plans(game, game.hero.place),
        _build,
        "no_such_road",
        bars=_too_dear,
        links=("to",),
    ),
)
