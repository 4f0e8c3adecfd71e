"""Where a nemesis sends a lieutenant."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.journeys.places import find_place
from realm.adventure.rules.context import Context
from realm.adventure.settlements import placing
from realm.adventure.settlements.directory import fortune_of, known
from realm.adventure.sieges import regions
from realm.adventure.sieges.lieutenants import station
from realm.adventure.sieges.state import Post
from realm.model.settlements import FALLEN


def send(game: BaseAdventure, context: Context, key: str) -> None:
    if key in game.state.war.sent or not (lair := nemesis.found_lair(game)):
        return
    if game.content.lieutenant[key].siege:
        town = _prey(game, context, lair)
        outside = _outside(game, known(game)[town])
        station(game, key, Post(outside, town, "march", game.day + regions.WARNING_DAYS))
        return
    place = _camp(game)
    station(game, key, Post(place))
    if regions.creatures(game):
        regions.take(game, regions.region_of(game, place))


def _vacant(game: BaseAdventure, place: str) -> bool:
    state = game.state
    taken = place in state.dens or place in state.settlements or game.safe(place)
    return not taken and all(hero.place != place for hero in state.heroes)


def _camp(game: BaseAdventure) -> str:
    """At the front: in the held region nearest to Town, or else in the next to be taken."""
    world, held = game.state.world, game.state.war.held
    busy = {*regions.camps(game), *(regions.region_of(game, h.place) for h in game.living())}
    front = sorted(held, key=lambda region: min(map(world.steps, world.clearings_in(region))))
    for region in (*front, *regions.coveted(game)):
        places = [place for place in world.clearings_in(region) if _vacant(game, place)]
        if places and region not in busy:
            return min(places, key=world.steps)
    return find_place(game, 2, None)


def _prey(game: BaseAdventure, context: Context, lair: str) -> str:
    spoken_for = {game.home, *(post.settlement for post in game.state.war.posts.values())}
    towns = {
        key: place
        for key, place in known(game).items()
        if key not in spoken_for and fortune_of(game, key) != FALLEN
    }
    if towns:
        away = game.state.world.distances([lair])
        return min(towns, key=lambda k: (not MEASURES["been_to"](game, context, k), away[towns[k]]))
    if (hidden := placing.nearest_hidden(game, lair)) and fortune_of(game, hidden) != FALLEN:
        placing.reveal(game, hidden)
        return hidden
    return game.home


def _outside(game: BaseAdventure, walls: str) -> str:
    layers = game.state.world.outward_from([walls])
    return next((place for layer in layers for place in layer if _vacant(game, place)), walls)
