"""One position of a fight, with its forecasts, each worked out once."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from realm.adventure.fights.thrift import usual_forecast
from realm.combat import blows, notation, rounds
from realm.combat.dice import luckiest
from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, flight_forecast, forecast, kept_forecast
from realm.combat.muster import PARTY
from realm.combat.outlook import branches
from realm.combat.tactics import shortfall, strike_at
from realm.combat.triggers import NOBODY
from realm.core.moves import Move
from realm.present.fight import odds, plans
from realm.present.fight.names import FighterNames
from realm.present.fight.tricks import trick_text
from realm.present.voice import Voice
from realm.prose.words import capital, count, possessive, series

THRIFTY = "thrifty"
AUTO, AUTO_THRIFTY, ROUND = Move("auto"), Move("auto", (THRIFTY,)), Move("round")
STEEL = Move.of("plan", "steel")
_LABELS = {AUTO: "Fight it out", AUTO_THRIFTY: "Fight, keeping items", ROUND: "Play this round"}
_MOST_OPTIONS = 8


class FightPosition:
    def __init__(
        self,
        voice: Voice,
        fight: Fight,
        effort: int,
        names: FighterNames | None = None,
        *,
        sparing: bool = False,
    ) -> None:
        """If `sparing`, there is a road ahead, for which items and resources are kept."""
        self.fight, self.effort, self._sparing = fight, effort, sparing
        self.names = names or FighterNames.of(voice, fight)
        self.actions = {move: notation.read(fight, move) for move in fight.moves()}
        # The plan that is being followed here, if any.
        self._planned: Forecast | None = None

    @cached_property
    def best(self) -> Forecast:
        """What `auto` and `round` play."""
        return usual_forecast(self.fight, self.effort) if self._sparing else self.utmost

    @cached_property
    def utmost(self) -> Forecast:
        """Best play, whatever it spends."""
        return kept_forecast(self.fight, self.effort)

    @cached_property
    def flight(self) -> Forecast | None:
        return flight_forecast(self.fight, self.effort) if self.fight.can_flee() else None

    @cached_property
    def verdict(self) -> str:
        short = shortfall(self.fight) if odds.is_lost(self.best) else (0, 0)
        return odds.outcome(self.names, self.best, short=short)

    @property
    def spends_items(self) -> bool:
        return any(card in self.names.voice.content.item for card in self.best.tricks)

    @property
    def offers_thrift(self) -> bool:
        return self.spends_items and self.best.hero_death < plans.GRAVE

    @cached_property
    def thrifty(self) -> Forecast:
        """Best play that uses up no item."""
        frugal = self.fight.preferring(keep=("use",))
        return kept_forecast(frugal, self.effort, THRIFTY)

    @cached_property
    def plans(self) -> list[Move]:
        """Those worth showing beside `auto`, at the start of a round."""
        if self.fight.opened:
            return []
        found = plans.alternatives(self.fight, self.effort, self.best, self.utmost)
        return [Move.of("plan", name) for name in found]

    def plan(self, auto: Move) -> Forecast:
        if auto.verb == "plan":
            outlook = plans.foretold(self.fight, self.effort, auto.arg)
            self._planned = outlook
            return outlook
        return self.thrifty if auto == AUTO_THRIFTY else self.best

    def victims(self, move: Move) -> list[str]:
        """Those of the party who could die before the next question, on the worst dice."""
        dead: set[int] = set()
        for _, after in branches(self.fight, self.actions[move]):
            rounds.act_unasked(after, luckiest, None)
            dead.update(who for who in self.fight.living[PARTY] if not after.hp_left(who))
        return [self.fight.name(who) for who in sorted(dead)]

    @cached_property
    def targets(self) -> list[str]:
        """The foes that the party can attack now, that of the best move first."""
        return list({move.arg: None for move in self._best_first() if move.verb == "attack"})

    @cached_property
    def volleys(self) -> dict[str, tuple[int, str]]:
        """By target: how many attacks `focus` would make, and what they would do if all land."""
        fight, alike, found = self.fight, {}, {}
        for name in self.targets:
            foe = fight.roster.index[name]
            kind = fight.rank(foe)
            if kind not in alike:
                alike[kind] = self._volley(foe)
            found[name] = alike[kind]
        return found

    def _volley(self, foe: int) -> tuple[int, str]:
        after, made, sure = self.fight.clone(), 0, True
        while after.round == self.fight.round and (action := strike_at(after, foe)):
            made, sure = made + 1, sure and not blows.weigh(after, action[0], foe)[1]
            rounds.act(after, action, luckiest, None)
            rounds.act_unasked(after, luckiest, None)
        told = f"{count(made, 'attack')}, {self._leaving(foe, after.hp_left(foe))}"
        return made, told if sure else f"{told}, if none misses"

    def _leaving(self, who: int, left: int) -> str:
        return f"leaving {self.names.health(self.fight.name(who), left)}" if left > 0 else "a kill"

    def _best_first(self) -> list[Move]:
        return sorted(self.actions, key=lambda move: move != self.best.move)

    def options(self, flights: Sequence[Move]) -> list[Move]:
        """`flights` are the moves that flee, best first."""
        best, flight = self.best, self.flight
        others = self.plans or [AUTO_THRIFTY] * self.offers_thrift
        shorthands = [AUTO, *others, *[ROUND] * (best.rounds > 1)]
        shorthands += [Move.of("focus", f) for f in self.targets[:2] if self.volleys[f][0] > 1]
        if flight and flight.hero_death < best.hero_death >= odds.FATAL / 2:
            return [*flights[:3], *shorthands, *self._distinct()][:_MOST_OPTIONS]
        room = max(1, _MOST_OPTIONS - len(shorthands) - len(flights[:1]))
        return [*shorthands, *self._distinct()[:room], *flights[:1]]

    def _distinct(self) -> list[Move]:
        """The best move, then one of each kind: the party's attacks, each trick, foes' attacks."""
        fight, profiles = self.fight, self.fight.roster.profiles
        kinds: dict[object, Move] = {}
        for move in self._best_first():
            who, target, trick = self.actions[move]
            if trick != rounds.ATTACK:
                effects = profiles[who].recruit.tricks[trick].all_effects()
                hurt = fight.wounds[who if target == NOBODY else target]
                if hurt or move == self.best.move or any(e.verb != "heal" for e in effects):
                    kinds.setdefault((who, trick), move)
            elif move.verb == "attack":
                kinds.setdefault((profiles[target].twin, fight.wounds[target], ""), move)
            elif not self.targets or move == self.best.move:
                kinds.setdefault((target,), move)
        first, *others = kinds.values()
        return [first, *sorted(others, key=lambda move: move.verb in ("attack", "take"))]

    def obvious(self) -> Move | None:
        """`auto`, for a sure win that costs no life or item, and spares escorts and heroes."""
        fight, auto = self.fight, AUTO_THRIFTY if self.offers_thrift else AUTO
        plan = self.plan(auto)
        # A resource that is spent for nothing may be missed in the next scene.
        if STEEL in self.plans:
            steel = plans.foretold(self.fight, self.effort, STEEL.arg)
            if plans.no_dearer(steel, plan):
                auto, plan = STEEL, steel
        spare = min(
            fight.hp_left(who) - fight.roster.profiles[who].hp // 2
            for who in fight.roster.heroes
            if fight.hp_left(who)
        )
        costly = plan.any_death or plan.escort_wounds or plan.worst_hero_wounds > max(0, spare)
        return auto if plan.won == 1 and not costly else None

    def label(self, move: Move) -> str | None:
        title, verb = self.names.title, move.verb
        if verb == "plan" and move.arg in plans.MANNERS:
            return f"Fight, {plans.MANNERS[move.arg].gist}"
        if verb == "plan" and move.args:
            return self.names.voice.name("approach", move.arg)
        if verb == "focus":
            return f"Focus on {title(move.arg)}"
        if move not in self.actions:
            return (
                f"Flee to {self.names.voice.spot(move.arg)}"
                if verb == "flee" and move.args
                else _LABELS.get(move)
            )
        aim = f" on {title(move.after('on'))}" if move.after("on") else ""
        if verb == "take":
            who, _, number = self.actions[move]
            deed = "attack"
            if number != rounds.ATTACK:
                trick = self.fight.roster.profiles[who].recruit.tricks[number]
                deed = self.names.voice.name("action", trick.card)
            return f"Take {possessive(title(move.arg))} {deed}{aim}"
        thing = title(move.arg) if verb == "attack" else self.names.voice.name("ware", move.arg)
        alone = len(self.fight.living[PARTY]) == 1
        return f"{capital(verb)} {thing}{aim}" + ("" if alone else f" ({title(move.after('by'))})")

    def detail(self, move: Move) -> str:
        fight, names = self.fight, self.names
        if move not in self.actions:
            return odds.price(names, self.flight) if move.verb == "flee" and self.flight else ""
        who, target, number = self.actions[move]
        best = " (best)" if move == self.best.move and len(self.actions) > 1 else ""
        if number != rounds.ATTACK:
            return trick_text(names, fight, who, number) + best
        wounds, miss = blows.weigh(fight, who, target)[:2]
        toll = f"{count(wounds, 'wound')}, {self._leaving(target, fight.hp_left(target) - wounds)}"
        return (toll if wounds else "no wound") + (f"; misses {miss}%" if miss else "") + best

    def warning(self, move: Move) -> str | None:
        """Only where some other move is safer: the doomed are not asked at every blow."""
        # A plan has worked this out already, and has asked about any death in it.
        for plan in filter(None, (vars(self).get("thrifty"), self._planned)):
            if move == plan.move and not plan.any_death:
                return None
        best = self.best
        if move in (best.move, self.utmost.move) and best.hero_death < odds.FATAL:
            return None
        risk, deaths = self._peril(move)
        instead = f"Best play: {self.verdict}."
        if risk >= odds.FATAL:
            flight = self.flight
            if risk <= min(best.hero_death, flight.hero_death if flight else 1):
                return None
            if flight and flight.hero_death < best.hero_death:
                instead = f"Fleeing: {odds.price(self.names, flight)}."
            return f"{capital(odds.peril(self.names, risk, best.exact))}. {instead}"
        lost = [name for name, n in deaths.items() if n - best.deaths.get(name, 0) >= odds.FATAL]
        if not lost or risk < best.hero_death or sum(deaths.values()) <= sum(best.deaths.values()):
            return None
        return f"That is forecast to kill {series(map(self.names.called, lost))}. {instead}"

    def _peril(self, move: Move) -> tuple[Fraction, dict[str, Fraction]]:
        """The chance that a hero dies, and that each member does, with best play after a move."""
        if move.verb == "flee" or move == self.best.move:
            outlook = self.best if move == self.best.move else self.flight
            return (outlook.hero_death, outlook.deaths) if outlook else (Fraction(0), {})
        risk, deaths = Fraction(0), defaultdict[str, Fraction](Fraction)
        party = [(who, self.fight.roster.profiles[who]) for who in self.fight.living[PARTY]]
        outcomes = branches(self.fight, self.actions[move])
        for part, after in outcomes:
            chance = Fraction(part, sum(each for each, _ in outcomes))
            # A forecast counts only the deaths to come, so not one that the move itself dealt.
            dead = [member for who, member in party if not after.hp_left(who)]
            outlook = forecast(after, self.effort)
            risk += chance * (1 if any(member.hero for member in dead) else outlook.hero_death)
            for name, share in (outlook.deaths | {one.name: Fraction(1) for one in dead}).items():
                deaths[name] += chance * share
        return risk, deaths
