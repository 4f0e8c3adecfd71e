"""One fight, by itself."""

from collections.abc import Sequence
from typing import Self

from attrs import define

from realm.adventure.fights.muster import muster
from realm.adventure.fights.outfit import outfit
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Hireling
from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.adventure.setup import first_state, known
from realm.combat.dice import rolling
from realm.combat.fight import Fight
from realm.combat.verbs import fight_verbs
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.game import Game, Outcome, View
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content

FLEE = Move("flee")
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


SkirmishGame = Game[Content, SkirmishState]


def _play(game: SkirmishGame, move: Move) -> None:
    fight, die = game.state.fight, rolling(game.state.rng)
    game.events += fight.flee(die) if move.verb == "flee" else fight.play(move, die)


def _flights(game: SkirmishGame) -> list[Move]:
    return [FLEE] if game.state.fight.can_flee() else []


def _admit_flight(game: SkirmishGame, move: Move) -> Move:
    if not game.state.fight.can_flee():
        raise Refused("too_late_to_flee" if game.state.fight.opened else "held_fast")
    raise Refused("takes_nothing", verb=move.verb, given=" ".join(move.words()[1:]), offers=[""])


class Skirmish(SkirmishGame):
    """Heroes fight by day, on ground with no rule of its own."""

    name = "fight"
    state_class = SkirmishState
    options_class = SkirmishOptions
    verbs = (
        *fight_verbs(lambda game: game.state.fight, _play),
        Verb(FLEE.verb, _flights, _play, _admit_flight),
    )

    @classmethod
    def start(
        cls, content: Content, seed: int, options: SkirmishOptions
    ) -> tuple[Self, list[Event]]:
        foes = [known(content, "monster", foe) for foe in options.foes] or list(content.monster)[:1]
        if not foes:
            raise Refused("pack_lacks", kind="monster")
        state = first_state(content, seed, AdventureOptions(heroes=options.heroes))
        for serial, ally in enumerate(options.allies, state.joined + 1):
            state.heroes[0].allies.append(Hireling(known(content, "ally", ally), serial=serial))
        game, rng = Adventure(content, state), state.streams["combat"]
        outfit(game, options.level, [known(content, "item", item) for item in options.items])
        fight, events = muster(game, state.heroes, foes, die=rolling(rng))
        return cls(content, SkirmishState(fight, rng)), events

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

    def open_verbs(self) -> Sequence[Verb[Self]]:
        return () if self.state.fight.result else self.verbs

    def out_of_place(self, move: Move) -> Refused:
        return Refused("in_fight", move=str(move))

    def _moves(self) -> list[Move]:
        # Spells and items are listed hero by hero, and not verb by verb.
        fight = self.state.fight
        return [*fight.moves(), FLEE] if fight.can_flee() else fight.moves()

    # Every verb is played alike, so none need be looked up.
    _play = _play
