"""Keeps the first page to the story: the weather and the gear deck wait until the heroes stir."""

from collections.abc import Sequence

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.weather.events import Foretold, SeasonBegan
from realm.core.events import Event
from realm.present.blocks import Told


class Opening:
    def __init__(self) -> None:
        self._held: list[Told] = []
        self._stirred = False

    def tell(self, game: Adventure, event: Event, lines: Sequence[Told]) -> Sequence[Told]:
        if self._stirred:
            return lines
        if isinstance(event, e.Moved | e.Stayed) or game.state.turn > 1:
            self._stirred = True
            return [*self._held, *lines]
        if game.state.story.opened and isinstance(event, SeasonBegan | Foretold | e.Drew):
            first = any(isinstance(each, e.ChapterOpened) for each in game.events)
            self._held += lines if first else ()
            return () if first else lines
        return lines
