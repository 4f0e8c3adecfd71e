"""Starting a game in the middle of its story, for an author to try it."""

from realm.adventure.base import BaseAdventure
from realm.adventure.options import Staging
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import open_scene
from realm.adventure.setup import known


def stage(game: BaseAdventure, staging: Staging) -> None:
    """Its scene takes the place of those that the game would open with."""
    story, context = game.state.story, Context(game.state.heroes[0])
    for past in staging.past:
        card = past.ref.partition(".")[0]
        if card in game.content.scene:
            story.opened.setdefault(card, (1, game.day))
        if past.word == "chose":
            story.chosen[past.ref] = story.chosen.get(past.ref, 0) + 1
    if staging.scene:
        story.waiting = ()
        open_scene(game, context, known(game.content, "scene", staging.scene))
    game.enact(context, staging.given)
