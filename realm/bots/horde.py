"""Monster Horde's opponents.

Greedy takes whichever move leaves it the most monster for the moment. The expert tries its likely
moves in a few guesses at the hidden decks, and plays each on through the enemy's reply.
"""

from itertools import groupby

from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.tavern.horde.cards import Card
from realm.tavern.horde.game import Horde
from realm.tavern.horde.verbs import END

# Worth is counted in tenths of a hit point.
HP = 10
ATK = 14
STRENGTH = 3
SHIELD = 30
PP = 4
TRAPPED = 10
WIN = 100_000

# The expert plays on from this many moves, and halves them after each round of guesses.
CANDIDATES = 8
GUESSES = (1, 2, 3)
TURNS_AHEAD = 2
# Moves that one decision may try, whatever a pack's monsters offer.
BUDGET = 4000


def _alive(card: Card) -> int:
    return ATK * card.atk + STRENGTH * len(card.strong_against)


def material(game: Horde, seat: int) -> int:
    """The seat's lead in monsters and HP. Drawing changes nothing, as the deck counts too."""
    state, cards = game.state, game.cards
    if state.ending:
        return 0 if state.winner is None else WIN if state.winner == seat else -WIN
    lead = 0
    for owner, side in enumerate(state.sides):
        total = 0
        for key in side.deck:
            card = cards[key]
            total += _alive(card) + HP * card.hp
        for monster in side.slots:
            if monster:
                total += _alive(cards[monster.card]) + HP * monster.hp + SHIELD * monster.shield
        lead += total if owner == seat else -total
    return lead


def _position(game: Horde, seat: int) -> int:
    """Material, less the PP that is spent and the turns that traps will cost."""
    lead = material(game, seat)
    for owner, side in enumerate(game.state.sides):
        for monster in filter(None, side.slots):
            card = game.cards[monster.card]
            loss = PP * (card.pp - monster.pp)
            if monster.trapped_until >= game.state.turn:
                loss += TRAPPED * card.atk
            lead += -loss if owner == seat else loss
    return lead


class Trials:
    """Tries moves on imagined games, and counts them."""

    def __init__(self) -> None:
        self.count = 0

    def gain(self, game: Horde, move: Move, *, answered: bool = False) -> int:
        """The mover's material once this move is over. If `answered`, the enemy may interrupt."""
        self.count += 1
        seat = game.seat()
        after = game.clone()
        after.apply(move)
        while after.state.move:
            if after.seat() == seat and after.choosing():
                if game.choosing():
                    # Choices further on are made one at a time, or long moves would multiply.
                    break
                after.apply(self.best(after))
            elif after.state.attack:
                answers = answered and after.seat() != seat
                after.apply(self.best(after) if answers else after.legal()[-1])
            else:
                break
        return material(after, seat)

    def ranked(self, game: Horde) -> list[Move]:
        return sorted(game.legal(), key=lambda move: -self.gain(game, move))

    def best(self, game: Horde) -> Move:
        return max(game.legal(), key=lambda move: self.gain(game, move))

    def in_order(self, game: Horde) -> Move:
        """The best move of the leftmost column that gains by one: half the work of `best`."""
        legal = game.legal()
        if legal[-1] != END:
            return self.best(game)
        before = material(game, game.seat())
        for _, moves in groupby(legal[:-1], lambda move: move.arg):
            gains = {move: self.gain(game, move) for move in moves}
            if gains[best := max(gains, key=gains.__getitem__)] > before:
                return best
        return END

    def played_on(self, game: Horde, move: Move) -> int:
        """The mover's position some turns after this move, with both sides playing greedily."""
        seat, horizon = game.seat(), game.state.turn + TURNS_AHEAD
        after = game.clone()
        after.apply(move)
        while after.state.turn < horizon and not after.state.ending and self.count < 2 * BUDGET:
            after.apply(self.in_order(after))
        return _position(after, seat)


def greedy(seat: Seat[Horde], rng: Rng) -> Move:
    return Trials().best(seat.imagine(rng))


def expert(seat: Seat[Horde], rng: Rng) -> Move:
    trials = Trials()
    moves = trials.ranked(seat.imagine(rng))[:CANDIDATES]
    totals = dict.fromkeys(moves, 0)
    for guesses in GUESSES:
        for _ in range(guesses):
            if trials.count > BUDGET:
                break
            game = seat.imagine(rng)
            for move in moves:
                totals[move] += trials.played_on(game, move)
        moves.sort(key=lambda move: -totals[move])
        del moves[max(2, len(moves) // 2) :]
    return moves[0]


BOTS: dict[str, Bot[Horde]] = {"greedy": greedy, "expert": expert}
