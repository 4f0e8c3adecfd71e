"""Those with a route move at dawn, so that a hero can catch them up by day."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.people.directory import clearing_of, leader, life
from realm.adventure.people.state import Walk
from realm.model.people import WILD, Person
from realm.world.hexes import around


def _stop(game: BaseAdventure, card: str) -> str | None:
    if card != WILD:
        return clearing_of(game, card)
    state, world = game.state, game.state.world
    # A walker keeps to a hero's region and those around it, so as to turn up again.
    cells = [world.tile_of(hero.place).cell for hero in game.living()]
    near = {each for cell in cells for each in (cell, *around(cell))}
    free = [
        place
        for number in sorted(world.land.region_at[c] for c in near if c in world.land.region_at)
        for place in world.clearings_in(number)
        if place not in state.dens and place not in state.settlements
    ]
    return state.streams["people"].choice(free) if free else None


def _next_stop(game: BaseAdventure, person: Person, stops: int) -> tuple[str | None, int]:
    """Those that are not on the map are passed over."""
    for count in range(stops, stops + len(person.route)):
        if place := _stop(game, person.route[count % len(person.route)]):
            return place, count + 1
    return None, stops


def set_out(game: BaseAdventure) -> None:
    if game.focused:
        return
    walks = game.state.people.walks
    for key, person in sorted(game.content.person.items()):
        if person.route and key not in walks and life(game, key).fate == "alive":
            place, stops = _next_stop(game, person, 0)
            if place:
                walks[key] = Walk(place, stops=stops)


def walk_on(game: BaseAdventure) -> None:
    people = game.state.people
    for key, walk in sorted(people.walks.items()):
        person = game.content.person[key]
        if not person.route or walk.resumes is None or walk.resumes > game.day or leader(game, key):
            continue
        goal, stops = walk.goal, walk.stops
        if people.race and key == people.rival:
            goal = people.race.place
        elif goal in (None, walk.place):
            goal, stops = _next_stop(game, person, stops)
        place = _towards(game, walk.place, goal, person.pace) if goal else walk.place
        people.walks[key] = evolve(walk, place=place, goal=goal, stops=stops)
    set_out(game)


def _towards(game: BaseAdventure, place: str, goal: str, pace: int) -> str:
    away = game.state.world.distances_until(goal, place)
    for _ in range(min(pace, away.get(place, 0))):
        place = min(game.neighbours(place), key=lambda step: away.get(step, len(away)))
    return place
