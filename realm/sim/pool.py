"""Worker processes that leave Ctrl-C to their parent, and never outlive it."""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
# New objects between two searches for garbage. Games make little, and bots remember much.
_LITTER = 100_000

# Read before each move. In a worker it is the pool's shared flag; elsewhere nothing sets it.
halt = ctypes.c_bool(False)


class Halted(Exception):
    """The pool is closing, so nobody wants the rest of this game."""


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def seldom_collecting() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(before[0] and max(before[0], _LITTER))
    try:
        yield
    finally:
        gc.set_threshold(*before)


class Pool(ProcessPoolExecutor):
    """Leaving its `with` block stops every game in play within a move."""

    def __init__(self, jobs: int, start_method: str | None = None) -> None:
        context = multiprocessing.get_context(start_method)
        self._halt = context.RawValue(ctypes.c_bool, False)
        # Windows can wait on no more processes than this.
        jobs = min(jobs, 61) if sys.platform == "win32" else jobs
        super().__init__(jobs, context, _enlist, (self._halt,))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> "Future[T]":
        # Workers are started here, and inherit the mask until they can ignore the signal.
        with _interrupts_held():
            return super().submit(fn, *args, **kwargs)

    def __exit__(self, *error: object) -> None:
        with _interrupts_held():
            self._halt.value = True
            self.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if sys.platform == "win32":
        # There is no mask, but this setting is inherited as a mask is.
        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        try:
            yield
        finally:
            ignore_ctrl_c(False)
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _enlist(flag: ctypes.c_bool) -> None:
    global halt
    halt = flag
    gc.set_threshold(_LITTER)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
