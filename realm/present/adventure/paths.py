"""What is known of a clearing before stepping into it."""

from fractions import Fraction
from itertools import pairwise

from realm.adventure.campaigns import quests
from realm.adventure.journeys import crossings
from realm.adventure.sieges.regions import patrol
from realm.present.adventure import staying
from realm.present.adventure.map.marks import feature_marks
from realm.present.adventure.map.names import called, name_of
from realm.present.adventure.position import Position
from realm.present.voice import percent
from realm.prose.words import count, names


def hazard(position: Position, place: str, later: int = 0) -> str:
    """`danger 4, 35% empty`, on arriving this turn or some turns `later`."""
    deal = _as_it_stands(position, place, later) + staying.prowlers(position, place, later)
    return deal + crossing(position, place)


def _as_it_stands(position: Position, place: str, later: int) -> str:
    game = position.game
    if game.safe(place, later):
        return "safe"
    danger = f"danger {game.danger(place)}"
    if waiting := position.ahead(place):
        return f"{danger}, {waiting}"
    if place in position.state.lurkers:
        return f"{danger}, monsters at peace with you"
    if game.quiet(place, later):
        return f"{danger}, quiet"
    if foes := patrol(game, place):
        return f"{danger}, patrolled by {position.voice.foes(foes)}"
    if (cards := position.foreseen(place)) is not None:
        return f"{danger}, {names(position.content, 'encounter', cards) if cards else 'empty'}"
    # The odds change with the hour, so they are given only for this turn.
    return danger if later else f"{danger}, {emptiness(position.risk(place).empty)}"


def emptiness(chance: Fraction) -> str:
    if 0 < chance < 1:
        return f"{percent(chance)} empty"
    return "empty" if chance else "something waits"


def _landmarks(position: Position, place: str) -> list[str]:
    """The sites, dens, quests and other heroes at a place."""
    voice, game, state = position.voice, position.game, position.state
    marks = [voice.name("site", site.card) for site in state.sites.get(place, ())]
    marks += [voice.name(den.kind, den.card) for den in state.dens.get(place, ())]
    marks += [
        voice.name("quest", key)
        for key in quests.open_quests(game)
        if quests.destination(game, key) == place
    ]
    marks += [
        voice.who(h.card) for h in game.living() if h.place == place and h is not position.hero
    ]
    marks += [mark.name for at, mark in feature_marks(game) if at == place]
    return list(dict.fromkeys(marks))


def toll(position: Position, one: str, other: str) -> str:
    """`ford: lose 1 turn`; empty if the path costs the hero nothing today."""
    due = crossings.toll(position.game, position.hero, one, other)
    if due is None:
        return ""
    name = position.voice.name("path", due.kind).lower()
    return f"{name}{', forced' * due.forced}: {position.today(due.effects)}"


def crossing(position: Position, place: str) -> str:
    """To end the detail of a step from where the hero stands."""
    game, here = position.game, position.hero.place
    if place not in game.neighbours(here):
        return ""
    if cost := toll(position, here, place):
        return f"; {cost}"
    kind = crossings.kind_of(game, here, place)
    return f"; by the {kind.name.lower()}" if kind else ""


def step(position: Position, place: str) -> str:
    return _described(position, place, hazard(position, place))


def landing(position: Position, place: str) -> str:
    """The same for one who takes no path."""
    return _described(position, place, _as_it_stands(position, place, 0))


def _described(position: Position, place: str, risk: str) -> str:
    terrain = position.game.terrain(place)
    land = f"{position.voice.name('terrain', terrain).lower()}, " if terrain else ""
    notes = _landmarks(position, place)
    if place != position.game.home and position.state.world.open_sides(place):
        notes.append("an unexplored exit")
    name = f"{name}, " if (name := name_of(position.game, place)) else ""
    parts = [name + land + risk, *([", ".join(notes)] if notes else [])]
    return "; ".join(parts)


def journey(position: Position, goal: str) -> str:
    """`3 steps, worst danger 6`, and any foes that bar the way."""
    route, game = position.route(goal), position.game
    if not route:
        return "you are here"
    dealt = [p for n, p in enumerate(route) if not game.safe(p) and not game.quiet(p, n)]
    worst = f"worst danger {max(map(game.danger, dealt))}" if dealt else "all quiet"
    barred = [p for p in route if p in position.state.lurkers and not game.safe(p)]
    tolls = filter(
        None, (toll(position, *path) for path in pairwise([position.hero.place, *route]))
    )
    worst += "".join(f", {cost}" for cost in dict.fromkeys(tolls))
    foes = f", foes at {called(game, barred[0])}" if barred else ""
    return f"{count(len(route), 'step')}, {worst}{foes}"
