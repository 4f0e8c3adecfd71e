"""Clearing the road, and making one."""

from realm.adventure.base import BaseAdventure
from realm.adventure.places.promises import build_path
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.statuses import lingering
from realm.adventure.talents.events import Breached, Scattered
from realm.model.rules import Effect
from realm.world.hexes import around


def prowlers_near(game: BaseAdventure, place: str, steps: int) -> list[str]:
    if not game.state.lurkers:
        return []
    return [p for p in game.state.world.distances([place], steps) if p in game.state.lurkers]


@declare(
    "scatter",
    steps=30,
    needless=when(lambda b, e: not prowlers_near(b.game, b.context.place, e.amount), "no_prowlers"),
)
def _scatter(game: BaseAdventure, context: Context, effect: Effect) -> None:
    for place in prowlers_near(game, context.place, effect.amount):
        game.say(Scattered(game.state.lurkers.pop(place)))
    lingering.prune(game)


def short_cut(game: BaseAdventure, place: str) -> str | None:
    """Where a new path would lead. None enters a settlement, which keeps to its gates."""
    world = game.state.world
    cell = world.tile_of(place).cell
    near = {cell, *around(cell)}
    ends = [
        end
        for number, tile in enumerate(world.tiles)
        if number and tile.cell in near
        for end in world.clearings_in(number)
        if world.steps(end) + 1 < world.steps(place) and end not in game.state.settlements
    ]
    return min(ends, key=world.steps, default=None)


@declare(
    "breach",
    steps=400,
    tried=False,
    lacking=when(lambda b, _e: not short_cut(b.game, b.context.place), "no_short_cut"),
)
def _breach(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    if end := short_cut(game, context.place):
        game.say(Breached(context.place, end))
        build_path(game, context.place, end)
