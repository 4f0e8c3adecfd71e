"""The games by name, each imported only when it is played."""

from realm.core.game import AnyGame
from realm.tavern import TAVERN_GAMES, tavern_game

__all__ = ["GAMES", "TAVERN_GAMES", "game_class"]

GAMES = ("adventure", "fight", *TAVERN_GAMES)


def game_class(name: str) -> type[AnyGame]:
    if name == "adventure":
        from realm.adventure.game import Adventure

        return Adventure
    if name == "fight":
        from realm.adventure.skirmish import Skirmish

        return Skirmish
    return tavern_game(name)
