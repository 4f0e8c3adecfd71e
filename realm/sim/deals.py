"""The exact odds of a deal, by counting sets of cards in place of orders.

A deal keeps the first k cards that fit, and stops at the next. Of the n! orders, k!(n-k-1)! begin
with a given set of k and go on with a given card. So it is enough to know, for each card, how many
sets of the others have each size and total.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import comb, lcm
from operator import add, sub
from typing import NamedTuple

from attrs import frozen

from realm.core.errors import RealmError

# Sums to work out, which take some seconds. The base pack stays far below it at any danger.
MOST_WORK = 60_000_000

# By size, then by total danger: how many sets of cards there are.
Sets = list[list[int]]


class Stack(NamedTuple):
    """The copies of one card."""

    danger: int
    copies: int


@frozen
class DealOdds:
    """The chance of each total and each count of kept cards, and of keeping a copy of each card."""

    total: dict[int, Fraction]
    count: dict[int, Fraction]
    cards: dict[str, Fraction]


def deal_odds(fitting: Mapping[str, Stack], danger: int) -> DealOdds:
    """For a shuffled deck with these cards that fit. Those that do not fit change nothing."""
    deck = sorted(stack.danger for stack in fitting.values() for _ in range(stack.copies))
    if sum(deck) <= danger:
        sure = Fraction(1)
        return DealOdds({sum(deck): sure}, {len(deck): sure}, dict.fromkeys(fitting, sure))
    most = sum(total <= danger for total in accumulate(deck))
    if len(deck) * (most + 1) * (danger + 1) > MOST_WORK:
        raise RealmError(
            f"Exact odds for {len(deck)} cards at danger {danger} would take too long. "
            "Try a lower danger."
        )
    sets = [[int(size == total == 0) for total in range(danger + 1)] for size in range(most + 1)]
    for card in deck:
        for size in range(most, 0, -1):
            sets[size][card:] = map(add, sets[size][card:], sets[size - 1])

    # The chance of one set followed by one card, by the set's size, in parts of `whole`.
    starts = [comb(len(deck), size) * (len(deck) - size) for size in range(most + 1)]
    whole = lcm(*starts)
    shares = [whole // start for start in starts]

    totals, counts = [0] * (danger + 1), [0] * (most + 1)
    for card, copies in Counter(deck).items():
        for size, row in enumerate(_without(sets, card)):
            for total in range(max(0, danger - card + 1), danger + 1):
                ends = row[total] * copies * shares[size]
                totals[total] += ends
                counts[size] += ends

    def met(stack: Stack) -> Fraction:
        """A card is met if its first copy still fits after the cards before it."""
        others, room = sets, max(0, danger - stack.danger + 1)
        for _ in range(stack.copies):
            others = _without(others, stack.danger)
        ways = sum(sum(row[:room]) * share for row, share in zip(others, shares, strict=True))
        return Fraction(ways * stack.copies, whole)

    chances = {stack: met(stack) for stack in set(fitting.values())}
    return DealOdds(
        {total: Fraction(ways, whole) for total, ways in enumerate(totals) if ways},
        {count: Fraction(ways, whole) for count, ways in enumerate(counts) if ways},
        {card: chances[stack] for card, stack in fitting.items()},
    )


def _without(sets: Sets, card: int) -> Sets:
    """The sets that leave out one card of this danger."""
    left = sets[:1]
    for row in sets[1:]:
        left.append([*row[:card], *map(sub, row[card:], left[-1])])
    return left
