"""Computer players. Each game's module has a `BOTS` table; `random` plays them all."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from realm.bots.seat import Bot, Seat
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.core.rng import Rng


def bot_names(game: str) -> tuple[str, ...]:
    return ("random", *_bots(game))


def choose(
    game: AnyGame, bot: str, rng: Rng, curiosity: Mapping[tuple[str, str], float] | None = None
) -> Move:
    """The named bot's move for whichever seat is to play."""
    inner = game.inner()
    if inner is not None:
        known = bot == "random" or bot in _bots(inner.name)
        return choose(inner, bot if known else "expert", rng)
    legal = game.legal()
    if len(legal) == 1:
        return legal[0]
    if bot == "random":
        return rng.choice(legal)
    return _bots(game.name)[bot](Seat(game, curiosity), rng)


@cache
def _bots(game: str) -> dict[str, Bot[Any]]:
    table: dict[str, Bot[Any]] = import_module(f"realm.bots.{game}").BOTS
    return table
