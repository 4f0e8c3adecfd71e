"""The move to suggest to a player."""

from realm.bots import choose
from realm.core.game import AnyGame
from realm.core.games import RECORDS
from realm.core.moves import Move
from realm.core.rng import Rng


def advice(game: AnyGame, rng: Rng) -> Move:
    game = game.inner() or game
    if RECORDS[game.name].tavern:
        return choose(game, "expert", rng)
    # A card game must not wait for the adventure to be imported.
    from realm.bots.fight_advice import fighting_advice

    return fighting_advice(game, rng)
