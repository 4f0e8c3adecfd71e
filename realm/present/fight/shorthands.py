"""`round`, `auto` and `plan`, which play on as a forecast does, and `focus`."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from realm.combat import notation
from realm.combat.tactics import strike_at
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.present.fight import blocks, odds, plans
from realm.present.fight.position import AUTO, AUTO_THRIFTY, THRIFTY, FightPosition
from realm.present.fight.words import some
from realm.present.input.matching import matches
from realm.present.presenter import Command, Doubt, Reply, Step
from realm.present.text import Text
from realm.prose.words import series

Choice = Callable[[FightPosition], Move | Doubt | None]

# A slimmer chance of a death stops `auto` only once the next blow could bring it.
_LIKELY = Fraction(1, 20)


class Shorthands:
    def __init__(
        self,
        position: Callable[[Any], FightPosition | None],
        begin: Callable[[bool], None],
        captures: Callable[[Any], Mapping[str, Text]],
    ) -> None:
        """`begin` is told whether a whole fight is to be played.

        `captures` are the open approaches that fight to take foes alive, with their details.
        """
        self._position, self._begin, self._captures = position, begin, captures
        # Where the player last agreed to go on, and whose deaths they have accepted.
        self._agreed: tuple[FightPosition, set[str]] | None = None

    def commands(self) -> list[Command]:
        return [
            Command(
                "auto",
                f"auto [{THRIFTY}]",
                "Play out the fight as forecast, but stop and ask before anyone would die. "
                "On the map it spends no item or resource on a fight that is safe without. "
                f"With {THRIFTY}, use up no item.",
                steps=self._auto,
                complete=self._manners,
            ),
            Command(
                "plan",
                "plan PLAN",
                "Play out the fight in a way that spends something other than auto does.",
                steps=self._plan,
                complete=self._plans,
            ),
            Command("round", "round", "Play out this round.", steps=self._round),
            Command(
                "focus",
                "focus FOE",
                "Aim all the party's attacks at one foe, until it falls or the round ends.",
                steps=self._focus,
                complete=self._volleys,
            ),
            Command("foes", "foes", "List everyone in the fight.", self._foes),
        ]

    def _fighting(self, game: AnyGame) -> FightPosition:
        if (position := self._position(game)) is None:
            raise RealmError("There is no fight going on. Type options to see what you can do.")
        return position

    def _foes(self, game: AnyGame, _: Move) -> Reply:
        return Reply(blocks.sides(self._fighting(game)), "Everyone in the fight")

    def _manners(self, game: AnyGame) -> Mapping[str, str]:
        position = self._position(game)
        if position is None:
            return {}
        if position.fight.fleeing:
            return {"": "aim the parting attacks well"}
        outcome = partial(odds.outcome, position.names, brief=True)
        manners = {"": f"fight it out: {outcome(position.best)}"}
        if position.offers_thrift:
            manners[THRIFTY] = f"keep items: {outcome(position.thrifty)}"
        elif position.spends_items:
            manners[THRIFTY] = "keep items, though a hero may die even with them"
        return manners

    def _plans(self, game: AnyGame) -> Mapping[str, Text]:
        position = self._position(game)
        if position is None:
            return {}
        outcome = partial(odds.outcome, position.names, brief=True)
        told = {
            move.arg: f"{plans.MANNERS[move.arg].gist}: {outcome(position.plan(move))}"
            for move in position.plans
        }
        return {**told, **self._captures(game)}

    def _volleys(self, game: AnyGame) -> Mapping[str, str]:
        position = self._position(game)
        return {foe: told for foe, (_, told) in position.volleys.items()} if position else {}

    def _steps(self, game: AnyGame, choose: Choice, one_round: bool = True) -> Step:
        fight = self._fighting(game).fight
        number = fight.round
        self._begin(not one_round)

        def step(_events: object) -> Move | Doubt | None:
            going = self._position(game)
            over = one_round and fight.round != number
            return choose(going) if going and going.fight is fight and not over else None

        return step

    def _focus(self, game: AnyGame, typed: Move) -> Step:
        start, name = self._fighting(game), " ".join(typed.args)
        fight, targets = start.fight, start.targets
        if not targets:
            raise RealmError("The party has no attack to make just now. Type options for the rest.")
        meant = [name] if name in targets else matches(name, targets)
        if len(meant) != 1:
            raise RealmError(f"Focus on {some(meant or targets, 'or')}.")

        def choose(_: FightPosition) -> Move | None:
            action = strike_at(fight, fight.roster.index[meant[0]])
            return notation.write(fight, action) if action else None

        return self._steps(game, choose)

    def _round(self, game: AnyGame, _: Move) -> Step:
        return self._steps(game, lambda position: position.best.move)

    def _auto(self, game: AnyGame, auto: Move) -> Step:
        if auto not in (AUTO, AUTO_THRIFTY):
            raise RealmError(f"Type auto by itself, or auto {THRIFTY} to use up no item.")
        return self._play_out(game, auto)

    def _plan(self, game: AnyGame, typed: Move) -> Step:
        captures = self._captures(game)
        shown = [*(move.arg for move in self._fighting(game).plans), *captures]
        # One that was stopped half-way may be taken up again, though it is not on show.
        name = " ".join(typed.args)
        meant = [name] if name in plans.MANNERS else matches(name, shown) if name else shown
        if len(meant) == 1 and meant[0] in captures:
            return self._capture(game, Move.of("try", meant[0]))
        if len(meant) == 1:
            return self._play_out(game, Move.of("plan", meant[0]))
        if shown:
            raise RealmError(f"The plans here are {some(shown)}. Type one, as in plan {shown[0]}.")
        raise RealmError("No plan differs from auto in this fight. Type auto to play it out.")

    def _capture(self, game: AnyGame, opening: Move) -> Step:
        """The approach musters the fight anew, so `auto` can start only after it."""
        rest: list[Step] = []

        def step(events: Sequence[Event]) -> Move | Reply | Doubt | None:
            if not (events or rest):
                return opening
            if not rest and self._position(game):
                rest.append(self._play_out(game, AUTO))
            return rest[0](events) if rest else None

        return step

    def _play_out(self, game: AnyGame, auto: Move) -> Step:
        start = self._fighting(game)
        accepted = self._agreed[1] if self._agreed and self._agreed[0] is start else set()

        def choose(position: FightPosition) -> Move | Doubt:
            plan = position.plan(auto)
            assert plan.move is not None
            likely = [name for name, chance in plan.deaths.items() if chance >= _LIKELY]
            at_risk = dict.fromkeys([*likely, *position.victims(plan.move)])
            if accepted.issuperset(at_risk):
                return plan.move
            fates = odds.deaths(position.names, plan) or [
                f"{series(map(position.names.called, at_risk))} could die"
            ]
            flight = position.flight
            instead = f" Fleeing: {odds.price(position.names, flight)}." if flight else ""
            accept = partial(self._agree, position, accepted | set(at_risk))
            return Doubt(f"Fighting on: {series(fates)}.{instead}", auto, accept)

        return self._steps(game, choose, one_round=False)

    def _agree(self, position: FightPosition, at_risk: set[str]) -> None:
        self._agreed = position, at_risk
