"""How long a quest takes, and placing it where there is time to do it."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.journeys.places import find_place, free_places
from realm.model.encounters import Quest
from realm.world.pieces import TOWN


def turns_to(table: BaseAdventure, quest: Quest, origin: str) -> Callable[[str], int]:
    """For each place that the quest might have, the fewest turns that it takes from `origin`."""
    atlas = table.state.world.atlas
    steps = atlas.steps
    if origin != TOWN:
        steps = {p: n for n, layer in enumerate(atlas.outward_from([origin])) for p in layer}
    work = bool(quest.foes) + (quest.task == "find")
    return lambda place: steps[place] + work + (quest.task == "fetch") * atlas.steps[place]


def turns_until(table: BaseAdventure, day: int) -> int:
    """The turns after this one, to the end of that day."""
    return day * table.settings.adventure.turns_per_day - table.state.turn


def final_day(table: BaseAdventure) -> int | None:
    """The last day that the campaign allows, with those that its later chapters add."""
    state = table.state
    later = table.content.campaign[state.campaign].chapters[state.chapter + 1 :]
    if state.last_day is None or any(chapter.days is None for chapter in later):
        return None
    return state.last_day + sum(chapter.days or 0 for chapter in later)


def in_time(table: BaseAdventure, key: str, origin: str) -> bool:
    """Whether a quest that is taken at `origin` can be done before the campaign ends."""
    quest, final = table.content.quest[key], final_day(table)
    if final is None:
        return True
    # Taking a notice from the board leaves the hero this turn's move.
    left = turns_until(table, final) + (origin == TOWN)
    if quest.task == "cull":
        return quest.count <= left
    if not (places := free_places(table, quest.ring, quest.place)):
        table = table.clone()
        drawn = find_place(table, quest.ring, quest.place)
        places = [drawn, *free_places(table, quest.ring, quest.place)]
    return min(map(turns_to(table, quest, origin), places)) <= left


def plan(
    table: BaseAdventure, quest: Quest, origin: str, delay: int
) -> tuple[str | None, int | None]:
    """The place and last day of a quest that is taken at `origin`, with `delay` turns to lose.

    A place too far for the time gives way to the nearest. If that is too far, the days stretch.
    """
    last_day = None if quest.days is None else table.day + quest.days
    place, turns = None, quest.count
    if quest.task != "cull":
        place = find_place(table, quest.ring, quest.place)
        if limits := [day for day in (last_day, final_day(table)) if day is not None]:
            needed = turns_to(table, quest, origin)
            if needed(place) + delay > turns_until(table, min(limits)):
                place = min([place, *free_places(table, quest.ring, quest.place)], key=needed)
            turns = needed(place)
    if last_day is not None:
        short = turns + delay - turns_until(table, last_day)
        last_day += max(0, -(-short // table.settings.adventure.turns_per_day))
    return place, last_day
