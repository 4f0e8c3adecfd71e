"""The map in prose."""

from realm.adventure.base import BaseAdventure
from realm.model.land import EDGES
from realm.present.adventure.map.marks import HERO, Mark, Marks, distances, marks_of
from realm.prose.words import capital, count, series
from realm.terminal.text import Line
from realm.world.pieces import TOWN


def nearby(game: BaseAdventure, place: str) -> list[Line]:
    """A clearing's region and those that a path joins to it, then what is marked further off."""
    atlas, marks = game.state.world.atlas, marks_of(game)
    home = atlas.clearings[place].region
    joined = (other for each in atlas.of_region[home] for other in game.neighbours(each))
    regions = dict.fromkeys([home, *sorted(atlas.clearings[other].region for other in joined)])
    steps = distances(game, game.hero.place)
    lines = [_opening(game, steps)]
    for region in regions:
        lines += _region(game, region, marks)
    further = [
        f"{_named(game, far)}, {count(steps[far], 'move')} away: {_marked(marks[far])}."
        for far in steps
        if far in marks and atlas.clearings[far].region not in regions
    ]
    if further:
        lines += [[("title", "Further off")], *further]
    if unlisted := len(atlas.tiles) - len(regions):
        lines.append(f"To hear of the other {count(unlisted, 'region')} too, type map list all.")
    return lines


def everywhere(game: BaseAdventure) -> list[Line]:
    marks = marks_of(game)
    regions = range(len(game.state.world.tiles))
    lines = [line for region in regions for line in _region(game, region, marks)]
    return [_opening(game, distances(game, game.hero.place)), *lines]


def _named(game: BaseAdventure, place: str) -> str:
    return game.settings.town.name if place == TOWN else place


def _opening(game: BaseAdventure, steps: dict[str, int]) -> Line:
    place, town = game.hero.place, game.settings.town.name
    where = town if place == TOWN else f"{place}, {count(steps[TOWN], 'move')} from {town}"
    exit_ = next(each for each in steps if game.state.world.atlas.open_sides.get(each))
    nearest = f"at {exit_}, {count(steps[exit_], 'move')} away" if steps[exit_] else "here"
    return f"You are in {where}. The nearest unexplored exit is {nearest}."


def _marked(marks: list[Mark]) -> str:
    return "; ".join(
        "you are here" if mark.sign == HERO else f"{mark.name} ({mark.sign.meaning})"
        for mark in marks
    )


def _region(game: BaseAdventure, region: int, marks: Marks) -> list[Line]:
    world = game.state.world
    lines: list[Line] = []
    if region:
        card = game.content.region[world.tiles[region].card]
        terrain = game.content.terrain[card.terrain]
        lines.append([(f"{terrain.colour} title", f"Region {region}, {card.name}, {terrain.name}")])
    for place in world.atlas.of_region[region]:
        quiet = game.quiet(place) and place not in game.state.lurkers
        state = "safe" if game.safe(place) else f"danger {game.danger(place)}"
        state += ", quiet now" if quiet and not game.safe(place) else ""
        ways = [_named(game, other) for other in game.neighbours(place)]
        text = f"{_named(game, place)}, {state}. Path{'s' * (len(ways) > 1)} to {series(ways)}."
        if sides := world.atlas.open_sides.get(place):
            text += f" Unexplored: {series(EDGES[side] for side in sides)}."
        lines.append(text + (f" {capital(_marked(marks[place]))}." if place in marks else ""))
    return lines
