"""The level and gear of heroes who have not earned them, for one fight by itself."""

from collections.abc import Sequence

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import stat_limit, train
from realm.adventure.heroes.sheet import own_stat
from realm.adventure.items.gear import too_heavy, wear
from realm.core.errors import Refused
from realm.model.characters import STATS


def outfit(game: BaseAdventure, level: int, items: Sequence[str]) -> None:
    """Raise every hero to the level, and give the first the items, worn where they can be."""
    most = len(game.settings.levels.xp) + 1
    if not 1 <= level <= most:
        raise Refused("no_such_level", level=level, most=most)
    first, *others = game.state.heroes
    # Before the levels, since one item may lend the Strength that another needs.
    for item in items:
        if game.content.item[item].slot:
            wear(game, first, item)
        else:
            first.bag.append(item)
    worn = [item for item in items if item in first.equipped.values()]
    _raise(game, first, level, worn)
    for hero in others:
        _raise(game, hero, level, ())
    for item in worn:
        if refusal := too_heavy(game, first, item):
            raise refusal


def _raise(game: BaseAdventure, hero: Adventurer, level: int, worn: Sequence[str]) -> None:
    """Each even level raises Strength if the gear needs it, or else the best stat that can rise."""
    for even in range(2, level + 1, 2):
        hero.level = even
        stats = [s for s in STATS if own_stat(game, hero, s) < stat_limit(game, hero)]
        if "strength" in stats and any(too_heavy(game, hero, item) for item in worn):
            train(game, hero, "strength", 1)
        elif stats:
            train(game, hero, max(stats, key=lambda s: own_stat(game, hero, s)), 1)
    hero.level = level
