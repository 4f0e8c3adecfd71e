"""`python -m soak`, on series of its own that cost nothing."""

import shlex

import pytest
from click.testing import CliRunner

from soak import games, running
from soak.__main__ import main
from soak.trials import Series, expect


@pytest.fixture
def tried(monkeypatch):
    seeds = []

    def trial(seed, counts):
        seeds.append(seed)
        counts["beans"] += 2
        expect(seed != 13, "it is \x1b unlucky")

    monkeypatch.setattr(games, "SERIES", [Series("games.beans", trial, 10, 4)])
    return seeds


def soak(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_it_prints_counts(tried):
    result = soak("games")
    assert (result.exit_code, tried) == (0, list(range(10)))
    assert "games.beans: 10 trials, 0 failed" in result.stdout and "20 beans" in result.stdout


def test_a_failure_exits_1_and_names_the_command_that_replays_it_alone(tried):
    result = soak("games", "--seed", 10, "--scale", 0.5)
    cause, replay = result.stdout.splitlines()[:2]
    assert (result.exit_code, cause, len(tried)) == (1, r"FAILED it is \x1b unlucky", 5)
    again = soak(*shlex.split(replay.strip().removeprefix("python -m soak")))
    assert (again.exit_code, tried[5:]) == (1, [13])


def test_a_log_resumes_a_run_and_keeps_its_counts_and_failures(tried, tmp_path):
    log = tmp_path / "soak.log"
    soak("games", "--seed", 11, "--scale", 0.3, "--log", log)
    result = soak("games", "--scale", 2, "--log", log)
    assert sorted(tried) == list(range(20))
    assert result.exit_code == 1 and "--seed 13" in result.stdout
    assert "20 trials, 1 failed" in result.stdout and "40 beans" in result.stdout


def test_a_file_that_is_no_log_is_refused_and_left_alone(tried, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("dear diary\n")
    result = soak("games", "--log", notes)
    assert (result.exit_code, tried, notes.read_text()) == (2, [], "dear diary\n")
    assert "not a log" in result.stderr


@pytest.mark.parametrize(("part", "offered"), [("gmaes", "kills"), ("games.lane", "games.lanes")])
def test_an_unknown_part_is_refused_with_the_known_ones(part, offered):
    result = soak(part)
    assert result.exit_code == 2 and offered in result.stderr


def test_workers_give_the_counts_of_one_process():
    todo = [running.Batch("games.gambit", range(start, start + 2)) for start in (0, 2)]
    one, two = (sorted(running.run_batches(todo, jobs)) for jobs in (1, 2))
    assert [each.counts for each in one] == [each.counts for each in two]


def test_a_full_run_has_twenty_thousand_games():
    assert sum(series.size for series in games.SERIES) == 20_000
