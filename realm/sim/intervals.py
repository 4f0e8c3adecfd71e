"""Rates with their 95% confidence intervals."""

from collections.abc import Iterable
from math import sqrt
from typing import Any

Z = 1.959964

Figures = dict[str, Any]


def rate(wins: Iterable[bool]) -> Figures:
    """Wilson's score interval, which stays sound near 0 and 1."""
    wins = list(wins)
    games, won = len(wins), sum(wins)
    if not games:
        return {"games": 0, "won": 0, "rate": None, "low": 0.0, "high": 1.0}
    middle = (won + Z * Z / 2) / (games + Z * Z)
    reach = Z * sqrt(won * (games - won) / games + Z * Z / 4) / (games + Z * Z)
    return {"games": games, "won": won, **_span("rate", won / games, middle, reach, 0.0)}


def paired(pairs: Iterable[tuple[bool, bool]]) -> Figures:
    """How much more often the first of each pair won, with Bonett and Price's interval.

    Only the pairs that differ add to the doubt, so like versions are told apart in fewer games.
    """
    pairs = list(pairs)
    games, gained, lost = len(pairs), pairs.count((True, False)), pairs.count((False, True))
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    reach = Z * sqrt((up + down - (up - down) * (up - down)) / (games + 2))
    span = _span("difference", (gained - lost) / max(games, 1), up - down, reach, -1.0)
    return {"games": games, "gained": gained, "lost": lost, **span}


def _span(name: str, value: float, middle: float, reach: float, least: float) -> Figures:
    low, high = max(least, middle - reach), min(1.0, middle + reach)
    return {name: round(value, 4), "low": round(low, 4), "high": round(high, 4)}
