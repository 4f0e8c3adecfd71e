"""When there is room for a scene that the player has not asked for.

A follow-up needs an arrival that has had no scene. A stranger needs a longer lull, and gives way to
any follow-up. A scene with no `pace` needs nothing.
"""

from collections.abc import Iterator

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.midway import on_the_road
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.context import Context
from realm.adventure.scenes import casting
from realm.adventure.scenes.state import Appointment
from realm.model.scenes import Scene


def is_crowded(game: BaseAdventure, scene: Scene) -> bool:
    """Whether it would be the second scene of this arrival."""
    return bool(scene.pace) and (game.state.story.busy or not game.state.story.lull)


def has_room(game: BaseAdventure, hero: Adventurer, scene: Scene) -> bool:
    """For a scene that can as well come another time."""
    if not scene.pace:
        return True
    if is_crowded(game, scene) or _has_business(game, hero):
        return False
    if scene.follows_up():
        return True
    dealt = game.settings.dealer.pace if scene.in_supply() and scene.danger else None
    rested = game.state.story.lull >= min(scene.pace, dealt or scene.pace) * len(game.living())
    return rested and not any(due(game))


def is_taken(game: BaseAdventure, hero: Adventurer) -> bool:
    """Whether this arrival has had its scene, or is sure of one."""
    return not game.state.story.lull or _has_business(game, hero) or any(due(game))


def _has_business(game: BaseAdventure, hero: Adventurer) -> bool:
    """The end of a quest is the event of its arrival."""
    return any(q.status == "open" and q.place == hero.place for q in game.state.journal.values())


def due(game: BaseAdventure) -> Iterator[tuple[Appointment, Context]]:
    """The appointments that could be kept here and now, oldest first."""
    for each in game.state.story.appointments:
        if each.day <= game.day:
            hero = game.state.heroes[each.hero]
            context = Context(hero if hero.alive else game.heir(hero), roles=each.roles)
            if each.quest and not on_the_road(game, context.place, each.quest):
                continue
            if casting.cast(game, context, game.content.scene[each.scene]) is not None:
                yield each, context


def accosts(scene: Scene) -> bool:
    return scene.when == "talk" and not scene.follows_up()


def is_pressed(game: BaseAdventure, scene: Scene) -> bool:
    """Whether somebody puts this story forward. Talking opens it whether they do or not."""
    return not scene.pace or scene.follows_up() or not game.state.story.accosted
