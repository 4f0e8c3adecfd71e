"""Which lines of a scene that has already opened are told, once its pack has been edited."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.rules.context import Context
from realm.adventure.scenes import casting
from realm.adventure.scenes.opening import Choosing
from realm.model.content import Content
from realm.model.rules import Conditions


def held_still(old: Content, game: BaseAdventure, opened: Context, held: Conditions) -> Conditions:
    """A clause keeps the verdict that it had as the scene opened. A new one is judged now.

    `opened.other` is the scene.
    """
    before = casting.played(old, opened.other, opened.roles)
    judged = {clause for line in before.lines() for clause in line.if_}
    scene = casting.played(game.content, opened.other, opened.roles)
    return (*held, *(c for c in casting.held(game, opened, scene) if c not in judged))


def retell_questions(old: Content, game: BaseAdventure) -> None:
    agenda = game.state.agenda
    for at, task in enumerate(agenda):
        if isinstance(task, Choosing):
            opened = Context(game.state.heroes[task.hero], other=task.scene, roles=task.roles)
            agenda[at] = evolve(task, held=held_still(old, game, opened, task.held))
