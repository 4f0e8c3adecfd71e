"""Computer players for Save Atlantis.

Neither searches. Luck so outweighs any one choice that the playouts which fit in a turn mislead
more often than they help.
"""

from realm.bots.atlantis.expert import cunning
from realm.bots.atlantis.heuristics import ranked, thrift
from realm.bots.seat import Bot, Seat
from realm.core.rng import Rng
from realm.tavern.atlantis.game import Atlantis


def greedy(seat: Seat[Atlantis], rng: Rng) -> str:
    return ranked(seat.imagine(rng), thrift)[0]


def expert(seat: Seat[Atlantis], rng: Rng) -> str:
    return ranked(seat.imagine(rng), cunning)[0]


BOTS: dict[str, Bot[Atlantis]] = {"greedy": greedy, "expert": expert}
