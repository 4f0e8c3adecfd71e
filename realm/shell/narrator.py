"""Events in words, kept for each human seat until that player is at the keyboard."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.core.events import Event
from realm.shell.bugs import guarded
from realm.shell.stage import Stage
from realm.shell.text import Line


class _Told(NamedTuple):
    move: int
    seat: int
    # Whether every human seat saw the same.
    public: bool
    lines: Sequence[Line]


class Narrator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._told: list[_Told] = []
        self._inner = stage.session.game.inner()

    def hear(self, events: Sequence[Event]) -> None:
        """Word one move's events, while the game is just past that move."""
        session, humans = self._stage.session, self._stage.humans
        # The last inner game is kept, since the move that ends it still has its events to tell.
        self._inner = session.game.inner() or self._inner
        for event in events:
            versions = [event.seen_by(seat) for seat in humans]
            public = all(version == versions[0] for version in versions)
            for seat, version in zip(humans, versions, strict=True):
                if version is not None:
                    lines = self._tell(version, seat)
                    self._told.append(_Told(len(session.moves), seat, public, lines))

    def sync(self) -> None:
        """Forget the moves that were taken back or never finished."""
        session = self._stage.session
        self._told = [told for told in self._told if told.move <= len(session.moves)]
        self._inner = session.game.inner()

    def take(self, seat: int, *, secrets: bool = True) -> list[Line]:
        """What the seat has yet to read; without `secrets`, only what all may read."""
        taken: list[Line] = []
        kept = []
        for told in self._told:
            if told.seat == seat and (secrets or told.public):
                taken += told.lines
            else:
                kept.append(told)
        self._told = kept
        return taken

    def _tell(self, event: Event, seat: int) -> Sequence[Line]:
        game = self._stage.session.game
        if self._inner and type(event).__module__.startswith("realm.tavern."):
            game = self._inner
        presenter = self._stage.show(game).presenter
        return guarded(lambda: list(presenter.tell(game, event, seat)), lambda bug: [bug])
