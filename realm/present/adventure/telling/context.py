"""What the teller of one event has at hand."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from realm.adventure.game import Adventure
from realm.core.events import Event
from realm.present.adventure.voice import Voice
from realm.terminal.text import Line, Span

E = TypeVar("E", bound=Event)
# By the `id` of an event of this move: the small changes that its line tells.
Gathered = Mapping[int, Sequence[Event]]


class TellingContext(NamedTuple):
    voice: Voice
    game: Adventure
    # Given a kind and an id, true only the first time.
    first: Callable[[str, str], bool]
    gathered: Gathered

    def prose(self, kind: str, key: str) -> list[Span]:
        """A card's flavour, to end a line with, the first time that it is met."""
        text = self.voice.content.table(kind)[key].text
        return [("dim", f" {text}")] if text and self.first(kind, key) else []


class Tellers(dict[type[Event], Callable[[TellingContext, Any], list[Line]]]):
    def of(
        self, kind: type[E]
    ) -> Callable[
        [Callable[[TellingContext, E], list[Line]]], Callable[[TellingContext, E], list[Line]]
    ]:
        return lambda teller: self.setdefault(kind, teller)
