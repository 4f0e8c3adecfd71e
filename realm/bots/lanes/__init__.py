"""Computer players for Lanes.

Greedy takes whichever move leaves it furthest ahead on the table. The expert plans its whole turn,
then plays its best plans on, through the enemy's reply and its own, in a few guesses at the cards.
"""

from typing import NamedTuple

from realm.bots.lanes.evaluator import outlook
from realm.bots.lanes.heuristics import best_now, finish_turn, phases, play_turn
from realm.bots.race import race
from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.verbs import END

# How many unfinished turns are carried on by another move, and how many plans meet a reply.
BEAM = 3
PLANS = 8
# A plan that looks this much worse than the best gets no trial.
HOPELESS = 1200
# A turn with many plans takes several decisions, so each has a guess fewer for every `CROWD`.
GUESSES, CROWD = 3, 45
# Plans that one decision may make, whatever a pack's cards offer.
BUDGET = 200


class Plan(NamedTuple):
    """A few moves: the first of them, the game after them, and the game once the turn is over."""

    worth: int
    first: Move
    midway: Lanes
    ended: Lanes


def _plan(game: Lanes, move: Move, first: Move) -> Plan:
    midway = game.clone()
    midway.apply(move)
    ended = midway
    if move != END:
        ended = midway.clone()
        finish_turn(ended)
    return Plan(outlook(ended, game.seat()), first, midway, ended)


def _plans(game: Lanes) -> list[Plan]:
    """Ways to play the rest of the turn, best first; of equals, those that trust to no draw."""
    found = [_plan(game, move, move) for move in game.legal()]
    latest = found
    while latest and len(found) < BUDGET:
        unfinished = {
            plan.worth: plan
            for plan in reversed(latest)
            if plan.first != END and phases(plan.midway)[0]
        }
        beam = [unfinished[worth] for worth in sorted(unfinished, reverse=True)[:BEAM]]
        latest = [
            _plan(plan.midway, move, plan.first) for plan in beam for move in phases(plan.midway)[0]
        ]
        found += latest
    seat = game.seat()
    return sorted(found, key=lambda plan: (-plan.worth, -len(plan.midway.state.sides[seat].deck)))


def greedy(seat: Seat[Lanes], rng: Rng) -> Move:
    return best_now(seat.imagine(rng))


def expert(seat: Seat[Lanes], rng: Rng) -> Move:
    plans = _plans(seat.imagine(rng))
    # Plans of equal worth are nearly always the same moves in another order.
    distinct: dict[int, Plan] = {}
    for plan in plans:
        if plan.worth > plans[0].worth - HOPELESS:
            distinct.setdefault(plan.worth, plan)
    best = list(distinct.values())[:PLANS]
    if best[0].ended.outcome(seat.index) or len({plan.first for plan in best}) == 1:
        return best[0].first

    def trial(guess: int, plan: Plan) -> int:
        game = plan.ended.imagine(seat.index, Rng(guess))
        play_turn(game)
        play_turn(game)
        # A few guesses are noisy, so the first impression keeps a say.
        return plan.worth + 3 * outlook(game, seat.index)

    return race(best, max(1, GUESSES - len(plans) // CROWD), rng.next, trial).first


BOTS: dict[str, Bot[Lanes]] = {"greedy": greedy, "expert": expert}
