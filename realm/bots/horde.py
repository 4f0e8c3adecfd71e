"""Monster Horde's opponents.

Greedy takes whichever move leaves it the most monster for the moment. The expert tries its likely
moves in a few guesses at the hidden decks, and plays each on through the enemy's reply.
"""

from collections.abc import Iterable
from itertools import groupby

from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.horde import ATTACKS
from realm.tavern.horde.cards import COLUMN, cards_of
from realm.tavern.horde.game import Horde
from realm.tavern.horde.verbs import END

# Worth is counted in tenths of a hit point.
HP = 10
ATK = 14
STRENGTH = 3
SHIELD = 30
PP = 4
TRAPPED = 10
# Where trades are limited, one is kept for a bargain better than this.
TRADE = 120
WIN = 100_000

# The expert plays on from this many moves, and halves them after each round of guesses.
CANDIDATES = 8
GUESSES = (1, 2, 3)
TURNS_AHEAD = 2
# Moves that one decision may try, whatever a pack's monsters offer.
BUDGET = 4000


@derived
def _worths(content: Content) -> tuple[dict[str, int], dict[str, int]]:
    """Each monster's worth for being alive at all, and with its full HP."""
    cards = [cards_of(content)[key] for key in content.horde_monster]
    alive = {card.id: ATK * card.atk + STRENGTH * len(card.strong_against) for card in cards}
    return alive, {card.id: alive[card.id] + HP * card.hp for card in cards}


def material(game: Horde, seat: int) -> int:
    """The seat's lead in monsters and HP. Drawing changes nothing, as the deck counts too."""
    state, (alive, whole) = game.state, _worths(game.content)
    if state.ending:
        return 0 if state.winner is None else WIN if state.winner == seat else -WIN
    lead = 0
    for owner, side in enumerate(state.sides):
        total = sum(map(whole.__getitem__, side.deck)) - TRADE * side.trades
        for monster in side.slots:
            if monster:
                total += alive[monster.card] + HP * monster.hp + SHIELD * monster.shield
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


def at_a_glance(game: Horde, move: Move) -> int | None:
    """What a lone attack gains, or None for a move that must be tried. Most moves are such."""
    state, cards = game.state, game.cards
    enemy = state.sides[1 - state.active]
    if state.turn >= 2 * cards.settings.turn_limit:
        return None
    if move.verb != "use":
        return 0 if move == END else None
    user = state.sides[state.active].at(COLUMN[move.args[0]])
    card = cards[user.card]
    action, *more = card.by_word[move.args[1]].actions
    if more or action not in ATTACKS:
        return None
    factor = cards.settings.super_attack if action == "super_attack" else 1
    targets = enemy.slots if action == "group_attack" else [enemy.at(COLUMN[move.args[2]])]
    gain = kills = 0
    for target in filter(None, targets):
        damage = cards.damage((card.atk + user.boost) * factor, card, cards[target.card])[0]
        if target.shield:
            gain += SHIELD
        elif damage < target.hp:
            gain += HP * damage
        else:
            gain += HP * target.hp + _worths(game.content)[0][target.card]
            kills += 1
    # A slot that cannot be refilled may end the game.
    return gain if kills <= len(enemy.deck) else None


class Trials:
    """Tries moves on imagined games, and counts them."""

    def __init__(self) -> None:
        self.count = 0

    def gains(self, game: Horde, moves: Iterable[Move]) -> dict[Move, int]:
        """The mover's material once each move is over, if the enemy does not interrupt."""
        before, found = material(game, game.seat()), {}
        for move in moves:
            self.count += 1
            quick = at_a_glance(game, move)
            found[move] = self.gain(game, move) if quick is None else before + quick
        return found

    def gain(self, game: Horde, move: Move, *, answered: bool = False) -> int:
        """The mover's material once this move is over. If `answered`, the enemy may interrupt."""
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
        gains = self.gains(game, game.legal())
        return sorted(gains, key=lambda move: -gains[move])

    def best(self, game: Horde) -> Move:
        gains = self.gains(game, game.legal())
        return max(gains, key=gains.__getitem__)

    def in_order(self, game: Horde) -> Move:
        """The best move of the leftmost column that gains by one: half the work of `best`."""
        legal = game.legal()
        if legal[-1] != END:
            return self.best(game)
        before = material(game, game.seat())
        for _, moves in groupby(legal[:-1], lambda move: move.arg):
            gains = self.gains(game, moves)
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
