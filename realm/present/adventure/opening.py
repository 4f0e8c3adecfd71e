"""Holds back what can wait, so that a first page or an arrival tells one story."""

from collections.abc import Sequence

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.scenes.events import SceneOpened
from realm.adventure.settlements.events import Arrived
from realm.adventure.turn.agenda import HeroMove
from realm.adventure.weather.events import Foretold, SeasonBegan
from realm.core.events import Event
from realm.present.blocks import Told


class Welcome:
    """A settlement's description waits for a quiet move there, if the arrival ends a quest."""

    def __init__(self) -> None:
        self._held: dict[str, Sequence[Told]] = {}

    def tell(self, game: Adventure, event: Event, lines: Sequence[Told]) -> Sequence[Told]:
        if isinstance(event, Arrived) and lines and _has(game, e.QuestDone):
            self._held[event.card] = lines
            return ()
        if not self._held or event is not game.events[-1] or game.state.ending:
            return lines
        here = game.state.settlements.get(game.hero.place)
        busy = _has(game, e.QuestDone, SceneOpened, e.Chose) or not isinstance(game.task, HeroMove)
        return lines if busy or not here else [*lines, *self._held.pop(here.card, ())]


def _has(game: Adventure, *kinds: type[Event]) -> bool:
    return any(isinstance(each, kinds) for each in game.events)


class Opening:
    """The weather and the gear deck wait until the heroes stir."""

    def __init__(self) -> None:
        self._held: list[Told] = []
        self._stirred = False

    def _begun(self, game: Adventure) -> bool:
        """Whether these events are a move's, and not those with which the game opened."""
        return not _has(game, e.ChapterOpened)

    def tell(self, game: Adventure, event: Event, lines: Sequence[Told]) -> Sequence[Told]:
        if self._stirred:
            return lines
        if isinstance(event, e.Moved | e.Stayed | e.Dusk):
            self._stirred = True
            return [*self._held, *lines]
        if not (game.state.story.opened or game.focused) or self._begun(game):
            return lines
        if isinstance(event, SeasonBegan | Foretold | e.Drew):
            self._held += lines
            return ()
        # What the background gives was told as it was chosen, and stands on the sheet.
        opened = (at for at, it in enumerate(game.events) if type(it) is SceneOpened)
        scene = next(opened, len(game.events) if game.focused else 0)
        given = any(each is event for each in game.events[:scene])
        return () if given and isinstance(event, e.Gained | e.Changed) else lines
