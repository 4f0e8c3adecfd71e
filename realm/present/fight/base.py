"""What the adventure's presenter shares with that of a lone fight."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from attrs import evolve

from realm.combat.events import ChangedSide, FightStart, Joined
from realm.combat.fight import Fight
from realm.combat.forecast import drop_plans
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.blocks import Block
from realm.present.fight import blocks, words
from realm.present.fight.names import FighterNames
from realm.present.fight.narrator import FightNarrator
from realm.present.fight.position import FightPosition
from realm.present.fight.shorthands import Shorthands
from realm.present.fight.why import Reasons
from realm.present.presenter import Command, G, Presenter, Topics
from realm.present.text import Text
from realm.present.voice import Voice


class FightingPresenter(Presenter[G]):
    """Speaks for the fight in progress. A subclass speaks for everything else."""

    reasons_class: ClassVar[type[Reasons]] = Reasons
    hands = False
    # Whether anything comes after a fight, for which items and resources are worth keeping.
    sparing: ClassVar[bool] = True

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._fighters = FighterNames(Voice(content))
        self.narrator = FightNarrator(self._fighters)
        self._reasons = self.reasons_class(self._fighters)
        self._shorthands = Shorthands(self.fighting, self._begin, self._captures)
        self._position: tuple[object, FightPosition] | None = None

    @abstractmethod
    def voice(self, game: G) -> Voice: ...

    @abstractmethod
    def fight(self, game: G) -> Fight | None: ...

    @abstractmethod
    def effort(self, fight: Fight) -> int:
        """The budget of each forecast, which is the same all through a fight."""

    def fighter_names(self, game: G, fight: Fight) -> FighterNames:
        return FighterNames.of(self.voice(game), fight)

    def fighting(self, game: G) -> FightPosition | None:
        fight = self.fight(game)
        if fight is None or fight.result:
            return None
        # A game lists its moves anew after each one, so the list stands for the position.
        if self._position is None or self._position[0] is not game.legal():
            names = self.fighter_names(game, fight)
            position = FightPosition(
                names.voice, fight, self.effort(fight), names, sparing=self.sparing
            )
            self._position = game.legal(), position
            self._fighters.entrants = dict(position.names.entrants)
        return self._position[1]

    def _begin(self, whole: bool) -> None:
        # A fight by itself is played for its blows.
        self.narrator.gather(brief=whole and self.sparing)
        if whole:
            self._reasons.keep_fight()

    def _captures(self, game: G) -> Mapping[str, Text]:
        return {
            move.arg: self.detail(game, move)
            for move in game.legal()
            if move.verb == "try" and self.content.approach[move.arg].outcome == "capture"
        }

    def note(self, game: G, event: Event) -> None:
        entrants = self._fighters.entrants
        if isinstance(event, FightStart):
            self._fighters.entrants = {one.name: one for one in event.members}
            if self._position:
                drop_plans(self._position[1].fight)
        elif isinstance(event, Joined):
            entrants[event.member.name] = event.member
        elif isinstance(event, ChangedSide) and event.who in entrants:
            entrants[event.who] = evolve(entrants[event.who], side=event.side)
        self._reasons.note(event)

    def heard(self) -> None:
        self.narrator.pause()

    def blocks(self, game: G) -> Sequence[Block]:
        position = self.fighting(game)
        return blocks.scene(position) if position else []

    def label(self, game: G, move: Move) -> str:
        position = self.fighting(game)
        return (position and position.label(move)) or super().label(game, move)

    def detail(self, game: G, move: Move) -> Text:
        position = self.fighting(game)
        return position.detail(move) if position else ""

    def obvious(self, game: G) -> Move | None:
        position = self.fighting(game)
        return position.obvious() if position else super().obvious(game)

    def warning(self, game: G, move: Move) -> Text | None:
        position = self.fighting(game)
        return position.warning(move) if position else None

    def commands(self) -> Sequence[Command]:
        return [*self._shorthands.commands(), self._reasons.command()]

    def topics(self) -> Topics:
        from realm.present.topics import topics

        return topics(self.content)

    def refusal(self, refused: Refused) -> str:
        return words.refusal(self._fighters, self.refusals[refused.rule], refused)
