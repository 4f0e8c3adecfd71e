"""`round` and `auto`, which play on as the forecast does, and `focus`."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.present.fight import blocks, odds
from realm.present.fight.position import THRIFTY, FightPosition
from realm.present.input.matching import matches
from realm.present.input.nearest import either
from realm.present.presenter import Command, Reply
from realm.prose.words import series

Step = Callable[[Sequence[Event]], str | Reply | None]

# A slimmer chance of a death stops `auto` only once the next blow could bring it.
_LIKELY = Fraction(1, 20)


class Shorthands:
    def __init__(
        self, bout: Callable[[Any], FightPosition | None], begin: Callable[[], None]
    ) -> None:
        self._bout, self._begin = bout, begin
        # Where `auto` last asked, and about whom: a second `auto` there is the answer.
        self._asked: tuple[FightPosition, set[str]] | None = None

    def commands(self) -> list[Command]:
        return [
            Command(
                "auto",
                f"auto [{THRIFTY}]",
                "Play out the fight as forecast, but stop and ask before anyone would die. "
                f"With {THRIFTY}, use up no item.",
                steps=self._auto,
                complete=self._manners,
            ),
            Command("round", "round", "Play out this round.", steps=self._round),
            Command(
                "focus",
                "focus FOE",
                "Aim all the party's attacks at one foe, until it falls or the round ends.",
                steps=self._focus,
                complete=self._volleys,
            ),
            Command("foes", "foes", "List everyone in the fight.", show=self._foes),
        ]

    def _fighting(self, game: AnyGame) -> FightPosition:
        if (bout := self._bout(game)) is None:
            raise RealmError("There is no fight going on. Type options to see what you can do.")
        return bout

    def _foes(self, game: AnyGame, _: str) -> Reply:
        bout = self._fighting(game)
        return Reply(blocks.roll_call(bout.cast.voice, bout))

    def _manners(self, game: AnyGame) -> Mapping[str, str]:
        bout = self._bout(game)
        if bout is None:
            return {}
        if bout.fight.fleeing:
            return {"": "aim the parting attacks well"}
        manners = {"": f"fight it out: {odds.outcome(bout.cast, bout.best, brief=True)}"}
        if bout.spends_items:
            manners[THRIFTY] = f"keep items: {odds.outcome(bout.cast, bout.thrifty, brief=True)}"
        return manners

    def _volleys(self, game: AnyGame) -> Mapping[str, str]:
        bout = self._bout(game)
        return {foe: bout.volley(foe)[1] for foe in bout.targets()} if bout else {}

    def _focus(self, game: AnyGame, typed: str) -> Step:
        start = self._fighting(game)
        targets, number = start.targets(), start.fight.round
        if not targets:
            raise RealmError("The party has no attack to make just now. Type options for the rest.")
        meant = [typed.casefold()] if typed.casefold() in targets else matches(typed, targets)
        if len(meant) != 1:
            raise RealmError(f"Focus on {either(meant or targets)}.")
        self._begin()

        def step(_events: Sequence[Event]) -> str | None:
            bout = self._bout(game)
            going = bout and bout.fight is start.fight and bout.fight.round == number
            return bout.strike_at(meant[0]) if bout and going else None

        return step

    def _round(self, game: AnyGame, _: str) -> Step:
        fight = self._fighting(game).fight
        number = fight.round
        self._begin()

        def step(_events: Sequence[Event]) -> str | None:
            bout = self._bout(game)
            return (
                bout.best.move if bout and bout.fight is fight and fight.round == number else None
            )

        return step

    def _auto(self, game: AnyGame, manner: str) -> Step:
        if manner not in ("", THRIFTY):
            raise RealmError(f"Type auto by itself, or auto {THRIFTY} to use up no item.")
        start = self._fighting(game)
        self._begin()
        accepted = self._asked[1] if self._asked and self._asked[0] is start else set()

        def step(_events: Sequence[Event]) -> str | Reply | None:
            bout = self._bout(game)
            if bout is None or bout.fight is not start.fight:
                return None
            plan = bout.plan(manner)
            assert plan.move is not None
            likely = [name for name, chance in plan.deaths.items() if chance >= _LIKELY]
            at_risk = dict.fromkeys([*likely, *bout.victims(plan.move)])
            if accepted.issuperset(at_risk):
                return plan.move
            self._asked = bout, accepted | set(at_risk)
            fates = odds.deaths(bout.cast, plan) or [
                f"{series(map(bout.cast.called, at_risk))} could die"
            ]
            again = f"auto {manner}".strip()
            other = "flee" if bout.flight else "choose each move"
            stop = [("warn", f"Stopped: {series(fates)}."), ("", " Go on? Type "), ("move", again)]
            return Reply([[*stop, ("", f" again to accept that, or {other}.")]])

        return step
