"""The rules and tricks of a fight going off, and all that they set off in turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from realm.combat.dice import Die
from realm.combat.effects import EFFECTS, Use, give_status
from realm.combat.events import Killed, Log, PoisonWounds, TrickPlayed
from realm.combat.muster import AMBIENT, FOES, GONE, PARTY, STATUS, Hook
from realm.combat.state import FightState, replaced
from realm.combat.statuses import POISON
from realm.model.rules import Condition, Effects, first_unmet

NOBODY = -1


def _measure(state: FightState, who: int, other: int, shot: bool, condition: Condition) -> int:
    word, profiles = condition.word, state.roster.profiles
    if word == "round":
        return state.round
    if word == "outnumbered":
        side = state.sides[who]
        return len(state.living[side]) < len(state.living[1 - side])
    if word == "against":
        return condition.ref in profiles[other].recruit.tags
    if word == "shot":
        return shot
    one = who if word == "bloodied" else other
    return 2 * state.wounds[one] >= profiles[one].hp


def in_force(state: FightState, hook: Hook, who: int, other: int, shot: bool) -> Effects:
    """What a rule does if it goes off now."""
    if hook.conditions and first_unmet(hook.conditions, partial(_measure, state, who, other, shot)):
        return ()
    if hook.kind != STATUS:
        return hook.effects
    x = state.statuses[hook.source][who]
    return tuple(effect.bound({"X": x, "-X": -x}) for effect in hook.effects if x)


def reach(state: FightState, to: str, who: int, other: int) -> Sequence[int]:
    """The targets that a rule's `to` or a trick's `target` stands for."""
    if to == "self":
        return (who,)
    if to in ("other", "foe", "friend"):
        return (other,)
    if to == "flank":
        line = [] if state.is_gone(other) else state.living[state.sides[other]]
        return [one for one in line if one > other][:1] or [o for o in line if o < other][-1:]
    return state.living[state.sides[who] if to == "side" else 1 - state.sides[who]]


class Triggers:
    """Carries out whatever is not an attack, with one action's dice and log."""

    def __init__(self, state: FightState, die: Die, log: Log) -> None:
        self.state, self.die, self.log = state, die, log
        # Whose copy of an ambient rule got to a target first; no other copy does.
        self._reached: dict[tuple[Hook, int], int] | None = None

    def play_trick(self, who: int, number: int, target: int) -> None:
        state = self.state
        trick = state.roster.profiles[who].recruit.tricks[number]
        charges = replaced(state.charges[who], number, state.charges[who][number] - 1)
        state.charges = replaced(state.charges, who, charges)
        if self.log is not None:
            aim = None if target == NOBODY else state.name(target)
            played = TrickPlayed(state.name(who), trick.verb, trick.card, aim, charges[number])
            self.log.append(played)
        kind = "spell" if trick.verb == "cast" else "item"
        targets = reach(state, trick.target, who, target)
        for dead in self._affect(trick.effects, who, targets, kind, trick.card):
            self.fire("death", dead)

    def suffer_poison(self) -> None:
        state = self.state
        for who in range(len(state.wounds)):
            if dose := state.statuses[POISON][who]:
                killed = state.wound(who, dose)
                if self.log is not None:
                    self.log.append(PoisonWounds(state.name(who), dose, state.hp_left(who)))
                    self.log += [Killed(state.name(who))] if killed else []
                if killed:
                    self.fire("death", who)

    def fire_for_all(self, trigger: str) -> None:
        """Fire a trigger that the whole field shares."""
        self._reached = {}
        for who in self.state.living[PARTY] + self.state.living[FOES]:
            if trigger in self.state.roster.profiles[who].hooks and self.state.hp_left(who):
                self.fire(trigger, who)

    def fire(self, trigger: str, who: int, other: int = NOBODY, shot: bool = False) -> None:
        if trigger not in self.state.roster.profiles[who].hooks:
            return
        # One death can set off the next all down a crowd, which is too deep for Python's own stack.
        stack = [self._firing(trigger, who, other, shot)]
        while stack:
            dead = next(stack[-1], NOBODY)
            if dead == NOBODY:
                stack.pop()
            else:
                stack.append(self._firing("death", dead, NOBODY, False))

    def _firing(self, trigger: str, who: int, other: int, shot: bool) -> Iterator[int]:
        state, reached = self.state, None if trigger == "death" else self._reached
        for hook in state.roster.profiles[who].hooks.get(trigger, ()):
            if state.sides[who] == GONE:
                return
            if not (does := in_force(state, hook, who, other, shot)):
                continue
            targets = reach(state, hook.to, who, other)
            if reached is not None and hook.to != "self" and hook.kind in AMBIENT:
                targets = [one for one in targets if reached.setdefault((hook, one), who) == who]
            yield from self._affect(does, who, targets, hook.kind, hook.source)

    def _affect(
        self, does: Effects, who: int, targets: Sequence[int], kind: str, source: str
    ) -> Iterator[int]:
        """Applies effects in their order, and pauses at each whom they kill."""
        state, die, log = self.state, self.die, self.log
        for effect in does:
            apply = EFFECTS[effect.verb].apply if effect.verb in EFFECTS else give_status
            for target in targets:
                if state.sides[target] != GONE and state.hp_left(target):
                    apply(Use(state, effect, who, target, kind, source, die, log))
                    if not state.hp_left(target):
                        yield target
