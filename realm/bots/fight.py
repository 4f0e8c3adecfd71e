"""Bots for a lone fight."""

from realm.adventure.fights.skirmish import FLEE, Skirmish
from realm.bots.seat import Seat
from realm.combat.forecast import forecast
from realm.combat.tactics import quick_move
from realm.core.moves import Move
from realm.core.rng import Rng


def greedy(seat: Seat[Skirmish], rng: Rng) -> Move:
    return quick_move(seat.imagine(rng).state.fight)


def expert(seat: Seat[Skirmish], rng: Rng) -> Move:
    outlook = forecast(seat.imagine(rng).state.fight, patience=0)
    if outlook.lost > outlook.won and FLEE in seat.legal:
        return FLEE
    return outlook.move or seat.legal[0]


BOTS = {"greedy": greedy, "expert": expert}
