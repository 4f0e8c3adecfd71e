"""Moving about the map, and staying."""

from collections.abc import Iterable
from itertools import groupby, takewhile

from realm.adventure import events as e
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.journeys.exploring import recovery, sneak_limit
from realm.adventure.journeys.prowling import scent
from realm.adventure.journeys.risk import empty_chance
from realm.adventure.places.glimpses import beyond
from realm.adventure.talents.day import is_free
from realm.core.moves import Move
from realm.model.content import Content, derived
from realm.model.land import EDGES, Region
from realm.present.adventure import paths, staying
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position, Prospect
from realm.present.adventure.words import Telling, tells, verb
from realm.present.text import Span, Text, styled
from realm.prose.rules import rules_text
from realm.prose.words import count, series

_MOST_NAMED = 6
# Prowlers are told of within this many clearings, even if they have not scented the hero.
_EARSHOT = 2
_COMPASS = {
    "n": "north", "ne": "north-east", "se": "south-east",
    "s": "south", "sw": "south-west", "nw": "north-west",
}  # fmt: skip
_WAYS = {
    "walk": "walk to",
    "explore": "push on to",
    "flee": "run headlong to",
    "sneak": "steal into",
    "home": "are swept away to",
}
_STAYS = {
    "rest": "rest.",
    "hunt": "cast about for tracks.",
    "search": "search the ground.",
    "creep": "creep along the path.",
    "wait": "lose a turn.",
}


@verb(
    "go CLEARING",
    "Walk one path, and meet what the clearing deals.",
    "Go to {place}",
    fight=lambda position, move: position.ahead(move.arg),
    refusals={"no_path": "{which}Paths lead to {offers}."},
)
def _go(position: Position, move: Move) -> str:
    return paths.step(position, move.arg) + _pace(position)


def _pace(position: Position) -> str:
    return "; takes no time" if is_free(position.game, position.hero, "go") else ""


@verb(
    "explore EDGE",
    "Leave by an open exit, onto a new region.",
    lambda _, move: f"Explore {_COMPASS[move.arg]}",
    refusals={"no_exit": "{which}Unexplored exits here: {offers}."},
)
def _explore(position: Position, move: Move) -> str:
    place = position.hero.place
    seen, steps = (
        beyond(position.game, place, EDGES.index(move.arg)),
        position.state.world.steps(place),
    )
    numbers = _span([seen]) if seen else _exit_numbers(position.content)
    span = " to ".join(dict.fromkeys(str(number + steps) for number in numbers))
    land = f"{seen.glimpse}; {position.voice.name('terrain', seen.terrain).lower()}" if seen else ""
    return f"{land or 'a new region'}, likely danger {span}{_pace(position)}"


@derived
def _exit_numbers(content: Content) -> tuple[int, int]:
    return _span(content.region.values())


def _span(cards: Iterable[Region]) -> tuple[int, int]:
    """The least and the most that these cards print at an exit."""
    printed = [r.clearings[spot] for r in cards for spot in r.exits.values()]
    numbers = [n for one in printed for n in ((one,) if isinstance(one, int) else one)]
    return min(numbers), max(numbers)


def _spotters(position: Position, move: Move) -> Prospect | None:
    """The fight with lurkers that are too many to sneak past."""
    waiting = position.ahead(move.arg)
    limit = sneak_limit(position.game, position.hero)
    return waiting if waiting and position.danger_of(waiting.foes) > limit else None


@verb(
    "sneak CLEARING",
    "Take two turns over a path, to ambush or avoid weak foes.",
    "Sneak into {place}",
    fight=_spotters,
    refusals={
        "safe_there": "It is safe at {clearing}, so there is nobody to sneak past. "
        "Type go {clearing}."
    },
)
def _sneak(position: Position, move: Move) -> str:
    limit, place = sneak_limit(position.game, position.hero), move.arg
    against = paths.hazard(position, place, later=1)
    if waiting := position.lurking(place):
        seen = f", so you are seen by {waiting}" if _spotters(position, move) else ""
        night = staying.prowlers(position, place, 1)
        against = f"theirs is {position.danger_of(waiting.foes)}{seen}{night}"
        against += paths.crossing(position, place)
    time = "one turn" if is_free(position.game, position.hero, "sneak") else "two turns"
    return f"{time}; unseen by foes of danger {limit} in all; {against}"


@verb("rest", "Heal a little, or wholly where it is safe, and restore spells.", "Rest", stays=True)
def _rest(position: Position, _: Move) -> str:
    game, hero = position.game, position.hero
    worst = max([hero.wounds, *(ally.wounds for ally in hero.allies)])
    healed = worst if game.safe(hero.place) else min(worst, recovery(game, hero))
    gains = [f"heal {'all wounds' if healed == worst else count(healed, 'wound')}"] * bool(healed)
    gains += ["restore spells"] if any(hero.spells.values()) else []
    idle = "heal nothing here; a safe place would heal all" if worst else "let a turn pass"
    return series(gains) if gains else idle


@verb(
    "hunt",
    "Stay, and deal this clearing even if it is quiet.",
    "Hunt here",
    fight=lambda position, _: position.lurking(position.hero.place, hunting=True),
    refusals={
        "safe_here": "This place is safe, so there is nothing to hunt. Go to a wild clearing first."
    },
)
def _hunt(position: Position, _: Move) -> str:
    game, place = position.game, position.hero.place
    if waiting := position.lurking(place, hunting=True):
        return str(waiting)
    empty = paths.emptiness(empty_chance(game, place))
    return f"deal this clearing again: danger {game.danger(place)}, {empty}"


@verb(
    "search",
    "Spend a turn on a clue, to find what your Wits can.",
    "Search here",
    stays=True,
    refusals={
        "no_clue": "There is no clue here: a search would find nothing. "
        "Search where you are told of a clue, or where a quest leads.",
        "search_wits": "What is hidden here takes Wits {needed} to find; yours count as {wits}. "
        "Come back with more Wits, from a level or from gear.",
    },
)
def _search(position: Position, _: Move) -> str:
    sought = quests.sought_at(position.game, position.hero.place)
    named = series(position.voice.name("quest", key) for key in sought)
    return f"finish {named}" if sought else "find what the clue hides"


@tells(e.Moved)
def _moved(telling: Telling, event: e.Moved) -> list[Text]:
    voice, game, place = telling.voice, telling.game, event.clearing
    deed = voice.does(event.hero, f"{_WAYS[event.way]} {voice.place(game, place)}.")
    terrain = game.terrain(place)
    if not terrain:
        return [deed]
    lines: list[Text] = [
        [("", deed), *telling.flavour("region", game.state.world.tile_of(place).card)]
    ]
    land = voice.content.terrain[terrain]
    if land.rules and telling.first("terrain", terrain):
        rules = " ".join(rules_text(voice.content, land.rules))
        lines.append([(land.colour, f"{land.name}. "), ("", rules)])
    return lines


@tells(e.Stayed)
def _stayed(telling: Telling, event: e.Stayed) -> list[Text]:
    """Lost turns are told once, and not at all in the move that says how many they are."""
    for each in takewhile(lambda each: each is not event, telling.game.events):
        lost = isinstance(each, e.Changed) and (each.hero, each.what) == (event.hero, "delay")
        if event.to == "wait" and (lost or each == event):
            return []
    return [telling.voice.does(event.hero, _STAYS[event.to])]


@tells(e.RegionLaid)
def _laid(telling: Telling, event: e.RegionLaid) -> list[Text]:
    region = telling.voice.content.region[event.card]
    land = telling.voice.content.terrain[region.terrain]
    opening = "The way opens on " if event.explored else "New on your map: "
    return [[("", opening), (land.colour, region.name), ("", f" ({land.name.lower()}).")]]


@tells(e.Shortcut)
def _shortcut(telling: Telling, event: e.Shortcut) -> list[Text]:
    lowered = event.lowered
    where = series(lowered) if len(lowered) <= _MOST_NAMED else count(len(lowered), "clearing")
    return [[("good", "A shorter way home! "), ("", f"Danger falls at {where}.")]]


@tells(e.SecretFound)
def _secret(telling: Telling, event: e.SecretFound) -> list[Text]:
    found = f"a hidden path to {called(telling.game, event.path)}" if event.path else "a cache"
    return [styled("good", telling.voice.does(event.hero, f"find {found}!"))]


def _is_heard(game: BaseAdventure, event: e.Prowled) -> bool:
    """The map shows the rest."""
    near = (
        game.state.world.distances([hero.place], max(_EARSHOT, scent(game, hero)))
        for hero in game.living()
    )
    return not event.origin or any(event.clearing in places for places in near)


@tells(e.Prowled)
def _prowled(telling: Telling, event: e.Prowled) -> list[Text]:
    """Bands that stir one after another share a line."""
    game = telling.game
    runs = (list(run) for _, run in groupby(game.events, type))
    run = next((run for run in runs if any(each is event for each in run)), [event])
    if event is not run[0]:
        return []
    bands: dict[tuple[str | None, str], list[str]] = {}
    for each in run:
        if isinstance(each, e.Prowled) and _is_heard(game, each):
            bands.setdefault((each.origin, each.clearing), []).extend(each.foes)
    line: list[Span] = []
    for (origin, place), foes in bands.items():
        where = f", {f'from {origin} to' if origin else 'now at'} {called(game, place)}"
        line += [("", "; " if line else "On the prowl: "), ("foe", telling.voice.foes(foes))]
        line.append(("", where))
    return [[*line, ("", ".")]] if line else []
