"""The effects and conditions with which a story moves on, and remembers."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.heroes.sheet import MEASURES, holds
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare
from realm.adventure.rules.running import Remainder
from realm.adventure.scenes.events import DealBiased, Rolled
from realm.adventure.scenes.opening import open_scene
from realm.adventure.scenes.state import Appointment
from realm.adventure.scenes.triggers import by_weight
from realm.model.rules import Effect


def _since(game: BaseAdventure, _context: Context, scene: str) -> int:
    opened = game.state.story.opened.get(scene)
    return game.day - opened[1] if opened else -1


MEASURES.update(
    seen=lambda game, _context, scene: scene in game.state.story.opened,
    chose=lambda game, _context, choice: choice in game.state.story.chosen,
    since=_since,
    pursuing=lambda game, _context, quest: quest in quests.open_quests(game),
)


@declare("unmark")
def _unmark(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    game.state.marks = tuple(mark for mark in game.state.marks if mark != effect.ref)


@declare("scene", tried=False, last=True)
def _scene(game: BaseAdventure, context: Context, effect: Effect) -> None:
    open_scene(game, context, effect.ref)


@declare("later", tried=False)
def _later(game: BaseAdventure, context: Context, effect: Effect) -> None:
    """A hero has one appointment with a scene, so a second takes the place of the first."""
    story, hero = game.state.story, game.number(context.hero)
    others = [each for each in story.appointments if (each.hero, each.scene) != (hero, effect.ref)]
    new = Appointment(game.day + effect.amount, hero, effect.ref, context.roles)
    story.appointments = (*others, new)


@declare("ending", tried=False)
def _ending(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    """The turn winds the game up, once whatever is under way has let go of the agenda."""
    game.state.story.ending = effect.ref
    game.state.ending = "goals" if game.content.ending[effect.ref].won else "story"


@declare("roll", steps=30, tried=False)
def _roll(game: BaseAdventure, context: Context, effect: Effect) -> None:
    results = game.content.roll[effect.ref].results
    if lot := [at for at, result in enumerate(results) if holds(game, context, result.if_)]:
        drawn = lot[by_weight(game.state.streams["scenes"], [results[at].weight for at in lot])]
        game.say(Rolled(effect.ref, drawn))
        hero, at, other, roles = context
        game.state.agenda.append(Remainder(game.number(hero), results[drawn].do, at, other, roles))


@declare("finish", steps=30, tried=False)
def _finish(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.ref in game.state.journal:
        quests.complete(game, context.hero, effect.ref)


@declare("fail", steps=30, tried=False)
def _fail(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.ref in game.state.journal:
        quests.fail(game, context.hero, effect.ref, "abandoned")


@declare("lure")
def _lure(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    if effect.ref not in game.state.story.lures:
        game.state.story.lures += (effect.ref,)
        game.say(DealBiased(effect.ref, None))


@declare("repel")
def _repel(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    repelled = game.state.story.repelled
    last = game.state.turn + effect.amount * game.settings.adventure.turns_per_day
    if effect.amount and last > repelled.get(effect.ref, 0):
        repelled[effect.ref] = last
        game.say(DealBiased(effect.ref, effect.amount))
