"""Random games. The mix leans to the short games, and every series has a like share of the time."""

from collections.abc import Callable
from functools import partial

from realm.session.session import Session
from soak.games import setups
from soak.games.play import Habits, Player
from soak.trials import Counts, Series


def _series(name: str, size: int, start: Callable[[int, Counts], Session], usual: Habits) -> Series:
    def trial(seed: int, counts: Counts) -> None:
        habits = usual._replace(greedy=usual.greedy * (seed % 4 == 1))
        Player(start(seed, counts), seed, habits, counts).play()

    return Series(f"games.{name}", trial, size, size // 20)


def _tavern(name: str, size: int, pages: int, loads: int) -> Series:
    return _series(name, size, partial(setups.tavern, name), Habits(2000, pages, loads))


SERIES = (
    _series("base", 120, setups.on_base, Habits(500, pages=60, loads=2, greedy=800)),
    _series("scenes", 400, setups.at_a_scene, Habits(15, pages=200, loads=5)),
    _series("small", 180, setups.on_a_small_pack, Habits(300, pages=60, loads=4, greedy=800)),
    _series("generated", 800, setups.on_a_generated_pack, Habits(80, pages=60, loads=5)),
    _tavern("gambit", 13_000, pages=1000, loads=5),
    _tavern("atlantis", 3000, pages=60, loads=1),
    _tavern("lanes", 1500, pages=40, loads=2),
    _tavern("horde", 1000, pages=40, loads=2),
)
