"""One fight, by itself."""

from typing import Self

from attrs import define

from realm.adventure.fights.muster import muster
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Hireling
from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.adventure.setup import first_state, known
from realm.combat.fight import Fight
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.game import Game, Outcome, View
from realm.core.rng import Rng
from realm.model.content import Content

FLEE = "flee"
_OUTCOMES: dict[str | None, Outcome] = {
    "won": "won",
    "lost": "lost",
    "fled": "draw",
    "standoff": "draw",
}


@define
class SkirmishState:
    fight: Fight
    rng: Rng


class Skirmish(Game[Content, SkirmishState]):
    """New heroes fight by day, on ground with no rule of its own."""

    name = "fight"
    state_class = SkirmishState
    options_class = SkirmishOptions

    @classmethod
    def start(
        cls, content: Content, seed: int, options: SkirmishOptions
    ) -> tuple[Self, list[Event]]:
        foes = [known(content, "monster", foe) for foe in options.foes] or list(content.monster)[:1]
        if not foes:
            raise Refused("pack_lacks", kind="monster")
        state = first_state(content, seed, AdventureOptions(heroes=options.heroes))
        state.heroes[0].allies += [Hireling(known(content, "ally", a)) for a in options.allies]
        fight, events = muster(Adventure(content, state), state.heroes, foes)
        return cls(content, SkirmishState(fight, state.streams["combat"])), events

    def seats(self) -> int:
        return 1

    def seat(self) -> int:
        return 0

    def outcome(self, seat: int) -> Outcome | None:
        return _OUTCOMES.get(self.state.fight.result)

    def view(self, seat: int) -> View:
        return {"fight": self.state.fight.view()}

    def clone(self) -> Self:
        return self._with(self.state.rng.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        return self._with(Rng(rng.next()))

    def verify(self) -> None:
        self.state.fight.verify()
        for member in self.state.fight.members():
            require(member.card in self.content.table(member.role), f"{member.card} exists")

    def _with(self, rng: Rng) -> Self:
        return type(self)(self.content, SkirmishState(self.state.fight.clone(), rng))

    def _moves(self) -> list[str]:
        fight = self.state.fight
        if fight.result:
            return []
        return [*fight.moves(), FLEE] if fight.can_flee() else fight.moves()

    def _admit(self, move: str) -> str:
        words = move.lower().split()
        if words[:1] != [FLEE]:
            return self.state.fight.admit(" ".join(words))
        if not self.state.fight.can_flee():
            raise Refused("too_late_to_flee")
        if words[1:]:
            raise Refused("takes_nothing", verb=FLEE, given=" ".join(words[1:]), offers=[""])
        return FLEE

    def _play(self, move: str) -> list[Event]:
        fight, rng = self.state.fight, self.state.rng
        return fight.flee(rng) if move == FLEE else fight.play(move, rng)
