"""The rules and tricks of a fight going off, and all that they set off in turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from realm.combat.afflictions import distract
from realm.combat.blow_rules import tempered
from realm.combat.dice import Die
from realm.combat.effects import EFFECTS, EffectRule, give_status
from realm.combat.events import Killed, Log, PoisonWounds, Rolled
from realm.combat.measures import NOBODY as NOBODY
from realm.combat.measures import (
    Tags,
    contested,
    count_use,
    in_force,
    passes,
    pickable,
    reach,
    sized,
)
from realm.combat.muster import AMBIENT, FOES, GONE, PARTY, Hook
from realm.combat.recruit import Trick
from realm.combat.state import FightState
from realm.combat.statuses import POISON
from realm.combat.use import Use
from realm.model.rules import Effects, Rule
from realm.model.steps import Step

# Rolls at the same odds in one action repeat after this many, or a crowd would double the work of
# a forecast with each member.
_FRESH_ROLLS = 4
# Likewise once the lots of one action could have fallen in this many ways, the last one is reused.
_FRESH_LOTS = 12
_DOSE = EffectRule(give_status, 0)
_KINDS = {"cast": "spell", "use": "item", "act": "ware"}

# Each pauses at whoever it kills.
Deaths = Iterator[int]
# Makes one attack. A rule can call for one, which sets off rules in its turn.
Blow = Callable[[FightState, int, int, Die, Log, "Triggers"], None]


class Triggers:
    """Carries out whatever is not an attack, with one action's dice and log."""

    # Whose copy of an ambient rule got to a target first; no other copy does.
    _reached: dict[tuple[Hook, int], int] | None = None
    # What is under way and may not set itself off again.
    _busy: tuple[object, ...] = ()
    _spared: tuple[int, ...] = ()
    _mourned: tuple[int, ...] = ()
    # Whom the trick in hand has come to, and whom of all it must leave alone.
    _warned: tuple[int, ...] = ()
    _shielded: tuple[int, ...] = ()
    _played: Trick | None = None
    # The trick that is about to strike, and its user.
    _incoming: tuple[Trick, int] | None = None
    _ways, _lot = 1, 0

    def __init__(self, state: FightState, die: Die, log: Log, blow: Blow) -> None:
        self.state, self.die, self.log, self._blow = state, die, log, blow
        # The wounds that the rule or trick in hand has caused.
        self.caused = 0
        self._rolls: dict[int, list[bool]] = {}

    def lucky(self, chance: int, kind: str, source: str) -> bool:
        if not 0 < chance < 100:
            return chance > 0
        rolls = self._rolls.setdefault(chance, [])
        fresh = len(rolls) < _FRESH_ROLLS
        rolls.append(bool(self.die((100 - chance, chance))) if fresh else rolls[-_FRESH_ROLLS])
        if self.log is not None:
            self.log.append(Rolled(kind, source))
        return rolls[-1]

    def harm(self, who: int, wounds: int, by: int, tags: Tags, report: Callable[[], None]) -> None:
        """Wound a fighter, who may have a rule against dying of it. The caller mourns it."""
        state, log = self.state, self.log
        hooks, left = state.roster.profiles[who].hooks, state.hp_left(who)
        caused = self.caused + min(wounds, left)
        later: Log = None
        if wounds >= left and "dying" in hooks and ("dying", who) not in self._busy:
            state.wound(who, left - 1)
            # A blow that it survives is told first, though how it ends depends on these rules.
            self.log = later = None if log is None else []
            self._spared = tuple(one for one in self._spared if one != who)
            self.once(("dying", who), lambda: self.fire("dying", who, by, tags, wounds))
            self.log = log
            if who not in self._spared and not state.is_gone(who) and state.hp_left(who):
                state.wound(who, state.hp_left(who))
        elif wounds:
            state.wound(who, wounds)
        if log is not None and later and not state.hp_left(who):
            log += later
            later = None
        report()
        if log is not None and later:
            log += later
        if wounds and "wounded" in hooks and state.hp_left(who):
            self.once("wounded", lambda: self.fire("wounded", who, by, tags, wounds))
        if "struck" in hooks and state.hp_left(who):
            self.once("struck", lambda: self.fire("struck", who, by, tags, wounds))
        if wounds and state.notes:
            distract(self, who)
        self.caused = caused

    def spare(self, use: Use) -> None:
        state, who = self.state, use.target
        if ("dying", who) in self._busy:
            self._spared += (who,)
            state.wounds[who] = max(0, state.roster.profiles[who].hp - max(1, use.size(who)))
            use.report(state.hp_left(who))

    def attack(self, use: Use) -> None:
        state, pair = self.state, (use.who, use.target)

        def strike() -> None:
            for _ in range(use.effect.amount):
                if all(state.hp_left(one) and not state.is_gone(one) for one in pair):
                    self._blow(state, *pair, self.die, self.log, self)

        if use.who != use.target and "helpless" not in state.roster.profiles[use.who].traits:
            self.once("attack", strike)

    def perform(self, use: Use) -> None:
        trick, target = self.state.supply.actions[use.effect.ref], use.target
        if passes(self.state, trick.conditions, use.who) and passes(self.state, trick.only, target):
            self.once("perform", lambda: self.work(trick, use.who, target, (target,)))

    def follow(self, trick: Trick, who: int, aim: int) -> None:
        """The rules for a trick that has been played."""
        self._played = trick
        self.fire("acted", who, aim, trick.signs, self.caused)
        self._played = None

    def echo(self, use: Use) -> None:
        trick, target = self._played, use.target
        if trick and passes(self.state, trick.only, target):
            self.once("echo", lambda: self.work(trick, use.who, target, (target,)))

    def once(self, name: object, deed: Callable[[], None]) -> None:
        """Do it, unless it is under way already."""
        if name not in (busy := self._busy):
            self._busy = (*busy, name)
            deed()
            self._busy = busy

    def work(self, trick: Trick, who: int, aim: int, targets: Sequence[int]) -> None:
        """A trick's effects, then its steps."""
        state, source = self.state, (_KINDS[trick.verb], trick.card)
        outer, self._warned, self._shielded = (self._warned, self._shielded), (), ()
        self.caused, ranks = 0, len(state.sides)
        if exposed := self._exposed(trick, who, targets) if trick.effects else ():
            self._drain(self._affect(trick.effects, who, exposed, *source, trick.tags))
        drawn = self._draw(trick, who) if trick.steps else None
        for step in trick.steps:
            if step is drawn or (not step.weight and passes(state, step.if_, who)):
                line = targets if step.to == "target" else reach(state, step.to, who, aim)
                if step.to == "called":
                    line = range(ranks, len(state.sides))
                if step.pick:
                    line = self._picked(step, who, line, *source, trick.tags)
                line = self._exposed(trick, who, line)
                self._drain(self._chance(step, who, line, *source, trick.tags))
        self._warned, self._shielded = outer

    def _exposed(self, trick: Trick, who: int, line: Sequence[int]) -> Sequence[int]:
        """Those left once each opponent has had its one chance to foil the trick."""
        state = self.state
        if "targeted" in state.roster.triggers:
            for one in line:
                fresh = one not in self._warned and one not in self._shielded
                if fresh and state.sides[one] != state.sides[who] and state.hp_left(one):
                    self._warned += (one,)
                    outer, self._incoming = self._incoming, (trick, who)
                    self.once("targeted", partial(self.fire, "targeted", one, who, trick.signs))
                    self._incoming = outer
        return [one for one in line if one not in self._shielded] if self._shielded else line

    def foil(self, use: Use) -> None:
        if "targeted" in self._busy and use.target not in self._shielded:
            self._shielded += (use.target,)
            use.report(1)

    def reflect(self, use: Use) -> None:
        """It comes back once, however many it is kept from."""
        if not self._incoming or use.target in self._shielded:
            return
        trick, user = self._incoming
        self.foil(use)
        if user not in self._warned and passes(self.state, trick.only, user):
            self._warned += (user,)
            self.work(trick, use.who, user, (user,))

    def _picked(
        self, step: Rule | Step, who: int, line: Sequence[int], kind: str, source: str, tags: Tags
    ) -> Sequence[int]:
        fit = pickable(self.state, step, who, line, tags, self.caused)
        if len(fit) < 2:
            return fit
        if self._ways < _FRESH_LOTS:
            self._ways *= len(fit)
            self._lot = self.die((1,) * len(fit))
        else:
            self._lot += 1
        if self.log is not None:
            self.log.append(Rolled(kind, source))
        return (fit[self._lot % len(fit)],)

    def _draw(self, trick: Trick, who: int) -> Step | None:
        table = [one for one in trick.steps if one.weight and passes(self.state, one.if_, who)]
        if len(table) < 2:
            return table[0] if table else None
        if self.log is not None:
            self.log.append(Rolled(_KINDS[trick.verb], trick.card))
        return table[self.die(tuple([step.weight or 1 for step in table]))]

    def befall(self, effects: Effects, who: int, kind: str, source: str) -> None:
        self._drain(self._affect(effects, who, (who,), kind, source))

    def suffer_poison(self) -> None:
        state = self.state
        for who in range(len(state.wounds)):
            if dose := state.statuses[POISON][who]:
                self._poison(who, tempered(state, NOBODY, who, (POISON,), dose, None))

    def _poison(self, who: int, wounds: int) -> None:
        state, log = self.state, self.log

        def report() -> None:
            if log is not None and wounds:
                log.append(PoisonWounds(state.name(who), wounds, state.hp_left(who)))
                log.extend([] if state.hp_left(who) else [Killed(state.name(who))])

        self.harm(who, wounds, NOBODY, (POISON,), report)
        if not state.hp_left(who):
            self.mourn(who)

    def fire_for_all(self, trigger: str) -> None:
        """Fire a trigger that the whole field shares."""
        self._reached = {}
        for who in self.state.living[PARTY] + self.state.living[FOES]:
            if trigger in self.state.roster.profiles[who].hooks and self.state.hp_left(who):
                self.fire(trigger, who)

    def fire(
        self, trigger: str, who: int, other: int = NOBODY, tags: Tags = (), caused: int = 0
    ) -> None:
        if trigger in self.state.roster.profiles[who].hooks:
            self._drain(self._firing(trigger, who, other, tags, caused))

    def mourn(self, who: int) -> None:
        if "death" in self.state.roster.profiles[who].hooks:
            self._drain(iter((who,)))
        elif who not in self._mourned:
            self._mourned += (who,)

    def _drain(self, deaths: Deaths) -> None:
        # One death can set off the next all down a crowd, which is too deep for Python's own stack.
        stack = [deaths]
        while stack:
            dead = next(stack[-1], NOBODY)
            if dead == NOBODY:
                stack.pop()
            elif dead not in self._mourned:
                self._mourned += (dead,)
                stack.append(self._firing("death", dead, NOBODY, (), 0))

    def _firing(self, trigger: str, who: int, other: int, tags: Tags, caused: int) -> Deaths:
        state = self.state
        shared = trigger in ("fight_start", "round_start", "round_end")
        reached, outer = self._reached if shared else None, self.caused
        for hook in state.roster.profiles[who].hooks.get(trigger, ()):
            if state.sides[who] == GONE:
                break
            if not (does := in_force(state, hook, who, other, tags, caused)):
                continue
            # The blow that a fighter is dying of has caused nothing yet.
            targets, self.caused = reach(state, hook.to, who, other), caused * (trigger != "dying")
            if hook.to == "giver":
                giver = state.noted(who, "giver").get(hook.source)
                targets = () if giver is None else (giver,)
            if reached is not None and hook.to != "self" and hook.kind in AMBIENT:
                targets = [one for one in targets if reached.setdefault((hook, one), who) == who]
            if hook.rule:
                source = hook.kind, hook.source
                if hook.rule.pick:
                    targets = self._picked(hook.rule, who, targets, *source, hook.rule.tags)
                yield from self._chance(hook.rule, who, targets, *source, hook.rule.tags, hook)
            else:
                yield from self._affect(does, who, targets, hook.kind, hook.source)
        self.caused = outer

    def _chance(
        self,
        step: Rule | Step,
        who: int,
        line: Sequence[int],
        kind: str,
        source: str,
        tags: Tags,
        hook: Hook | None = None,
    ) -> Deaths:
        """Filter the targets, and roll for each."""
        state = self.state
        line = [one for one in line if passes(state, step.only, one, who, tags, self.caused)]
        odds = partial(contested, state, step.chance, who)
        lucky = [one for one in line if self.lucky(odds(one), kind, source)]
        unlucky = [one for one in line if one not in lucky]
        if lucky:
            if hook:
                count_use(state, hook, who)
            yield from self._affect(step.do, who, lucky, kind, source, tags)
        if unlucky and step.else_:
            yield from self._affect(step.else_, who, unlucky, kind, source, tags)
        elif self.log is not None and not hook:
            self.log += [Rolled(kind, source, state.name(one)) for one in unlucky]

    def _affect(
        self,
        does: Effects,
        who: int,
        targets: Sequence[int],
        kind: str,
        source: str,
        tags: Tags = (),
    ) -> Deaths:
        """Applies effects in their order."""
        state = self.state
        for written in does:
            effect = sized(state, written, who, self.caused) if written.scale else written
            if kind == "spell":
                effect = state.roster.profiles[who].in_a_spell(effect)
            rule = EFFECTS.get(effect.verb, _DOSE)
            for target in (who,) if rule.once else targets:
                if state.sides[target] != GONE and (rule.once or state.hp_left(target)):
                    die, log = self.die, self.log
                    rule.apply(Use(state, effect, who, target, kind, source, die, log, self, tags))
                    if not rule.once and not state.hp_left(target):
                        yield target
