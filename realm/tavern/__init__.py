"""The four tavern games, each imported only when it is played."""

from functools import cache
from importlib import import_module

from realm.core.game import AnyGame

TAVERN_GAMES = ("gambit", "lanes", "atlantis", "horde")


@cache
def tavern_game(name: str) -> type[AnyGame]:
    found: type[AnyGame] = getattr(import_module(f"realm.tavern.{name}.game"), name.title())
    return found
