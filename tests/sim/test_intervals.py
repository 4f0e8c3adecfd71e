"""Confidence intervals."""

from math import comb

import pytest

from realm.sim.intervals import paired, paired_mean, rate


def of(won, games):
    return rate([True] * won + [False] * (games - won))


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (0, 0, 0, 1)],
)
def test_a_rate_has_wilsons_interval(won, games, low, high):
    assert (of(won, games)["low"], of(won, games)["high"]) == (low, high)


@pytest.mark.parametrize("truth", [0.05, 0.3, 0.5, 0.9])
def test_about_19_intervals_in_20_hold_the_true_rate(truth):
    held = sum(
        comb(80, won) * truth**won * (1 - truth) ** (80 - won)
        for won in range(81)
        if of(won, 80)["low"] <= truth <= of(won, 80)["high"]
    )
    assert 0.93 < held < 0.975


def test_pairs_tell_apart_what_two_rates_cannot():
    change = paired([(True, True)] * 45 + [(False, False)] * 45 + [(True, False)] * 10)
    assert (change["difference"], change["gained"], change["lost"]) == (0.1, 10, 0)
    assert 0 < change["low"] < 0.1 < change["high"]
    assert of(55, 100)["low"] < of(45, 100)["high"]


def test_a_mean_difference_has_students_interval():
    # The differences have a mean of 30 and a standard error of 7.07, and t is 2.776.
    pairs = [(100 + gap, 100) for gap in (10, 20, 30, 40, 50)]
    assert paired_mean(pairs) == {"difference": 30, "low": 10.4, "high": 49.6}
    assert paired_mean(pairs[:2]) == {"difference": 15, "low": None, "high": None}
