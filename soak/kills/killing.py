"""Kills a front end as it plays, and compares its save with a game played beside it."""

import threading
from collections.abc import Sequence
from time import perf_counter
from typing import Protocol

from realm.core.rng import Rng
from realm.session.session import Session
from realm.storage.codec import to_json
from realm.storage.saves.writing import Saved
from soak.trials import Counts, expect

# A front end that has answered nothing for so many seconds is killed, and has failed.
PATIENCE = 300


class Gone(Exception):
    """The front end did not answer."""


class FrontEnd(Protocol):
    """`offered` and `play` raise `Gone` once it is dead."""

    def start(self) -> None:
        """Begin to load the save, and do not wait."""

    def offered(self) -> Sequence[str]:
        """The commands on show, once there are any."""

    def play(self, line: str) -> None:
        """Return when the move is acknowledged."""

    def kill(self) -> None:
        """Send SIGKILL. It is called from another thread."""

    def left(self, counts: Counts) -> Saved:
        """The save that the dead process left."""


def kill_repeatedly(front: FrontEnd, twin: Session, kills: int, rng: Rng, counts: Counts) -> None:
    """Each process loads what the last one left. `twin` stands where the save does."""
    start_up = 0.0
    for _ in range(kills):
        early = start_up and (rng.chance(10) or not twin.legal())
        run = _Run(front, twin, Rng(rng.next()))
        run.play(start_up if early else None)
        start_up = run.start_up or start_up
        saved = front.left(counts)
        counts["kills"] += 1
        counts["moves acknowledged"] += run.answered
        counts["kills during start-up"] += not run.start_up
        held, told = saved.history.moves, twin.moves
        expect(held[: len(told)] == told, f"{len(told)} moves were made, and {len(held)} are saved")
        if held != told:
            expect(run.pending, "the save has a move that was never sent")
            twin.play(run.pending)
            counts["saves that held an unacknowledged move too"] += 1
        expect(saved.history == twin.history, "the save has another history")
        expect(to_json(saved.game.state) == to_json(twin.game.state), "the save has another state")


class _Run:
    """One process, from its start to its death."""

    def __init__(self, front: FrontEnd, twin: Session, rng: Rng) -> None:
        self._front, self._twin, self._rng = front, twin, rng
        self.start_up, self.answered, self.pending = 0.0, 0, ""
        self._lit = self._killed = False

    def play(self, within: float | None) -> None:
        """The kill comes `within` so many seconds of the start, or else in the first few moves.

        Then the fuse is measured by the second move, so that it fits however busy the machine is.
        """
        began = perf_counter()
        self._front.start()
        self._fuse = threading.Timer(PATIENCE, self._front.kill)
        self._fuse.start()
        try:
            if within is not None:
                self._light(within)
            self._moves(began)
            self._light(0)
            self._fuse.join()
        except Gone as error:
            expect(self._killed, f"it stopped, or hung, before it was killed: {error}")
        finally:
            self._fuse.cancel()
            self._fuse.join()
            if not self._killed:
                self._front.kill()

    def _moves(self, began: float) -> None:
        front, twin = self._front, self._twin
        offered = front.offered()
        self.start_up = perf_counter() - began
        while legal := twin.legal():
            choices = [line for line in offered if line in legal]
            expect(choices, f"it offers none of the legal moves, but {offered}")
            self.pending, sent = self._rng.choice(choices), perf_counter()
            front.play(self.pending)
            took = perf_counter() - sent
            twin.play(self.pending)
            self.pending, self.answered = "", self.answered + 1
            if self.answered == 2:
                self._light(3 * took)
            offered = front.offered()

    def _light(self, longest: float) -> None:
        if not self._lit:
            self._fuse.cancel()
            self._fuse = threading.Timer(longest * self._rng.below(1000) / 1000, self._kill)
            self._lit = True
            self._fuse.start()

    def _kill(self) -> None:
        self._killed = True
        self._front.kill()
