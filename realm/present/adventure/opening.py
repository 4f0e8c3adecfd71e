"""Keeps the first page to the story: the weather and the gear deck wait until the heroes stir."""

from collections.abc import Sequence

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.scenes.events import SceneOpened
from realm.adventure.weather.events import Foretold, SeasonBegan
from realm.core.events import Event
from realm.present.blocks import Told


class Opening:
    def __init__(self) -> None:
        self._held: list[Told] = []
        self._stirred = False

    def _begun(self, game: Adventure) -> bool:
        """Whether these events are a move's, and not those with which the game opened."""
        return not any(isinstance(each, e.ChapterOpened) for each in game.events)

    def tell(self, game: Adventure, event: Event, lines: Sequence[Told]) -> Sequence[Told]:
        if self._stirred:
            return lines
        if isinstance(event, e.Moved | e.Stayed | e.Dusk):
            self._stirred = True
            return [*self._held, *lines]
        if not game.state.story.opened or self._begun(game):
            return lines
        if isinstance(event, SeasonBegan | Foretold | e.Drew):
            self._held += lines
            return ()
        # What the background gives was told as it was chosen, and stands on the sheet.
        scene = next((at for at, it in enumerate(game.events) if type(it) is SceneOpened), 0)
        given = any(each is event for each in game.events[:scene])
        return () if given and isinstance(event, e.Gained | e.Changed) else lines
