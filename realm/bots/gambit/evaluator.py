"""The penalty still to come after a cast, as a weighted sum of what the player can see.

The decks are read only as unordered heaps, which anyone who counts cards knows.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul

from realm.bots.gambit.weights import WEIGHTS
from realm.core.moves import Move
from realm.tavern.cards import FACES, JOKER, PACK, REDS, SUITS, VALUE
from realm.tavern.gambit.game import CASTS, Gambit
from realm.tavern.gambit.lines import CARDS_IN, LINES, SIDE, SPELLS, cost, left_over

# Prices are in half points. Clearing a figure is worth four points, since it blocks two lines.
_CREDIT = 8
# A reply that is dearer than the cheapest by more than this is not worth weighing.
_WORTH_WEIGHING = 11
_LINES = list(CARDS_IN.values())
_FIGURE = {card: card[-1] for card in PACK if card in FACES}
_TINT = {None: 0, JOKER: 0} | {card: 1 if card in REDS else -1 for card in PACK}
# Places for red cards, less those for black.
_LEAN = {spell: _TINT[spell] * (2 * VALUE[spell] - SIDE) for spell in SPELLS}

Cards = tuple[str | None, ...]


def nets(game: Gambit) -> dict[Move, int]:
    """What each cast costs, less credit for the figures that it clears."""
    state = game.state
    last = game.casts_left() == 1
    lines = [line(state.grid) for line in _LINES]
    return {
        move: _net(spell, cards, last)
        for spell in state.hand
        for move, cards in zip(CASTS[spell], lines, strict=True)
    }


def forecasts(game: Gambit, moves: Sequence[Move] | None = None) -> dict[Move, int]:
    """Hundredths of a point that each move, or each promising one, adds by the game's end."""
    if moves is None:
        prices = nets(game)
        bar = min(prices.values()) + _WORTH_WEIGHING
        moves = [move for move, price in prices.items() if price <= bar]
    after = game.casts_left() - 1
    if not after:
        return {move: 100 * game.price(move) for move in moves}
    weights = WEIGHTS[after - 1]
    return {
        move: 100 * game.price(move) + sum(map(mul, weights, seen)) // 10
        for move, seen in zip(moves, features(game, moves), strict=True)
    }


def features(game: Gambit, moves: Sequence[Move]) -> Iterator[list[int]]:
    """For each move, the position before its refill, in the order of the weights."""
    state = game.state
    decks: dict[str, _Decks] = {}
    for move in moves:
        spell, line = move.args
        if spell not in decks:
            decks[spell] = _Decks(game, spell)
        grid = state.grid[:]
        for square in LINES[line]:
            grid[square] = None
        yield decks[spell].beside(grid)


class _Decks:
    """What is left off the grid once a spell is cast."""

    def __init__(self, game: Gambit, cast: str) -> None:
        state = game.state
        held = [spell for spell in state.hand if spell != cast]
        spells = held + state.spells
        self.casts = len(spells)
        self.known = held + state.spells[-1:]
        suits = [spell[-1] for spell in spells]
        self.spells = {suit: suits.count(suit) for suit in SUITS}
        self.threes = sum(VALUE[spell] == SIDE for spell in spells)
        self.lean = sum(map(_LEAN.__getitem__, spells))
        self.figures = [_FIGURE[card] for card in state.world if card in _FIGURE]
        self.buried = [0] * (SIDE + 1)
        for suit in self.figures:
            self.buried[self.spells[suit]] += 1
        self.tint = sum(map(_TINT.__getitem__, state.world))
        self.jokers = state.world.count(JOKER)

    def beside(self, grid: list[str | None]) -> list[int]:
        casts, spells = self.casts, self.spells
        shown = [_FIGURE[card] for card in grid if card in _FIGURE]
        supply = [spells[suit] for suit in shown]
        figures = shown + self.figures
        shown_tint = sum(map(_TINT.__getitem__, grid))
        # A figure that no spell can place wants no place of its colour.
        tint = shown_tint + self.tint - sum(_TINT["K" + s] for s in figures if not spells[s])
        mismatch = self.lean * (casts + 2) - tint * casts
        lines = [line(grid) for line in _LINES]
        suits = [_figures(cards) for cards in lines]
        prices = sorted(
            sorted([_net(spell, cards, casts == 1) for cards in lines]) for spell in self.known
        )
        return [
            1,
            self.jokers + grid.count(JOKER),
            supply.count(0),
            supply.count(1),
            supply.count(2) + supply.count(3),
            *self.buried,
            len(figures) ** 2,
            sum(max(figures.count(suit) - spells[suit], 0) for suit in SUITS),
            sum(not all(map(spells.__getitem__, line)) for line in suits),
            sum(len(line) > 1 for line in suits),
            self.threes,
            mismatch * mismatch // (casts + 2) ** 2,
            self.lean * shown_tint,
            prices[0][0],
            prices[-1][0],
            prices[0][1] + prices[-1][1],
        ]


@lru_cache(maxsize=1 << 12)
def _figures(cards: Cards) -> frozenset[str]:
    return frozenset(_FIGURE[card] for card in cards if card in _FIGURE)


@lru_cache(maxsize=1 << 14)
def _net(spell: str, cards: Cards, last: bool) -> int:
    """The price of a line, taking a gap to hold a middling card of either colour."""
    known = [card for card in cards if card]
    credit = 0 if last else _CREDIT * sum(card in FACES for card in known)
    if len(known) == SIDE:
        return 2 * cost(left_over(spell, known)) - credit
    if not known:
        # Wholly unknown: no better than a poor line.
        return 20
    return 1 + sum(cost(left_over(spell, [*known, guess])) for guess in ("7H", "7S")) - credit
