"""How long a quest takes, and placing it where there is time to do it."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.journeys.places import find_place, free_places
from realm.adventure.places.leads import quest_place
from realm.model.content import Content, derived
from realm.model.encounters import Quest

# The most clearings in a region, and so the most moves that crossing one takes.
_ACROSS = 6


def turns_to(game: BaseAdventure, quest: Quest, origin: str) -> Callable[[str], int]:
    """For each place that the quest might have, the fewest turns that it takes from `origin`."""
    world = game.state.world
    steps = world.steps if origin == game.home else world.distances([origin]).__getitem__
    work = bool(quest.foes) + (quest.task == "find")
    return lambda place: steps(place) + work + (quest.task == "fetch") * world.steps(place)


def turns_until(game: BaseAdventure, day: int) -> int:
    """The turns after this one, to the end of that day."""
    return day * game.settings.adventure.turns_per_day - game.state.turn


def final_day(game: BaseAdventure) -> int | None:
    """The last day that the campaign allows, with those that its later chapters add."""
    state = game.state
    later = game.content.campaign[state.campaign].chapters[state.chapter + 1 :]
    if not later or state.last_day is None:
        return state.last_day
    if any(chapter.days is None for chapter in later):
        return None
    return state.last_day + sum(chapter.days or 0 for chapter in later)


def in_time(game: BaseAdventure, key: str, origin: str) -> bool:
    return bool(timely(game, [key], origin))


def timely(game: BaseAdventure, keys: list[str], origin: str) -> list[str]:
    """Those quests that, taken at `origin`, can be done before the campaign ends."""
    if not keys or (final := final_day(game)) is None:
        return keys
    # Taking a notice from the board leaves the hero this turn's move.
    left = turns_until(game, final) + (origin in game.state.settlements)
    world = game.state.world
    beyond = world.steps(origin) + world.farthest()
    quests, (kills, out) = game.content.quest, _longest(game.content)
    if kills <= left and _ample(2, out, beyond) <= left:
        return keys
    return [key for key in keys if _fits(game, quests[key], origin, left, beyond)]


@derived
def _longest(content: Content) -> tuple[int, int]:
    """The most kills that any quest asks for, and the farthest ring."""
    quests = content.quest.values()
    return max(quest.count for quest in quests), max(quest.ring for quest in quests)


def _ample(trips: int, out: int, beyond: int) -> int:
    """Time to cross the map, and a region to a ring."""
    return trips * (beyond + _ACROSS * out) + 2


def _fits(game: BaseAdventure, quest: Quest, origin: str, left: int, beyond: int) -> bool:
    if quest.task == "cull":
        return quest.count <= left
    # Trying out the land is slow.
    if _ample(1 + (quest.task == "fetch"), quest.ring, beyond) <= left:
        return True
    if quest.at:
        game = game.clone()
        place = quest_place(game, quest.at, quest.ring, quest.place)
        return turns_to(game, quest, origin)(place) <= left
    if not (places := free_places(game, quest.ring, quest.place)):
        game = game.clone()
        drawn = find_place(game, quest.ring, quest.place)
        places = [drawn, *free_places(game, quest.ring, quest.place)]
    return min(map(turns_to(game, quest, origin), places)) <= left


def plan(
    game: BaseAdventure, quest: Quest, origin: str, delay: int
) -> tuple[str | None, int | None]:
    """The place and last day of a quest that is taken at `origin`, with `delay` turns to lose.

    A place too far for the time gives way to the nearest. If that is too far, the days stretch.
    """
    last_day = None if quest.days is None else game.day + quest.days
    place, turns = None, quest.count
    if quest.task != "cull":
        place = quest_place(game, quest.at, quest.ring, quest.place)
        if limits := [day for day in (last_day, final_day(game)) if day is not None]:
            needed = turns_to(game, quest, origin)
            if not quest.at and needed(place) + delay > turns_until(game, min(limits)):
                place = min([place, *free_places(game, quest.ring, quest.place)], key=needed)
            turns = needed(place)
    if last_day is not None:
        short = turns + delay - turns_until(game, last_day)
        last_day += max(0, -(-short // game.settings.adventure.turns_per_day))
    return place, last_day
