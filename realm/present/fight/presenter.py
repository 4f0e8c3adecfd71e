"""A fight by itself."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.adventure.fights.skirmish import FLEE, Skirmish
from realm.combat.fight import Fight
from realm.combat.forecast import EFFORT
from realm.combat.muster import FOES
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.fight import words
from realm.present.fight.base import FightingPresenter
from realm.present.fight.names import FighterNames
from realm.present.presenter import VerbHelp
from realm.present.text import Text
from realm.present.voice import Voice


class FightPresenter(FightingPresenter[Skirmish]):
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        **words.VERBS,
        "flee": words.VERBS["flee"]._replace(syntax="flee"),
    }
    refusals: ClassVar[Mapping[str, str]] = {
        **words.REFUSALS,
        "takes_nothing": "Type {verb} by itself.",
        "unknown_entry": "There is no {kind} called {id}. To list them, run: realm show {kind}",
        "pack_lacks": "These packs have no {kind}. Add a pack that has one, as with --pack base.",
        "too_heavy": "{item} has heft {heft}, and the hero's Strength is {strength}. "
        "Name a higher --level, or a lighter item.",
        "too_many_heroes": "At most {most} heroes can play. Name fewer.",
        "hero_twice": "Each hero can be played only once in a game. Name different heroes.",
    }

    sparing = False

    def effort(self, fight: Fight) -> int:
        return EFFORT

    def voice(self, game: Skirmish) -> Voice:
        heroes = [one.card for one in game.state.fight.party if one.role == "hero"]
        return Voice(self.content, heroes[0] if len(heroes) == 1 else None)

    def fight(self, game: Skirmish) -> Fight:
        return game.state.fight

    def tell(self, game: Skirmish, event: Event, seat: int) -> Sequence[Text]:
        return self.narrator.tell(self.voice(game), event)

    def status(self, game: Skirmish) -> Sequence[Text]:
        fight = game.state.fight
        names = FighterNames.of(self.voice(game), fight)
        party = [
            f"{names.title(name)} {names.health(name, one.hp - one.wounds)}"
            for name, one in names.entrants.items()
            if one.side == "party"
        ]
        return [f"Round {fight.round}", *party, f"foes {len(fight.living[FOES])}"]

    def first(self, game: Skirmish) -> Sequence[Move]:
        position = self.fighting(game)
        return position.options([FLEE] if FLEE in game.legal() else []) if position else []


PRESENTER = FightPresenter
