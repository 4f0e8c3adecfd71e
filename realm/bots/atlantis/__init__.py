"""Computer players for Save Atlantis."""

from functools import partial

from realm.bots.atlantis.habits import cunning, ranked, thrift
from realm.bots.race import race
from realm.bots.seat import Bot, Seat
from realm.core.rng import Rng
from realm.tavern.atlantis.game import Atlantis

_CANDIDATES = 4
# Playouts for one decision with two players. Games with more are longer, and get fewer.
_PLAYOUTS = 200
# A playout's score: so much for a win, and for each point of power left over.
_WIN, _MARGIN = 60, 5
# Playouts are noisy, so they must beat the rule of thumb by this much on average.
_TRUST = 3


def greedy(seat: Seat[Atlantis], rng: Rng) -> str:
    return ranked(seat.imagine(rng), thrift)[0]


def expert(seat: Seat[Atlantis], rng: Rng) -> str:
    """Plays its likeliest moves out to the end of the game."""
    game = seat.imagine(rng)
    # A counter above all is answered at once: a pause would show that there was a card to play.
    if game.state.phase not in ("act", "pay"):
        return ranked(game, cunning)[0]
    moves = _candidates(game)
    rivals = sum(diver.power > 0 for diver in game.state.divers) - 1
    deals = _PLAYOUTS // (2 * len(moves) - 1) // rivals

    def trial(world: Atlantis, move: str) -> int:
        return _played_out(world.clone(), move) + _TRUST * (move == moves[0])

    return race(moves, deals, lambda: seat.imagine(rng), trial)


def _candidates(game: Atlantis) -> list[str]:
    """The moves worth playing out: of several that are alike, only the most appealing."""
    state = game.state
    me = state.divers[state.asked]
    kinds: dict[str, str] = {}
    for move in ranked(game, cunning):
        verb, _, what = move.partition(" ")
        if verb == "move":
            kinds.setdefault(what if state.down[what] in me.seen else verb, move)
        elif verb != "play" or (what[-1] == "D" and me.power < game.rules.power):
            kinds[move] = move
        elif what[-1] == "C" and game.steps(me):
            kinds.setdefault(what[-1], move)
    return list(kinds.values())[:_CANDIDATES]


def _played_out(game: Atlantis, move: str) -> int:
    state = game.state
    me, habit = state.divers[state.asked], partial(cunning, game)
    game.apply(move)
    while me.power and (legal := game.legal()):
        if state.phase == "place":
            # Most of a playout would go on squares that are out of reach.
            beside = game.beside[state.divers[state.asked].square or ""]
            legal = [near for square in beside if (near := "place " + square) in legal] or legal[:1]
        game.apply(max(reversed(legal), key=habit))
    margin = 2 * me.power - sum(diver.power for diver in state.divers)
    return _MARGIN * margin + _WIN * (me.power > 0)


BOTS: dict[str, Bot[Atlantis]] = {"greedy": greedy, "expert": expert}
