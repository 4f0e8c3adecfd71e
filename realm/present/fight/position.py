"""One position of a fight, with its forecasts, each worked out once."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from realm.combat import blows, notation, rounds
from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, Forecaster, flight_forecast, forecast
from realm.combat.muster import PARTY
from realm.present.adventure.voice import Voice
from realm.present.fight import odds
from realm.present.fight.names import Cast
from realm.prose.effects import effects_text
from realm.prose.rules import WHOM
from realm.prose.words import capital, count, hit_points_text, series

THRIFTY = "thrifty"
_MOST_OPTIONS = 8
_FLEE = "flee"


class FightPosition:
    def __init__(self, voice: Voice, fight: Fight, effort: int, last: "Bout | None" = None) -> None:
        """The `last` position hands on its plans, so that what it foretold comes about."""
        self.fight, self.effort = fight, effort
        self._plans: dict[str, Forecaster] = {"": Forecaster(effort), THRIFTY: Forecaster(effort)}
        if last and last.fight.roster is fight.roster:
            self._plans = last._plans
        self.cast = Cast.of(voice, fight)

    @cached_property
    def best(self) -> Forecast:
        return self._plans[""](self.fight)

    @cached_property
    def flight(self) -> Forecast | None:
        return flight_forecast(self.fight, self.effort) if self.fight.can_flee() else None

    @property
    def spends_items(self) -> bool:
        return any(card in self.cast.voice.content.item for card in self.best.tricks)

    @cached_property
    def thrifty(self) -> Forecast:
        """Best play that uses up no item."""
        frugal = self.fight.clone()
        for who, profile in enumerate(frugal.roster.profiles):
            held = zip(profile.recruit.tricks, frugal.charges[who], strict=True)
            frugal.charges[who] = tuple(n if trick.verb == "cast" else 0 for trick, n in held)
        return self._plans[THRIFTY](frugal)

    def plan(self, manner: str) -> Forecast:
        return self.thrifty if manner == THRIFTY else self.best

    def branches(self, move: str) -> list[tuple[Fraction, Fight]]:
        """The fight just after a move, with the chance of each fall of its die."""
        action = who, target, trick = notation.read(self.fight, move)
        miss = blows.weigh(self.fight, who, target)[1] if trick == rounds.ATTACK else 0
        found = []
        for chance, missed in ((100 - miss, False), (miss, True)):
            if chance:
                after = self.fight.clone()
                rounds.act(after, action, _loaded(missed), None)
                found.append((Fraction(chance, 100), after))
        return found

    def victims(self, move: str) -> list[str]:
        """Those of the party who could die before the next question, on the worst dice."""
        dead: set[int] = set()
        for _, after in self.branches(move):
            while action := rounds.unasked(after):
                rounds.act(after, action, _loaded(False), None)
            dead.update(who for who in self.fight.living[PARTY] if not after.hp_left(who))
        return [self.fight.roster.profiles[who].name for who in sorted(dead)]

    def strike_at(self, foe: str) -> str | None:
        """The party's next attack on a foe: a killing blow if there is one, else the hardest."""
        return _strike_at(self.fight, foe)

    def volley(self, foe: str) -> tuple[int, str]:
        """How many attacks `focus` would make on a foe, and what they would do if all land."""
        after, target, made = self.fight.clone(), self.fight.roster.index[foe], 0
        while after.round == self.fight.round and (move := _strike_at(after, foe)):
            rounds.act(after, notation.read(after, move), _loaded(False), None)
            made += 1
            while action := rounds.unasked(after):
                rounds.act(after, action, _loaded(False), None)
        left = after.hp_left(target)
        sure = "" if not made or not self._may_miss(foe) else ", if none misses"
        return made, f"{count(made, 'attack')}, {self._leaving(target, left)}{sure}"

    def _leaving(self, who: int, left: int) -> str:
        most = self.fight.roster.profiles[who].hp
        return f"leaving {hit_points_text(left, most)}" if left > 0 else "a kill"

    def _may_miss(self, foe: str) -> bool:
        return len(self.branches(self.strike_at(foe) or "")) > 1

    def targets(self) -> list[str]:
        """The foes that the party can attack now, that of the best move first."""
        moves = sorted(self.fight.moves(), key=lambda move: move != self.best.move)
        return list(dict.fromkeys(m.split()[1] for m in moves if m.startswith("attack ")))

    def options(self, flights: Sequence[str]) -> list[str]:
        """`flights` are the moves that flee, best first."""
        best, flight = self.best, self.flight
        shorthands = ["auto", *([f"auto {THRIFTY}"] if self.spends_items else [])]
        shorthands += ["round"] if best.rounds > 1 else []
        shorthands += [f"focus {foe}" for foe in self.targets()[:2] if self.volley(foe)[0] > 1]
        moves = self.fight.moves()
        if flight and flight.hero_death < best.hero_death >= odds.FATAL / 2:
            return [*flights[:3], *shorthands, *self._distinct(moves)][:_MOST_OPTIONS]
        room = _MOST_OPTIONS - len(shorthands) - len(flights[:1])
        return [*shorthands, *self._distinct(moves)[:room], *flights[:1]]

    def _distinct(self, moves: Sequence[str]) -> list[str]:
        """The best move, then one of each kind: the party's attacks, each trick, foes' attacks."""
        fight, profiles = self.fight, self.fight.roster.profiles
        kinds: dict[object, str] = {}
        for move in sorted(moves, key=lambda move: move != self.best.move):
            who, target, trick = notation.read(fight, move)
            if trick != rounds.ATTACK:
                effects = profiles[who].recruit.tricks[trick].effects
                hurt = fight.wounds[who if target == blows.NOBODY else target]
                if hurt or move == self.best.move or any(e.verb != "heal" for e in effects):
                    kinds.setdefault((who, trick), move)
            elif profiles[who].side == PARTY:
                kinds.setdefault((profiles[target].twin, fight.wounds[target], ""), move)
            elif not rounds.ready(fight)[PARTY] or move == self.best.move:
                kinds.setdefault((target,), move)
        first, *others = kinds.values()
        return [first, *sorted(others, key=lambda move: move.startswith(("attack", "take")))]

    def obvious(self) -> str | None:
        """`auto`, for a sure win that costs no life or item, and spares escorts and heroes."""
        fight = self.fight
        manner = THRIFTY if self.spends_items else ""
        plan = self.plan(manner)
        spare = min(
            fight.hp_left(who) - fight.roster.profiles[who].hp // 2
            for who in fight.roster.heroes
            if fight.hp_left(who)
        )
        costly = plan.any_death or plan.escort_wounds
        if plan.won == 1 and not costly and plan.worst_hero_wounds <= max(0, spare):
            return f"auto {manner}".strip()
        return None

    def describe(self, move: str) -> str:
        fight, cast = self.fight, self.cast
        if move.startswith(_FLEE):
            return odds.price(cast, self.flight) if self.flight else ""
        who, target, number = notation.read(fight, move)
        best = " (best)" if move == self.best.move and len(fight.moves()) > 1 else ""
        if number != rounds.ATTACK:
            trick = fight.roster.profiles[who].recruit.tricks[number]
            does = effects_text(cast.voice.content, trick.effects, "fight", WHOM[trick.target])
            return f"{does}; {fight.charges[who][number]} left{best}"
        wounds, miss = blows.weigh(fight, who, target)[:2]
        left = fight.hp_left(target) - wounds
        toll = f"{count(wounds, 'wound')}, {self._leaving(target, left)}"
        return (toll if wounds else "no wound") + (f"; misses {miss}%" if miss else "") + best

    def warning(self, move: str) -> str | None:
        """Only where some other move is safer: the doomed are not asked at every blow."""
        # `auto thrifty` has worked this out already, and has asked about any death in it.
        thrifty = vars(self).get("thrifty")
        if thrifty and move == thrifty.move and not thrifty.any_death:
            return None
        best = self.best
        if move == best.move and best.hero_death < odds.FATAL:
            return None
        risk, deaths = self._peril(move)
        instead = f"Best play: {odds.outcome(self.cast, best)}."
        if risk >= odds.FATAL:
            flight = self.flight
            if risk <= min(best.hero_death, flight.hero_death if flight else 1):
                return None
            if flight and flight.hero_death < best.hero_death:
                instead = f"Fleeing: {odds.price(self.cast, flight)}."
            return f"{capital(odds.peril(self.cast, risk))}. {instead}"
        lost = [name for name, n in deaths.items() if n - best.deaths.get(name, 0) >= odds.FATAL]
        if not lost or risk < best.hero_death or sum(deaths.values()) <= sum(best.deaths.values()):
            return None
        return f"That is forecast to kill {series(map(self.cast.called, lost))}. {instead}"

    def _peril(self, move: str) -> tuple[Fraction, dict[str, Fraction]]:
        """The chance that a hero dies, and that each member does, with best play after a move."""
        if move.startswith(_FLEE) or move == self.best.move:
            outlook = self.best if move == self.best.move else self.flight
            return (outlook.hero_death, outlook.deaths) if outlook else (Fraction(0), {})
        risk, deaths = Fraction(0), defaultdict[str, Fraction](Fraction)
        party = [(who, self.fight.roster.profiles[who]) for who in self.fight.living[PARTY]]
        for chance, after in self.branches(move):
            # A forecast counts only the deaths to come, so not one that the move itself dealt.
            dead = [member for who, member in party if not after.hp_left(who)]
            outlook = forecast(after, self.effort)
            risk += chance * (1 if any(member.hero for member in dead) else outlook.hero_death)
            for name, share in (outlook.deaths | {one.name: Fraction(1) for one in dead}).items():
                deaths[name] += chance * share
        return risk, deaths


def _strike_at(fight: Fight, foe: str) -> str | None:
    target = fight.roster.index[foe]
    attackers = [
        who
        for who, aim, trick in (() if fight.result else rounds.actions(fight))
        if (aim, trick) == (target, rounds.ATTACK)
    ]
    if not attackers:
        return None
    left = fight.hp_left(target)
    wounds = {who: blows.weigh(fight, who, target)[0] for who in attackers}
    hardest = max(wounds.values())
    # The weakest blow that kills leaves the harder ones for the next foe.
    best = min(
        attackers,
        key=lambda who: wounds[who] if wounds[who] >= left else 2 * left - wounds[who] + hardest,
    )
    return notation.write(fight, (best, target, rounds.ATTACK))


def _loaded(missed: bool) -> blows.Die:
    return lambda _chance: missed
