"""Work that a later move would wait for, done while the player reads. None changes a game."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from realm.terminal import garbage

Chore = Callable[[], object]

# By game, the slow imports in the order in which it comes to need them.
_IMPORTS = {
    "adventure": ("realm.world.graph", "realm.combat.long_plans", "rich.console", "rich.table"),
}


def chores_of(game: str) -> list[Chore]:
    """Each costs nothing when there is nothing to do."""
    return [*(partial(import_module, name) for name in _IMPORTS.get(game, ())), garbage.catch_up]
