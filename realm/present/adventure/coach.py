"""Picks a campaign's lesson. It reads only the position, so a player may stray, or resume."""

import re
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.levels import LevelUp
from realm.adventure.heroes.sheet import holds
from realm.adventure.items.loot import Looting
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import SceneTask
from realm.adventure.turn.agenda import HeroMove
from realm.combat.forecast import forecast
from realm.core.moves import Move
from realm.model.campaigns import Lesson, Moment
from realm.present.blocks import Prose
from realm.present.topics import typed
from realm.prose.lessons import COACH

_SHORTHANDS = (Move("auto"), Move("round"))


class Advice(NamedTuple):
    lesson: Lesson
    move: Move | None

    def block(self) -> Prose:
        # Quotes set a command apart from the sentence where there is no colour to do it.
        text = re.sub(r"`(.*?)`", r"'`\1`'", self.lesson.text)
        return Prose([("good", COACH), *typed(text.replace("{move}", str(self.move or "")))])


def lesson(game: BaseAdventure) -> Advice | None:
    if game.state.wager:
        return None
    moment = _moment(game)
    for each in game.content.campaign[game.state.campaign].lessons:
        if each.during != moment or (each.about and each.about not in _on_show(game)):
            continue
        if holds(game, Context(game.hero), each.if_):
            move = _step(game, each.toward) if each.toward else _move(game, each.move)
            if move or not (each.move or each.toward):
                return Advice(each, move)
    return None


def _moment(game: BaseAdventure) -> Moment:
    state = game.state
    if state.ending:
        return "won" if game.outcome(0) == "won" else "lost"
    if state.battle:
        fight = state.battle.fight
        if fight.round == 1 and not fight.opened and _move(game, "try"):
            return "foes"
        if forecast(fight).hero_death:
            return "peril"
        return "foes" if fight.round == 1 and not fight.opened else "fight"
    if isinstance(game.task, Looting):
        return "loot"
    if isinstance(game.task, LevelUp):
        return "level"
    return "map" if isinstance(game.task, HeroMove) else "choice"


def _on_show(game: BaseAdventure) -> tuple[str, ...]:
    if battle := game.state.battle:
        return tuple(foe.card for foe in battle.fight.foes)
    if isinstance(game.task, SceneTask):
        return (game.task.scene,)
    return game.task.cards if game.task else ()


def _move(game: BaseAdventure, start: str) -> Move | None:
    """The first move that begins with these words. Of blows, only the best is advised."""
    moves, words = list(game.legal()), start.split()
    if battle := game.state.battle:
        others = [move for move in moves if move.verb not in ("attack", "take")]
        moves = [*filter(None, [forecast(battle.fight).move]), *others, *_SHORTHANDS]
    fitting = (move for move in moves if str(move).split()[: len(words)] == words)
    return next(fitting, None) if words else None


def _step(game: BaseAdventure, toward: str) -> Move | None:
    """The first move to the nearest such clearing other than this one."""
    here, world, enemy = game.hero.place, game.state.world, game.state.nemesis
    named = {"town": game.home, "lair": enemy.lair if enemy else None}

    def wanted(place: str) -> bool:
        if toward == "exit":
            return bool(world.open_sides(place))
        return place == named[toward] if toward in named else world.clearing(place).spot == toward

    # Any search imports networkx, which the first prompts must not wait for.
    steps = [place for place in game.neighbours(here) if wanted(place)] or [
        route[1]
        for place, route in world.routes(here, lambda _: 1).items()
        if place != here and wanted(place)
    ]
    return next((move for step in steps if (move := Move.of("go", step)) in game.legal()), None)
