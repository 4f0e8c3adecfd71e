"""The search, against a formula in place of the game."""

import random
from math import exp

import pytest

from realm.authoring.tuning.knobs import Change, Knob, edits_of, ladder
from realm.authoring.tuning.samples import Sample
from realm.authoring.tuning.search import BUDGET, FEWEST_FRESH, SURE_VERSIONS, Search
from realm.authoring.tuning.words import rates


def curve(x):
    return 1 / (1 + exp(-max(-30, min(30, x))))


class Formula:
    """`ease` gives the log odds of a win from the numbers. Half of a game's luck is its seed's."""

    def __init__(self, ease, seed=0, sound=lambda **_: True, **numbers):
        self.ease, self.seed, self.sound, self.numbers = ease, seed, sound, numbers
        self.asked = []

    def values(self, changes):
        return self.numbers | {at[0]: new for at, new in edits_of(changes).items()}

    def truth(self, changes):
        return curve(self.ease(**self.values(changes)))

    def allows(self, changes):
        return self.sound(**self.values(changes))

    def knobs(self, changes, samples, easier):
        ends = [(name, old, end) for name, old in self.numbers.items() for end in (1, 4 * old)]
        knobs = [Knob(name, ((name,),), (old,), ladder(old, end)) for name, old, end in ends]
        ease = self.ease(**self.values(changes))
        far = {
            k: self.ease(**self.values([*changes, Change(k, k.steps[-1])]))
            for k in knobs
            if k.steps
        }
        return [knob for knob in far if (far[knob] >= ease if easier else far[knob] <= ease)]

    def play(self, changes, seeds, games):
        assert self.allows(changes)
        self.asked.append((changes, seeds))
        ease, odds = self.ease(**self.values(changes)), self.truth(changes)
        shared, own = (random.Random(f"{self.seed} {seeds} {salt}") for salt in ("", ease))
        lucks = [(shared.random(), own.random(), shared.random()) for _ in range(games)]
        wins = [(a if pick < 0.5 else b) < odds for a, b, pick in lucks]
        return [Sample(won, 70, won + curve(ease / 8), "goals" if won else "death") for won in wins]


def tuned(lab, target=0.45):
    finding = Search(lab, target).run()
    return finding, {change.knob.name: change.step for change in finding.changes}


def smooth(boss, rat, idle):
    return 3 - (boss - 20) / 3 - (rat - 10) / 12


@pytest.mark.parametrize("target", [0.2, 0.45, 0.8])
def test_the_true_rate_lands_in_the_band_with_the_smallest_change(target):
    for seed in range(6):
        lab = Formula(smooth, seed, rat=10, idle=5, boss=20)
        finding, steps = tuned(lab, target)
        assert finding.verdict == "tuned"
        assert abs(lab.truth(finding.changes) - target) < 0.07
        assert "idle" not in steps


def test_one_change_is_preferred_and_the_smaller_of_two_that_would_do():
    lab = Formula(lambda weak, strong: 3 - (weak - 40) / 30 - (strong - 40) / 6, weak=40, strong=40)
    assert list(tuned(lab)[1]) == ["strong"]


def test_a_game_that_is_never_won_is_eased():
    lab = Formula(lambda boss: (30 - boss) / 6, boss=200)
    finding, steps = tuned(lab)
    assert finding.verdict == "tuned"
    assert 29 <= 200 + steps["boss"] <= 33


def test_a_coarse_knob_is_joined_by_a_fine_one():
    lab = Formula(lambda hit, gold: 5 - 4 * (hit - 2) + (gold - 20) / 10, hit=2, gold=20)
    finding, steps = tuned(lab)
    assert steps["hit"] == 1
    assert steps["gold"] < 0
    assert abs(lab.truth(finding.changes) - 0.45) < 0.07


def test_many_coarse_knobs_do_not_crowd_out_the_fine_one():
    coarse = {f"c{at}": 4 for at in range(6)}
    lab = Formula(
        lambda fine, **n: 0.9 - 2.4 * (sum(n.values()) - 24) - (fine - 9) / 15, **coarse, fine=9
    )
    assert list(tuned(lab)[1]) == ["fine"]


@pytest.mark.parametrize("seed", range(4))
def test_a_knob_that_levels_off_is_turned_no_further(seed):
    lab = Formula(lambda flood: 9 if flood < 8 else -0.15, seed, flood=6)
    assert tuned(lab)[1] == {"flood": 2}


def test_two_knobs_that_each_fall_short_are_used_together():
    lab = Formula(lambda a, b: -9 + (a - 10) / 5 + (b - 10) / 5, a=10, b=10)
    finding, steps = tuned(lab)
    assert (finding.verdict, sorted(steps)) == ("tuned", ["a", "b"])


@pytest.mark.parametrize("seed", range(8))
def test_a_rate_near_the_top_is_reached_with_no_needless_change(seed):
    lab = Formula(lambda ram, luck: min(4, luck / 5) + 0.1 * (ram < 2), seed, ram=2, luck=10)
    assert "ram" not in tuned(lab, 0.98)[1]


def test_a_pack_that_is_there_already_is_left_alone():
    finding, steps = tuned(Formula(lambda boss: -0.2 - (boss - 20) / 3, boss=20))
    assert (finding.verdict, steps) == ("already", {})


def test_a_target_out_of_reach_gives_the_nearest():
    lab = Formula(lambda a, idle: min(-1.4, -6 + (a - 10) / 4), a=10, idle=3)
    finding, steps = tuned(lab)
    assert (finding.verdict, list(steps)) == ("unreachable", ["a"])
    assert 0.1 < sum(sample.won for sample in finding.after) / len(finding.after) < 0.3


def test_a_near_miss_is_kept_but_not_called_tuned():
    class Even(Formula):
        def play(self, changes, seeds, games):
            odds = self.truth(changes)
            return [Sample(odds > (0.25, 0.75)[n % 2], 70) for n in range(games)]

    finding, steps = tuned(Even(lambda hit: 12 - 4 * hit, hit=2))
    assert (finding.verdict, steps) == ("near", {"hit": 1})


def test_the_result_is_measured_on_seeds_that_nothing_else_played():
    lab = Formula(smooth, rat=10, idle=5, boss=20)
    finding, _ = tuned(lab)
    last = lab.asked[-1][1]
    assert {changes for changes, seeds in lab.asked if seeds == last} == {finding.changes}
    assert len(finding.after) >= FEWEST_FRESH


def test_a_result_that_fresh_seeds_refute_is_not_called_tuned():
    class Flattering(Formula):
        def play(self, changes, seeds, games):
            self.ease = lambda boss: 3 - (boss - 40) / 8 + (1.5 if seeds else 0)
            return super().play(changes, seeds, games)

    lab = Flattering(None, boss=40)
    assert tuned(lab)[0].verdict in ("unreachable", "spent")
    assert any(seeds for _, seeds in lab.asked)


def test_an_unsound_version_is_never_played():
    lab = Formula(smooth, sound=lambda boss, **_: boss < 26, rat=10, idle=5, boss=20)
    finding, steps = tuned(lab)
    assert finding.verdict == "tuned"
    assert "rat" in steps


def test_a_bot_that_finishes_no_game_is_not_played_for_long():
    class Wandering(Formula):
        def play(self, changes, seeds, games):
            return [Sample(False, 5000, cause="unfinished")] * games

    finding, _ = tuned(Wandering(smooth, rat=10, idle=5, boss=20))
    assert (finding.verdict, finding.games) == ("endless", 12)


def test_the_budget_ends_a_hopeless_search():
    numbers = {f"n{at}": 2 for at in range(40)}
    finding, _ = tuned(Formula(lambda **n: 2 if sum(n.values()) < 82 else -2, **numbers))
    assert finding.verdict == "spent"
    assert BUDGET <= finding.games < 1.2 * BUDGET
    assert finding.jump.short > 0.7 > 0.3 > finding.jump.past


def test_a_game_with_no_luck_in_it_is_given_up_early_with_the_reason():
    numbers = {f"n{at}": 2 for at in range(40)}
    finding, steps = tuned(Formula(lambda **n: 30 if sum(n.values()) < 82 else -30, **numbers))
    assert (finding.verdict, finding.versions, steps) == ("unreachable", SURE_VERSIONS, {})
    assert finding.games < BUDGET / 3
    told = " ".join(rates(finding))
    assert "luck decides nothing" in told
    assert "n0 from 2 to 4, the last step alone takes it from 100% to 0%" in told


def test_the_edge_of_a_level_stretch_is_found_with_few_games():
    lab = Formula(lambda goose: 9 if goose < 43 else -0.6, goose=14)
    search = Search(lab, 0.45)
    finding = search.run()
    assert [change.step for change in finding.changes] == [43 - 14]
    assert sum(len(games) > 48 for games in search.searched.values()) <= 2


def test_a_change_that_does_nothing_is_not_built_upon():
    lab = Formula(lambda hit, gold: 9 if hit < 3 or gold > 15 else -1.2, hit=2, gold=10)
    tuned(lab)
    played = {version for version, _ in lab.asked}
    assert all(len(version) < 3 for version in played)
    assert sum(len(version) == 2 for version in played) < 8


def test_a_ladder_has_every_small_number_and_reaches_its_end():
    assert ladder(3, 0) == (-1, -2, -3)
    assert ladder(4, 4) == ()
    assert len(ladder(1000, 5000)) < 85
    assert ladder(1000, 5000)[-1] == 4000
