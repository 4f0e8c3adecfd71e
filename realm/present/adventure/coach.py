"""The tutorial's coach. It reads only the position, so a player may stray from it, or resume."""

import re
from collections.abc import Callable
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.encounter import Meeting
from realm.adventure.heroes.levels import LevelUp
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.items.loot import Looting
from realm.adventure.journeys.exploring import recovery
from realm.adventure.journeys.risk import fight_at
from realm.adventure.state import Battle
from realm.adventure.turn.agenda import HeroMove
from realm.combat.forecast import forecast
from realm.core.moves import Move
from realm.present.blocks import Prose
from realm.present.topics import typed
from realm.prose.lessons import LESSONS

# The chapters of content/lessons/tutorial.
_CHAPTERS = _FIRST_KILL, _HIRING, _AIMING, _EXPLORING, _FINALE = range(5)
# Enough for two of the tutorial's goblins.
_DEEP = 4
_AUTO, _ROUND, _REST, _HUNT, _HEAL = map(Move, ("auto", "round", "rest", "hunt", "heal"))


class Lesson(NamedTuple):
    key: str
    move: Move | None = None

    def block(self) -> Prose:
        # Quotes set a command apart from the sentence where there is no colour to do it.
        text = re.sub(r"`(.*?)`", r"'`\1`'", LESSONS[self.key]).format(move=self.move)
        return Prose([("good", "Coach: "), *typed(text)])


def lesson(game: BaseAdventure) -> Lesson | None:
    """For a game of the tutorial."""
    state = game.state
    if state.wager or state.chapter not in _CHAPTERS:
        return None
    if state.ending:
        return Lesson("won" if state.ending == "goals" else "lost")
    if state.battle:
        return _fight(game, state.battle)
    if not isinstance(game.task, HeroMove):
        return _answer(game)
    return _equip(game) or _mend(game) or _PLANS[state.chapter](game)


def _offered(game: BaseAdventure, verb: str) -> list[Move]:
    return [move for move in game.legal() if move.verb == verb]


def _fight(game: BaseAdventure, battle: Battle) -> Lesson:
    fight, chapter = battle.fight, game.state.chapter
    outlook = forecast(fight)
    if outlook.hero_death and (ways := _offered(game, "flee")):
        return Lesson("flee", min(ways, key=lambda move: game.danger(move.arg)))
    if fight.fleeing or (outlook.move and outlook.move.verb == "take"):
        return Lesson("aim", outlook.move)
    if chapter == _FIRST_KILL:
        key = "forecast" if fight.round > 1 else "blow" if fight.opened else "deal"
        return Lesson(key, outlook.move)
    if chapter == _AIMING and fight.round == 1 and len(fight.party) > 1:
        return Lesson("focus" if fight.opened else "order", outlook.move)
    if outlook.any_death:
        return Lesson("careful", outlook.move)
    if battle.den:
        return Lesson("finale", _AUTO)
    return Lesson("round", _ROUND) if chapter == _AIMING else Lesson("auto", _AUTO)


def _answer(game: BaseAdventure) -> Lesson:
    task, legal, agility = game.task, game.legal(), Move.of("learn", "agility")
    if isinstance(task, Looting):
        return Lesson("loot" if not game.hero.played else "loot again", legal[0])
    if isinstance(task, LevelUp):
        return Lesson("level", agility if agility in legal else legal[0])
    return Lesson("traveller" if isinstance(task, Meeting) else "unseen", legal[0])


def _equip(game: BaseAdventure) -> Lesson | None:
    hero, items = game.hero, game.content.item
    for move in _offered(game, "equip"):
        item = items[move.arg]
        worn = hero.equipped.get(item.slot or "")
        if worn is None or item.damage > items[worn].damage:
            return Lesson("weapon" if item.damage else "equip", move)
    return None


def _mend(game: BaseAdventure) -> Lesson | None:
    hero = game.hero
    if hero.place == game.home and hero.wounds and hero.allies:
        return Lesson("rest", _REST)
    calm = game.quiet(hero.place) and hero.place not in game.state.lurkers
    worth_it = (
        party_wounds(hero)
        if game.state.chapter == _EXPLORING
        else hero.wounds >= recovery(game, hero)
    )
    if calm and worth_it and game.state.chapter != _HIRING:
        return Lesson("rest", _REST)
    if 2 * hero.wounds > hit_points(game, hero):
        return Lesson("rest", _REST) if hero.place == game.home else Lesson("retreat", _home(game))
    return None


def _toward(game: BaseAdventure, wanted: Callable[[str], object]) -> Move | None:
    """The first move to the nearest such clearing other than this one."""
    here, world = game.hero.place, game.state.world
    # Any search imports networkx, which the first prompt must not wait for.
    if near := [place for place in game.neighbours(here) if wanted(place)]:
        return Move.of("go", min(near, key=game.danger))
    routes = world.routes(here, lambda _: 1)
    ways = (route[1] for place, route in routes.items() if place != here and wanted(place))
    return next((Move.of("go", step) for step in ways), None)


def _home(game: BaseAdventure) -> Move | None:
    return _toward(game, lambda place: place == game.home)


def _prey(game: BaseAdventure, least: int) -> Move | None:
    """The way to a deal of at least this danger, or to monsters that were left behind."""
    here = game.hero.place
    if game.danger(here) >= least:
        return _HUNT
    return _toward(game, lambda place: place in game.state.lurkers or game.danger(place) >= least)


def _first_kill(game: BaseAdventure) -> Lesson:
    return Lesson("welcome" if game.state.turn == 1 else "seek", _prey(game, 1))


def _hiring(game: BaseAdventure) -> Lesson:
    price = min(ally.cost for ally in game.content.ally.values())
    if game.state.tally["gold"] < price:
        return Lesson("poor", _prey(game, 1))
    if game.hero.place != game.home:
        return Lesson("home", _home(game))
    if _HEAL in game.legal() and game.state.tally["gold"] > price + game.hero.wounds:
        return Lesson("town", _HEAL)
    hire = _offered(game, "hire")
    return Lesson("hire", hire[0]) if hire else Lesson("wait", _REST)


def _aiming(game: BaseAdventure) -> Lesson:
    move = _prey(game, _DEEP)
    return Lesson(
        "seek" if move == _HUNT else "map" if game.hero.place == game.home else "danger", move
    )


def _exploring(game: BaseAdventure) -> Lesson:
    if exits := _offered(game, "explore"):
        return Lesson("explore", exits[0])
    sides = game.state.world.open_sides
    return Lesson("exit", _toward(game, lambda place: sides(place) or game.ring(place) > 1))


def _finale(game: BaseAdventure) -> Lesson:
    hero, enemy = game.hero, game.state.nemesis
    assert enemy is not None and enemy.lair is not None
    if hero.place != enemy.lair:
        return Lesson("lair", _toward(game, lambda place: place == enemy.lair))
    [den] = game.state.dens[enemy.lair]
    if not forecast(fight_at(game, hero.place, den.foes, den)).hero_death:
        return Lesson("raid", Move.of("raid", den.card))
    if party_wounds(hero):
        return Lesson("rest", _REST)
    return Lesson("outmatched", _HUNT)


_PLANS = (_first_kill, _hiring, _aiming, _exploring, _finale)
