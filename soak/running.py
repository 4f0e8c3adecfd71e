"""Shares the seeds among workers, and keeps the counts."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib import import_module
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from soak.trials import Counts, Failure, Series, attempt

PARTS = ("games", "kills", "fuzz", "samples")


class Batch(NamedTuple):
    series: str
    seeds: range


class Result(NamedTuple):
    """Of the seeds from `start` up to `stop`. It is one line of the log."""

    series: str
    start: int
    stop: int
    seconds: float
    counts: dict[str, int]
    failures: list[Failure]


def series_of(name: str) -> list[Series]:
    """Those of a part, such as `games`, or the one named, such as `games.lanes`."""
    part = name.partition(".")[0]
    every: Sequence[Series] = import_module(f"soak.{part}").SERIES if part in PARTS else ()
    return [each for each in every if name in (part, each.name)]


def seeds_of(series: Series, first: int, scale: float) -> range:
    return range(first, first + max(1, round(series.size * scale)))


def batches(series: Series, seeds: range, done: Iterable[Result]) -> Iterator[Batch]:
    """The seeds that are not done, in runs."""
    had = {s for each in done if each.series == series.name for s in range(each.start, each.stop)}
    for (skip, _), run in groupby(seeds, lambda seed: (seed in had, seed // series.batch)):
        if not skip:
            found = list(run)
            yield Batch(series.name, range(found[0], found[-1] + 1))


def run_batch(batch: Batch) -> Result:
    [series], began = series_of(batch.series), _cpu_seconds()
    counts: Counts = Counter()
    with series.setting():
        failures = [failure for seed in batch.seeds if (failure := attempt(series, seed, counts))]
    seconds = round(_cpu_seconds() - began, 2)
    return Result(series.name, batch.seeds.start, batch.seeds.stop, seconds, counts, failures)


def run_batches(todo: Sequence[Batch], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(run_batch, todo)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for future in as_completed([pool.submit(run_batch, batch) for batch in todo]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def read_log(log: Path) -> list[Result]:
    lines = log.read_text("utf-8").splitlines() if log.exists() else []
    results = (Result(**json.loads(line)) for line in lines)
    return [each._replace(failures=[Failure(*f) for f in each.failures]) for each in results]


def append(log: Path, result: Result) -> None:
    with log.open("a", encoding="utf-8") as file:
        file.write(json.dumps(result._asdict()) + "\n")


def summary(name: str, results: Sequence[Result]) -> str:
    counts = sum((Counter(each.counts) for each in results), Counter[str]())
    trials = sum(each.stop - each.start for each in results)
    failed = sum(len(each.failures) for each in results)
    seconds = sum(each.seconds for each in results)
    head = f"{name}: {trials:,} trials, {failed:,} failed, {seconds:,.0f} CPU-seconds"
    return "\n".join([head, *(f"  {n:>11,} {what}" for what, n in sorted(counts.items()))])


def _cpu_seconds() -> float:
    """With those of the children that have ended."""
    return sum(os.times()[:4])
