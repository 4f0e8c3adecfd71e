"""Keeps Python's search for garbage out of the player's way."""

import atexit
import gc
from functools import cache

# Searches of the younger objects, after which one of them all is due, and overdue.
_DUE, _OVERDUE = 20, 200


@cache
def put_off() -> None:
    """Starting makes many objects and no garbage, which Python would search over and over."""
    gc.set_threshold(200_000)
    # Nor need it be searched on the way out.
    atexit.register(gc.freeze)


@cache
def little_and_often() -> None:
    """From the first move on. A search of all that was loaded would take several moves' time."""
    gc.freeze()
    gc.set_threshold(2_000, 5, _OVERDUE)


def catch_up() -> None:
    """A search of all that has been made since the start takes a tenth of a second."""
    if gc.get_count()[2] >= _DUE:
        gc.collect()
