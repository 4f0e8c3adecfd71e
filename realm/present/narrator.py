"""Events in words, kept for each human seat until that player is at the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.core.events import Event
from realm.present.blocks import Block, Passage, Prose, Told
from realm.present.bugs import guarded
from realm.present.presenters import Layer, Presenters


class _Told(NamedTuple):
    move: int
    seat: int
    # Whether every human seat saw the same.
    public: bool
    lines: Sequence[Told]


class Narrator:
    def __init__(self, presenters: Presenters, *, telling: bool) -> None:
        """Without `telling`, presenters only take note: a script reads the events themselves."""
        self._presenters, self._telling = presenters, telling
        self._told: list[_Told] = []
        self._inner = presenters.session.game.inner()

    def hear(self, events: Sequence[Event]) -> None:
        """Word one move's events, while the game is just past that move."""
        session, humans = self._presenters.session, self._presenters.humans
        # The last inner game is kept, since the move that ends it still has its events to tell.
        self._inner = session.game.inner() or self._inner
        for event in events:
            layer = self._layer(event)
            if seen := event.seen_by(session.viewer):
                _note(layer, seen)
            if not self._telling:
                continue
            versions = [event.seen_by(seat) for seat in humans]
            public = all(version == versions[0] for version in versions[1:])
            for seat, version in zip(humans, versions, strict=True):
                if version is not None:
                    lines = _tell(layer, version, seat)
                    self._told.append(_Told(len(session.moves), seat, public, lines))

    def sync(self) -> None:
        """Forget the moves that were taken back or never finished."""
        session = self._presenters.session
        self._told = [told for told in self._told if told.move <= len(session.moves)]
        self._inner = session.game.inner()

    def take(self, seat: int, *, secrets: bool = True) -> list[Block]:
        """What the seat has yet to read; without `secrets`, only what all may read."""
        taken: list[Block] = []
        kept = []
        for told in self._told:
            if told.seat == seat and (secrets or told.public):
                taken += [each if isinstance(each, Passage) else Prose(each) for each in told.lines]
            else:
                kept.append(told)
        self._told = kept
        for layer in self._presenters.layers():
            layer.presenter.heard()
        return taken

    def _layer(self, event: Event) -> Layer:
        inner = self._inner if type(event).__module__.startswith("realm.tavern.") else None
        return self._presenters.of(inner or self._presenters.session.game)


def _note(layer: Layer, event: Event) -> None:
    guarded(lambda: layer.presenter.note(layer.game, event), lambda _: None)


def _tell(layer: Layer, event: Event, seat: int) -> Sequence[Told]:
    return guarded(lambda: list(layer.presenter.tell(layer.game, event, seat)), lambda bug: [bug])
