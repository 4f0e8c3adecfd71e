"""The trigger `midway`, at which a quest can take a turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.context import Context


def set_out(game: BaseAdventure, hero: Adventurer, quest: str) -> None:
    place, world = game.state.journal[quest].place, game.state.world
    if place and hero.place == game.home and not world.closed:
        steps = world.steps(place)
    else:
        steps = world.distances([place]).get(hero.place, 0) if place else 0
    game.state.story.midways[quest] = steps // 2


def reach(game: BaseAdventure, hero: Adventurer, quest: str) -> None:
    if game.state.story.midways.pop(quest, None) is not None:
        game.fire(Context(hero, other=quest), "midway")


def on_the_road(game: BaseAdventure, place: str, quest: str) -> bool:
    """A quest turns in the wild, or at the latest at its own place."""
    entry = game.state.journal.get(quest)
    return place not in game.state.settlements or bool(entry and entry.place == place)


def walked(game: BaseAdventure, hero: Adventurer) -> None:
    for quest, steps in list(game.state.story.midways.items()):
        place = game.state.journal[quest].place
        if not (place and on_the_road(game, hero.place, quest)):
            continue
        if hero.place in game.state.world.distances([place], within=steps):
            reach(game, hero, quest)
