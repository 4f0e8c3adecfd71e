"""A trial is one seeded test. This runs them, each apart from the player's files."""

import os
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

Counts = Counter[str]
Trial = Callable[[int, Counts], None]


class Broken(Exception):
    """A promise that Realm did not keep."""


def expect(kept: object, promise: str) -> None:
    if not kept:
        raise Broken(promise)


class Series(NamedTuple):
    """Trials of one kind. A full run has `size` of them, and a worker takes `batch` at a time."""

    name: str
    trial: Trial
    size: int
    batch: int
    # Holds what the trials of a batch share, such as a browser.
    setting: Callable[[], AbstractContextManager[object]] = nullcontext


class Failure(NamedTuple):
    series: str
    seed: int
    cause: str

    def __str__(self) -> str:
        replay = f"python -m soak {self.series} --seed {self.seed} --scale 0"
        return f"FAILED {self.cause}\n  {replay}"


@contextmanager
def apart() -> Iterator[None]:
    """With an empty saves folder, and with a bug raised where a player would get an apology."""
    with (
        TemporaryDirectory(prefix="realm-soak-") as folder,
        patch.dict(os.environ, REALM_SAVES=folder, REALM_DEBUG="1"),
    ):
        yield


def scratch() -> Path:
    """The trial's saves folder, which is removed after it."""
    return Path(os.environ["REALM_SAVES"])


def attempt(series: Series, seed: int, counts: Counts) -> Failure | None:
    try:
        with apart():
            series.trial(seed, counts)
    except Exception as error:
        return Failure(series.name, seed, _cause(error))
    return None


def _cause(error: Exception) -> str:
    said = " ".join([str(error)[:600], *getattr(error, "__notes__", ())])
    if not isinstance(error, Broken):
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        where = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[::-1])
        said = f"{type(error).__name__} at {where}: {said}"
    # It may quote a fuzzed input.
    return ascii(said)[1:-1]
