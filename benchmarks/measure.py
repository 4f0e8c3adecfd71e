"""What every row shares: findings, and fair timing."""

import gc
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from math import ceil
from statistics import median
from time import process_time
from typing import NamedTuple

INSTALL = "pip install -e '.[bench]'"


class Finding(NamedTuple):
    """A line of the table. `met` is None where there is no target, or nothing to judge it by."""

    what: str
    realm: str
    baseline: str = ""
    ratio: float | None = None
    target: str = ""
    met: bool | None = None


class Unavailable(Exception):
    """This machine cannot measure a row; the message says why."""


def within(what: str, realm: str, baseline: str, ratio: float, most: float) -> Finding:
    return Finding(what, realm, baseline, ratio, f"ratio at most {most:g}", ratio <= most)


def beyond(what: str, realm: str, baseline: str, ratio: float, least: float) -> Finding:
    return Finding(what, realm, baseline, ratio, f"ratio at least {least:g}", ratio >= least)


def lacking(package: str) -> str | None:
    """What to say in place of a peer's figure, if it is not installed."""
    return None if find_spec(package) else f"no {package}: {INSTALL}"


def in_turn(rounds: int, *trials: Callable[[], float], warm: bool = True) -> list[float]:
    """The median of each trial, after a run to `warm` up. They alternate, to share any noise."""
    figures = [[trial() for trial in trials] for _ in range(rounds + warm)]
    return [median(column) for column in zip(*figures[warm:], strict=True)]


def cpu_seconds(work: Callable[[], object]) -> float:
    gc.collect()
    began = process_time()
    work()
    return process_time() - began


def percentile(figures: Sequence[float], percent: int) -> float:
    """The least figure that so many in a hundred do not exceed."""
    return sorted(figures)[ceil(len(figures) * percent / 100) - 1]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    if seconds >= 0.001:
        return f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"
    return f"{seconds * 1e6:.0f} µs"
