"""Monsters that were left on the map."""

from itertools import islice

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Prowled
from realm.adventure.heroes.hero import Adventurer


def leave(table: BaseAdventure, place: str, foes: tuple[str, ...]) -> None:
    # Nothing lurks in a haven, so foes that were summoned there go away.
    if not table.safe(place):
        table.state.lurkers[place] = table.state.lurkers.get(place, ()) + foes


def prowl(table: BaseAdventure) -> None:
    """Each group moves one clearing: towards a hero that it scents, else anywhere."""
    state = table.state
    if not state.lurkers:
        return
    layers = state.world.atlas.outward_from([hero.place for hero in table.living()])
    scented = islice(layers, table.settings.adventure.scent + 1)
    away = {place: steps for steps, layer in enumerate(scented) for place in layer}
    groups, state.lurkers = state.lurkers, {}
    for origin, foes in groups.items():
        ways = [place for place in table.neighbours(origin) if not table.safe(place)]
        if origin in away:
            ways = [place for place in ways if away.get(place) == away[origin] - 1]
        place = state.streams["story"].choice(sorted(ways)) if ways else origin
        leave(table, place, foes)
        if place != origin:
            table.say(Prowled(foes, origin, place))


def release(table: BaseAdventure, hero: Adventurer, monster: str) -> None:
    """Put a monster on the map as far off as it can scent the hero."""
    layers = table.state.world.atlas.outward_from([hero.place])
    for layer in reversed(list(islice(layers, 1, max(1, table.settings.adventure.scent) + 1))):
        if wild := [place for place in layer if not table.safe(place)]:
            place = table.state.streams["story"].choice(wild)
            leave(table, place, (monster,))
            table.say(Prowled((monster,), None, place))
            return
