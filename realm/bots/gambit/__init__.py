"""Computer players for Goblin Gambit."""

from collections.abc import Iterator
from math import isqrt

from realm.bots.gambit.evaluator import forecasts, nets
from realm.bots.race import race
from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import SIDE

_CANDIDATES = 5
_DEALS = 33
# With so few spells left, a trial is played to the end.
_ENDGAME = 3
# Hundredths of a point by which a forecast may trail the best and still be tried.
_SLACK = 400


def greedy(seat: Seat[Gambit], rng: Rng) -> Move:
    """The cheapest line now, with some credit for each figure that it clears."""
    prices = nets(seat.imagine(rng))
    return min(prices, key=prices.__getitem__)


def expert(seat: Seat[Gambit], rng: Rng) -> Move:
    """Tries the likeliest casts on many refills, and takes the best chance of winning."""
    game = seat.imagine(rng)
    expected = forecasts(game, [move for move in seat.legal if game.price(move) <= game.room()])
    if not expected or game.casts_left() == 1:
        return min(seat.legal, key=game.price)
    ranked = sorted(expected, key=expected.__getitem__)[:_CANDIDATES]
    close = [move for move in ranked if expected[move] <= expected[ranked[0]] + _SLACK]
    return race(close, _DEALS, _deals(seat, rng).__next__, _trial)


def _deals(seat: Seat[Gambit], rng: Rng) -> Iterator[Gambit]:
    """Redeals, each cut until every unseen card has been in a refill: luck then evens out."""
    while True:
        game = seat.imagine(rng)
        world, spells = game.state.world, game.state.spells
        for _ in range(len(world) // SIDE):
            yield game
            world[:] = world[SIDE:] + world[:SIDE]
            spells[:-1] = spells[1:-1] + spells[:-1][:1]


def _trial(world: Gambit, move: Move) -> int:
    game = world.clone()
    to_the_end = game.casts_left() <= _ENDGAME
    while True:
        game.apply(move)
        room = 100 * game.room()
        if room < 0:
            return _chance(room, 0)
        expected = forecasts(game)
        move = min(expected, key=expected.__getitem__)
        after = game.casts_left() - 1
        if not after or not to_the_end:
            return _chance(room - expected[move], after)


def _chance(spare: int, casts: int) -> int:
    """Roughly the chance of a win in millionths, given hundredths of a point to spare."""
    if not casts:
        return 1_000_000 * (spare >= 0) + spare
    spare += 50
    return 500_000 + 500_000 * spare // isqrt(spare * spare + 90_000 * casts)


BOTS: dict[str, Bot[Gambit]] = {"greedy": greedy, "expert": expert}
