"""Computer players for Save Atlantis.

Neither searches. Luck so outweighs any one choice that the playouts which fit in a turn mislead
more often than they help.
"""

from realm.bots.atlantis.expert import expert_moves
from realm.bots.atlantis.heuristics import greedy_appeal, ranked
from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.tavern.atlantis.game import Atlantis


def greedy(seat: Seat[Atlantis], rng: Rng) -> Move:
    return ranked(seat.imagine(rng), greedy_appeal)[0]


def expert(seat: Seat[Atlantis], rng: Rng) -> Move:
    return expert_moves(seat.imagine(rng))[0]


BOTS: dict[str, Bot[Atlantis]] = {"greedy": greedy, "expert": expert}
