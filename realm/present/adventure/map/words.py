"""The map in prose."""

from collections.abc import Iterator

from realm.model.land import EDGES
from realm.present.map_block import Clearing, Map, Path, Region
from realm.present.text import Text, styled
from realm.prose.words import capital, count, series
from realm.world.pieces import TOWN
from realm.world.world import World


def told(block: Map, world: World) -> Map:
    """The block with its caption, and the regions in and next to its focus in words."""
    at = {clearing.id: clearing for clearing in block.clearings}
    regions = block.regions
    if block.focus:
        home = at[block.focus].region
        joined = {at[p].region for each in world.clearings_in(home) for p in world.neighbours(each)}
        regions = [regions[index] for index in (home, *sorted(joined - {home}))]
    caption = _caption(block, at)
    lines = [caption, *(line for region in regions for line in _region(block, world, at, region))]
    listed = {region.id for region in regions}
    if further := [c for c in block.clearings if c.marks and c.region not in listed]:
        lines.append(styled("title", "Further off"))
        lines += [
            f"{_called(c)}, {_away(c)}: {_marked(c)}." for c in sorted(further, key=_nearness)
        ]
    if unlisted := len(block.regions) - len(regions):
        lines.append(f"To hear of the other {count(unlisted, 'region')} too, type map list all.")
    return block._replace(caption=caption, spoken=lines)


def _called(clearing: Clearing) -> str:
    return f"{clearing.name} ({clearing.title})" if clearing.title else clearing.name


def _way(path: Path, to: Clearing) -> str:
    notes = [path.kind, path.toll, "closed today" * (not path.passable)]
    return f"{to.name} ({', '.join(filter(None, notes))})" if any(notes) else to.name


def _nearness(clearing: Clearing) -> float:
    return float("inf") if clearing.distance is None else clearing.distance


def _away(clearing: Clearing, whence: str = "away") -> str:
    moves = clearing.distance
    return "cut off today" if moves is None else f"{count(moves, 'move')} {whence}"


def _caption(block: Map, at: dict[str, Clearing]) -> str:
    place, town = at[block.focus or block.here], at[TOWN]
    region = block.regions[place.region]
    where = place.name if place is town else f"{_called(place)}, {region.name}"
    if place.id != block.here:
        return f"{where}, is {_away(place)}. You are in {at[block.here].name}."
    where += "" if place is town else f", {_away(town, f'from {town.name}')}"
    way_out = min((at[each.clearing] for each in block.exits), key=_nearness)
    nearest = "here" if way_out is place else f"at {way_out.name}, {_away(way_out)}"
    return f"You are in {where}. The nearest unexplored exit is {nearest}."


def _exit(block: Map, place: str, side: int) -> str:
    edge = EDGES[side]
    seen = next(each.glimpse for each in block.exits if (each.clearing, each.edge) == (place, edge))
    return f"{edge} ({seen})" if seen else edge


def _marked(clearing: Clearing) -> str:
    return "; ".join(
        "you are here" if mark.kind == "you" else f"{mark.name} ({mark.kind})"
        for mark in clearing.marks
    )


def _region(block: Map, world: World, at: dict[str, Clearing], region: Region) -> Iterator[Text]:
    if region.id:
        heading = f"Region {region.id}, {region.name}, {region.terrain}"
        heading += f", held by {region.hold.name}" if region.hold else ""
        yield styled(f"{region.colour} title", heading)
    for place in world.clearings_in(region.id):
        others = world.neighbours(place) + world.closed_from(place)
        ways = [_way(block.paths[world.order(place, other)], at[other]) for other in others]
        clearing = at[place]
        text = f"{_called(clearing)}, {clearing.summary}."
        if ways:
            text += f" Path{'s' * (len(ways) > 1)} to {series(ways)}."
        if sides := world.open_sides(place):
            text += f" Unexplored: {series(_exit(block, place, side) for side in sides)}."
        yield text + (f" {capital(_marked(clearing))}." if clearing.marks else "")
