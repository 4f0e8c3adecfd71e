"""Monsters that were left on the map."""

from itertools import islice

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Prowled
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.statuses import lingering


def leave(game: BaseAdventure, place: str, foes: tuple[str, ...]) -> None:
    # Nothing lurks in a haven, so foes that were summoned there go away.
    if not game.safe(place):
        game.state.lurkers[place] = game.state.lurkers.get(place, ()) + foes


def scent(game: BaseAdventure, hero: Adventurer) -> int:
    """From how many clearings away a prowler makes for this hero."""
    return max(0, game.settings.adventure.scent + bonus(game, hero, "scent"))


def prowl(game: BaseAdventure) -> None:
    """Each group moves one clearing: towards a hero that it scents, else anywhere."""
    state = game.state
    if not state.lurkers or game.day <= state.geography.lulled:
        return
    away: dict[str, int] = {}
    for hero in game.living():
        for place, steps in state.world.distances([hero.place], scent(game, hero)).items():
            away[place] = min(steps, away.get(place, steps))
    groups, state.lurkers, moves = state.lurkers, {}, {}
    for origin, foes in groups.items():
        ways = [place for place in game.neighbours(origin) if not game.safe(place)]
        if origin in away:
            ways = [place for place in ways if away.get(place) == away[origin] - 1]
        place = state.streams["story"].choice(sorted(ways)) if ways else origin
        leave(game, place, foes)
        if place != origin:
            moves[origin] = place
            game.say(Prowled(foes, origin, place))
    if state.charges.afflicted:
        lingering.follow(game, moves)


def release(game: BaseAdventure, origin: str, monster: str) -> None:
    """Put a monster on the map as far off as it can scent a hero at `origin`."""
    layers = game.state.world.outward_from([origin])
    for layer in reversed(list(islice(layers, 1, max(1, game.settings.adventure.scent) + 1))):
        if wild := [place for place in layer if not game.safe(place)]:
            place = game.state.streams["story"].choice(wild)
            leave(game, place, (monster,))
            game.say(Prowled((monster,), None, place))
            return
