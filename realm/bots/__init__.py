"""Computer players. Each game's module has a `BOTS` table; `random` plays them all."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from realm.bots.seat import Bot, Seat
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.core.rng import Rng

if TYPE_CHECKING:
    from realm.adventure.game import Adventure


def bot_names(game: str) -> tuple[str, ...]:
    return ("random", *bots_of(game))


def choose(
    game: AnyGame,
    bot: str,
    rng: Rng,
    curiosity: Mapping[tuple[str, str], float] | None = None,
    in_earnest: bool = False,
) -> Move:
    """The named bot's move for whichever seat is to play. `in_earnest`: a person is playing."""
    if game.inner() is not None:
        # A card game must not wait for the adventure to be imported.
        from realm.bots.opponents import wager_move

        return wager_move(cast("Adventure", game), bot, rng, in_earnest)
    legal = game.legal()
    if len(legal) == 1:
        return legal[0]
    if bot == "random":
        return rng.choice(legal)
    return bots_of(game.name)[bot](Seat(game, curiosity), rng)


@cache
def bots_of(game: str) -> dict[str, Bot[Any]]:
    table: dict[str, Bot[Any]] = import_module(f"realm.bots.{game}").BOTS
    return table
