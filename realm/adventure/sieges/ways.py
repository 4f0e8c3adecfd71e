"""The ways to end a nemesis without killing it."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.sieges.events import WayHeard
from realm.model.content import Content, derived
from realm.model.rules import Conditions
from realm.model.sieges import Way


@derived
def by_nemesis(content: Content) -> dict[str, list[Way]]:
    found: dict[str, list[Way]] = {}
    for way in content.way.values():
        found.setdefault(way.nemesis, []).append(way)
    return found


def open_ways(game: BaseAdventure) -> list[Way]:
    """Those of the nemesis at large, heard of or not."""
    foe = game.state.nemesis
    return by_nemesis(game.content).get(foe.card, []) if foe and not foe.slain else []


def heard(game: BaseAdventure) -> list[Way]:
    return [way for way in open_ways(game) if way.id in game.state.war.clues]


def unheard(game: BaseAdventure) -> list[str]:
    return [way.id for way in open_ways(game) if way.id not in game.state.war.clues]


def clue(game: BaseAdventure, key: str) -> None:
    if key in unheard(game):
        game.state.war.clues += (key,)
        game.say(WayHeard(key))


def lacking(game: BaseAdventure, context: Context, way: Way) -> Conditions:
    """What its steps still ask of this hero."""
    asked = (clause for step in way.steps for clause in step.if_)
    return tuple(clause for clause in asked if not holds(game, context, (clause,)))
