"""The time and memory in which one input must be read or refused."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from soak.trials import Broken, expect


class Limits(NamedTuple):
    """CPU-seconds, and megabytes by which the process's peak of memory may rise."""

    seconds: float = 10
    megabytes: int = 500


class _Overtime(BaseException):
    """No `except Exception` in the parser can swallow it."""


@contextmanager
def within(limits: Limits) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise _Overtime

    peak, handler = _peak_megabytes(), signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, limits.seconds)
    try:
        yield
    except _Overtime:
        raise Broken(f"it took more than {limits.seconds} CPU-seconds") from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
    grown = _peak_megabytes() - peak
    expect(grown <= limits.megabytes, f"it took {grown} MB more than any input before it")


def _peak_megabytes() -> int:
    import resource

    # macOS counts bytes, and Linux kilobytes.
    unit = 20 if sys.platform == "darwin" else 10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> unit
