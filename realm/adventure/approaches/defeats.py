"""Defeat short of death."""

from collections.abc import Sequence

from realm.adventure.approaches.suiting import greatest, suiting
from realm.adventure.base import BaseAdventure
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import hit_points, holds
from realm.adventure.rules.context import Context
from realm.model.approaches import Defeat


def at_stake(
    game: BaseAdventure, hero: Adventurer, foes: Sequence[str], rescuer: bool
) -> Defeat | None:
    """What falling to this band means; None for death. `rescuer` says that a hireling stands."""
    if not (game.content.defeat and foes):
        return None
    defeats: list[Defeat] = suiting(game.content, "defeat", greatest(game.content, foes))
    for defeat in defeats:
        spent = game.state.parleys.defeats.get(defeat.id, 0) >= (defeat.uses or float("inf"))
        if not spent and (rescuer or not defeat.rescuer) and holds(game, Context(hero), defeat.if_):
            return defeat
    return None


def wake(game: BaseAdventure, hero: Adventurer, defeat: Defeat) -> None:
    most = hit_points(game, hero)
    hero.wounds = most - max(1, most * defeat.health // 100)


def suffer(game: BaseAdventure, party: Sequence[Adventurer], defeat: Defeat, foe: str) -> None:
    state, place = game.state, party[0].place
    state.parleys.defeats[defeat.id] = state.parleys.defeats.get(defeat.id, 0) + 1
    if lost := state.tally["gold"] * defeat.takes // 100:
        tally.add(game, party[0], "gold", -lost)
    ways = game.neighbours(place) if defeat.carried else []
    refuge = min(ways, key=lambda p: (p in state.lurkers, state.world.steps(p)), default=place)
    # Nothing new is dealt on top of a hero who has only just come round.
    if not game.safe(refuge):
        state.dealt[refuge] = state.turn
    for hero in party:
        if refuge != place:
            hero.step, hero.aim, hero.due = "flee", refuge, False
        game.enact(Context(hero, other=foe), defeat.do)
