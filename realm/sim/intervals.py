"""Rates and differences with their 95% confidence intervals."""

from collections.abc import Iterable
from math import fsum, sqrt
from statistics import fmean, stdev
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


def paired_mean(pairs: Iterable[tuple[int, int]]) -> Figures:
    """By how much the first of each pair is higher on average, with Student's interval."""
    gaps = [first - second for first, second in pairs]
    if len(gaps) < 3:
        return {"difference": round(fmean(gaps or [0]), 1), "low": None, "high": None}
    mean, reach = fmean(gaps), _student(len(gaps) - 1) * stdev(gaps) / sqrt(len(gaps))
    figures = {"difference": mean, "low": mean - reach, "high": mean + reach}
    return {name: round(value, 1) for name, value in figures.items()}


def _student(freedom: int) -> float:
    """Student's t in place of Z, by Fisher's series: within 1% from 2 degrees of freedom."""
    terms = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)
    return fsum(term / freedom**power for power, term in enumerate(terms))


def _span(name: str, value: float, middle: float, reach: float, least: float) -> Figures:
    low, high = max(least, middle - reach), min(1.0, middle + reach)
    return {name: round(value, 4), "low": round(low, 4), "high": round(high, 4)}
