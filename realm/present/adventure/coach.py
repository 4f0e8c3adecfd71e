"""The tutorial's coach. It reads only the position, so a player may stray from it, or resume."""

import re
from collections.abc import Callable
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.journeys.exploring import recovery
from realm.adventure.journeys.risk import fight_at
from realm.adventure.state import Battle
from realm.combat.forecast import forecast
from realm.core.game import AnyGame
from realm.present.adventure.help import typed
from realm.prose.lessons import LESSONS
from realm.terminal.ending import TUTORIAL
from realm.terminal.text import Line, Screen
from realm.world.pieces import TOWN

# The chapters of content/lessons/tutorial.
_CHAPTERS = _FIRST_KILL, _HIRING, _AIMING, _EXPLORING, _FINALE = range(5)
# Enough for two of the tutorial's goblins.
_DEEP = 4


class Step(NamedTuple):
    lesson: str
    move: str | None = None


def lessons(game: AnyGame, screen: Screen) -> list[Line]:
    step = _step(game)
    if step is None:
        return []
    # Quotes set a command apart from the sentence where there is no colour to do it.
    text = typed(re.sub(r"`(.*?)`", r"'`\1`'", LESSONS[step.lesson]).format(move=step.move))
    return [[("good", "Coach: " if screen.plain or not screen.unicode else "→ Coach: "), *text]]


def advice(game: AnyGame) -> str | None:
    step = _step(game)
    return step.move if step else None


def _step(game: AnyGame) -> Step | None:
    if not isinstance(game, BaseAdventure) or game.state.campaign != TUTORIAL or game.state.wager:
        return None
    state = game.state
    # Another pack's campaign of the same name is not ours to teach.
    if game.content.packs[-1].id != TUTORIAL or state.chapter not in _CHAPTERS:
        return None
    if state.ending:
        return Step("won" if state.ending == "goals" else "lost")
    if state.battle:
        return _fight(game, state.battle)
    if state.agenda[-1].kind != "move":
        return _answer(game)
    return _equip(game) or _mend(game) or _PLANS[state.chapter](game)


def _offered(game: BaseAdventure, verb: str) -> list[str]:
    return [move for move in game.legal() if move.split()[0] == verb]


def _fight(game: BaseAdventure, battle: Battle) -> Step:
    fight, chapter = battle.fight, game.state.chapter
    outlook = forecast(fight)
    if outlook.hero_death and (ways := _offered(game, "flee")):
        return Step("flee", min(ways, key=lambda move: game.danger(move.split()[1])))
    if fight.fleeing or (outlook.move or "").startswith("take "):
        return Step("aim", outlook.move)
    if chapter == _FIRST_KILL:
        lesson = "forecast" if fight.round > 1 else "blow" if fight.opened else "deal"
        return Step(lesson, outlook.move)
    if chapter == _AIMING and fight.round == 1 and len(fight.party) > 1:
        return Step("focus" if fight.opened else "order", outlook.move)
    if outlook.any_death:
        return Step("careful", outlook.move)
    if battle.den:
        return Step("finale", "auto")
    return Step("round", "round") if chapter == _AIMING else Step("auto", "auto")


def _answer(game: BaseAdventure) -> Step:
    kind, legal = game.state.agenda[-1].kind, game.legal()
    if kind == "loot":
        return Step("loot" if not game.hero.played else "loot again", legal[0])
    if kind == "level":
        return Step("level", "learn agility" if "learn agility" in legal else legal[0])
    return Step("traveller" if kind == "meet" else "unseen", legal[0])


def _equip(game: BaseAdventure) -> Step | None:
    hero, items = game.hero, game.content.item
    for move in _offered(game, "equip"):
        item = items[move.split()[1]]
        worn = hero.equipped.get(item.slot or "")
        if worn is None or item.damage > items[worn].damage:
            return Step("weapon" if item.damage else "equip", move)
    return None


def _mend(game: BaseAdventure) -> Step | None:
    hero = game.hero
    if hero.place == TOWN and hero.wounds and hero.allies:
        return Step("rest", "rest")
    calm = game.quiet(hero.place) and hero.place not in game.state.lurkers
    worth_it = (
        party_wounds(hero)
        if game.state.chapter == _EXPLORING
        else hero.wounds >= recovery(game, hero)
    )
    if calm and worth_it and game.state.chapter != _HIRING:
        return Step("rest", "rest")
    if 2 * hero.wounds > hit_points(game, hero):
        return Step("rest", "rest") if hero.place == TOWN else Step("retreat", _home(game))
    return None


def _toward(game: BaseAdventure, wanted: Callable[[str], object]) -> str | None:
    """The first move to the nearest such clearing other than this one."""
    here = game.hero.place
    queue = [(place, place) for place in sorted(game.neighbours(here), key=game.danger)]
    seen = {here, *game.neighbours(here)}
    for place, first in queue:
        if wanted(place):
            return f"go {first}"
        queue += [(other, first) for other in game.neighbours(place) if other not in seen]
        seen.update(game.neighbours(place))
    return None


def _home(game: BaseAdventure) -> str | None:
    return _toward(game, lambda place: place == TOWN)


def _prey(game: BaseAdventure, least: int) -> str | None:
    """The way to a deal of at least this danger, or to monsters that were left behind."""
    here = game.hero.place
    if game.danger(here) >= least:
        return "hunt"
    return _toward(game, lambda place: place in game.state.lurkers or game.danger(place) >= least)


def _first_kill(game: BaseAdventure) -> Step:
    return Step("welcome" if game.state.turn == 1 else "seek", _prey(game, 1))


def _hiring(game: BaseAdventure) -> Step:
    price = min(ally.cost for ally in game.content.ally.values())
    if game.state.tally["gold"] < price:
        return Step("poor", _prey(game, 1))
    if game.hero.place != TOWN:
        return Step("home", _home(game))
    if "heal" in game.legal() and game.state.tally["gold"] > price + game.hero.wounds:
        return Step("town", "heal")
    hire = _offered(game, "hire")
    return Step("hire", hire[0]) if hire else Step("wait", "rest")


def _aiming(game: BaseAdventure) -> Step:
    move = _prey(game, _DEEP)
    return Step("seek" if move == "hunt" else "map" if game.hero.place == TOWN else "danger", move)


def _exploring(game: BaseAdventure) -> Step:
    if exits := _offered(game, "explore"):
        return Step("explore", exits[0])
    sides = game.state.world.atlas.open_sides
    return Step("exit", _toward(game, lambda place: sides.get(place) or game.ring(place) > 1))


def _finale(game: BaseAdventure) -> Step:
    hero, threat = game.hero, game.state.threat
    assert threat is not None and threat.lair is not None
    if hero.place != threat.lair:
        return Step("lair", _toward(game, lambda place: place == threat.lair))
    [den] = game.state.dens[threat.lair]
    if not forecast(fight_at(game, hero.place, den.foes, den)).hero_death:
        return Step("raid", f"raid {den.card}")
    if party_wounds(hero):
        return Step("rest", "rest")
    return Step("outmatched", "hunt")


_PLANS = (_first_kill, _hiring, _aiming, _exploring, _finale)
