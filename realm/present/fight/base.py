"""What the adventure's presenter shares with that of a lone fight."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from realm.combat.fight import Fight
from realm.core.errors import Refused
from realm.core.events import Event
from realm.model.content import Content
from realm.present.adventure.refusals import REFUSALS, refusal
from realm.present.adventure.voice import Voice
from realm.present.fight.names import Cast
from realm.present.fight.narrator import FightNarrator
from realm.present.fight.position import FightPosition
from realm.present.fight.shorthands import Shorthands
from realm.present.fight.why import Reasons
from realm.present.presenter import Command, G, Presenter
from realm.terminal.text import Line, Screen


class FightingPresenter(Presenter[G]):
    refusals: ClassVar[Mapping[str, str]] = REFUSALS

    def __init__(self, content: Content, screen: Screen) -> None:
        super().__init__(content, screen)
        self.herald = FightNarrator(Voice(content, screen))
        self.reasons = Reasons()
        self._shorthands = Shorthands(self.bout, self.herald.gather)
        self._bout: tuple[object, FightPosition] | None = None

    @abstractmethod
    def voice(self, game: G) -> Voice: ...

    @abstractmethod
    def fight(self, game: G) -> Fight | None: ...

    @abstractmethod
    def effort(self, fight: Fight) -> int:
        """The budget of each forecast, which is the same all through a fight."""

    def bout(self, game: G) -> FightPosition | None:
        fight = self.fight(game)
        if fight is None or fight.result:
            return None
        # A game lists its moves anew after each one, so the list stands for the position.
        if self._bout is None or self._bout[0] is not game.legal():
            last = self._bout[1] if self._bout else None
            self._bout = (
                game.legal(),
                FightPosition(self.voice(game), fight, self.effort(fight), last),
            )
            self.herald.cast = Cast.of(self.voice(game), fight)
        self._bout[1].cast.voice = self.voice(game)
        return self._bout[1]

    def note(self, event: Event) -> None:
        self.reasons.note(event)

    def commands(self) -> Sequence[Command]:
        return [*self._shorthands.commands(), self.reasons.command()]

    def topics(self) -> Mapping[str, Callable[[], Sequence[Line]]]:
        from realm.present.adventure.help import topics

        return topics(self.content, self.screen)

    def refusal(self, refused: Refused) -> str:
        return refusal(self.content, refused, {k: verb.syntax for k, verb in self.verbs.items()})
