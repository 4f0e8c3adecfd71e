"""A lone fight at the prompt."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.adventure.fights.skirmish import FLEE, Skirmish
from realm.combat.fight import Fight
from realm.combat.forecast import EFFORT
from realm.core.events import Event
from realm.present.adventure.verbs import FIGHT_VERBS
from realm.present.adventure.voice import Voice
from realm.present.fight import blocks
from realm.present.fight.base import FightingPresenter
from realm.present.presenter import Verb
from realm.prose.words import hit_points_text
from realm.terminal.text import Line


class FightPresenter(FightingPresenter[Skirmish]):
    title: ClassVar[str] = "A fight"
    verbs: ClassVar[Mapping[str, Verb]] = {
        **FIGHT_VERBS,
        FLEE: FIGHT_VERBS[FLEE]._replace(syntax=FLEE),
    }

    def effort(self, fight: Fight) -> int:
        return EFFORT

    def voice(self, game: Skirmish) -> Voice:
        heroes = [one.card for one in game.state.fight.party if one.role == "hero"]
        return Voice(self.content, self.screen, heroes[0] if len(heroes) == 1 else None)

    def fight(self, game: Skirmish) -> Fight:
        return game.state.fight

    def tell(self, game: Skirmish, event: Event, seat: int) -> Sequence[Line]:
        self.reasons.note(event)
        return self.herald.tell(self.voice(game), event)

    def scene(self, game: Skirmish, seat: int) -> Sequence[Line]:
        self.herald.pause()
        bout = self.bout(game)
        return blocks.scene(self.voice(game), bout) if bout else []

    def status(self, game: Skirmish, seat: int) -> str:
        fight = game.state.fight
        party = [
            f"{one.name} {hit_points_text(one.hp - one.wounds, one.hp)}"
            for one in fight.members()
            if one.role != "monster"
        ]
        return " | ".join([f"Round {fight.round}", *party, f"foes {len(fight.living[1])}"])

    def describe(self, game: Skirmish, move: str) -> str:
        bout = self.bout(game)
        return bout.describe(move) if bout else ""

    def options(self, game: Skirmish) -> Sequence[str]:
        bout = self.bout(game)
        return bout.options([FLEE] if FLEE in game.legal() else []) if bout else []

    def obvious(self, game: Skirmish) -> str | None:
        bout = self.bout(game)
        return bout.obvious() if bout else None

    def warning(self, game: Skirmish, move: str) -> str | None:
        bout = self.bout(game)
        return bout.warning(move) if bout else None


PRESENTER = FightPresenter
