"""What one attack, trick or triggered rule does to the combatants."""

from collections.abc import Callable, Iterator, Sequence

from realm.combat.events import Attack, FightEffect, Killed, Modifier, PoisonWounds, TrickPlayed
from realm.combat.muster import AMBIENT, FOES, PARTY, Hook
from realm.combat.state import FightState
from realm.core.events import Event
from realm.model.rules import Conditions, Effect

# Where events go; a forecast wants none.
Log = list[Event] | None
# Given the chance of a miss in percent, says whether the attack misses.
Die = Callable[[int], bool]

NOBODY = -1
_NO_HOOKS: list[Hook] = []


def holds(state: FightState, conditions: Conditions, who: int, other: int, shot: bool) -> bool:
    profiles = state.roster.profiles
    for condition in conditions:
        word = condition.word
        if word == "round":
            value = state.round
        elif word == "bloodied":
            value = 2 * state.wounds[who] >= profiles[who].hp
        elif word == "outnumbered":
            side = profiles[who].side
            value = len(state.living[side]) < len(state.living[1 - side])
        elif word == "against":
            value = condition.ref in profiles[other].recruit.tags
        elif word == "against_bloodied":
            value = 2 * state.wounds[other] >= profiles[other].hp
        else:
            value = shot
        if not condition.met_by(value):
            return False
    return True


def weigh(
    state: FightState, who: int, target: int, reasons: list[Modifier] | None = None
) -> tuple[int, int, int, int, int, int, int | None]:
    """An attack made now: its wounds if it hits, miss, damage, armor, pierce, prevented and cap."""
    profiles = state.roster.profiles
    attacker, defender = profiles[who], profiles[target]
    damage, armor, pierce = state.damage[who], state.armor[target], attacker.pierce
    miss, cap = 0, None
    if "attack" in attacker.hooks or "defend" in defender.hooks:
        for hooks, holder, other in (
            (attacker.hooks.get("attack", _NO_HOOKS), who, target),
            (defender.hooks.get("defend", _NO_HOOKS), target, who),
        ):
            for kind, source, conditions, effects, _ in hooks:
                if conditions and not holds(state, conditions, holder, other, attacker.ranged):
                    continue
                for effect in effects:
                    verb, amount = effect.verb, effect.amount
                    if verb == "damage":
                        damage += amount
                    elif verb == "armor":
                        armor += amount
                    elif verb == "pierce":
                        pierce += amount
                    elif verb == "miss":
                        # Each chance applies to the attacks that the others let through.
                        miss += (100 - miss) * min(100, max(0, amount)) // 100
                    elif cap is None or amount < cap:
                        cap = max(0, amount)
                    if reasons is not None:
                        reasons.append(Modifier(verb, amount, kind, source))
    # Comparisons, because this is the hottest code of a forecast and `min` and `max` are calls.
    if damage < 0:
        damage = 0
    if armor < 0:
        armor = 0
    if not 0 <= pierce <= armor:
        pierce = armor if pierce > 0 else 0
    prevented = state.ambush[target]
    if prevented > damage:
        prevented = damage
    wounds = damage - prevented - armor + pierce
    if wounds < 0:
        wounds = 0
    elif cap is not None and wounds > cap:
        wounds = cap
    return wounds, miss, damage, armor, pierce, prevented, cap


def attack(state: FightState, who: int, target: int, die: Die, log: Log) -> None:
    profiles = state.roster.profiles
    attacker, defender = profiles[who], profiles[target]
    reasons = None if log is None else _standing_reasons(state, who, target)
    wounds, miss, damage, armor, pierce, prevented, cap = weigh(state, who, target, reasons)
    missed = miss > 0 and (miss == 100 or die(miss))
    if missed:
        wounds = prevented = 0
    state.aimed[defender.side] += 1
    state.ambush[target] -= prevented
    killed = wounds > 0 and _wound(state, target, wounds)
    if log is not None:
        log.append(
            Attack(
                state.round,
                attacker.name,
                defender.name,
                attacker.ranged,
                missed,
                wounds,
                attacker.recruit.damage,
                damage,
                defender.recruit.armor,
                armor,
                pierce,
                prevented,
                cap,
                miss,
                tuple(reasons) if reasons else (),
                defender.hp - state.wounds[target],
                state.fleeing,
            )
        )
        if killed:
            log.append(Killed(defender.name))
    if wounds and state.roster.reactive:
        _fire(state, "hit", who, log, target, attacker.ranged)
        _fire(state, "hurt", target, log, who, attacker.ranged)
        if killed:
            _fire(state, "kill", who, log, target, attacker.ranged)
            _fire(state, "death", target, log)


def _standing_reasons(state: FightState, who: int, target: int) -> list[Modifier]:
    profiles = state.roster.profiles
    reasons = []
    for modifier in profiles[who].modifiers + state.changes[who]:
        if modifier.stat != "armor":
            reasons.append(modifier)
    for modifier in profiles[target].modifiers + state.changes[target]:
        if modifier.stat == "armor":
            reasons.append(modifier)
    return reasons


def play_trick(state: FightState, who: int, number: int, target: int, log: Log) -> None:
    profiles = state.roster.profiles
    trick = profiles[who].recruit.tricks[number]
    charges = list(state.charges[who])
    charges[number] -= 1
    state.charges[who] = tuple(charges)
    if log is not None:
        aim = None if target == NOBODY else profiles[target].name
        log.append(TrickPlayed(profiles[who].name, trick.verb, trick.card, aim, charges[number]))
    kind = "spell" if trick.verb == "cast" else "item"
    targets = reach(state, trick.target, who, target)
    for effect in trick.effects:
        for one in targets:
            if _affect(state, effect, kind, trick.card, who, one, log):
                _fire(state, "death", one, log)


def fire_for_all(state: FightState, trigger: str, log: Log) -> None:
    """Fire a trigger that the whole field shares."""
    if trigger in state.roster.triggers:
        reached: dict[tuple[Hook, int], int] = {}
        for who in state.living[PARTY] + state.living[FOES]:
            if state.hp_left(who):
                _fire(state, trigger, who, log, reached=reached)


def suffer_poison(state: FightState, log: Log) -> None:
    for who, dose in enumerate(state.poison):
        if dose:
            killed = _wound(state, who, dose)
            if log is not None:
                log.append(PoisonWounds(state.roster.profiles[who].name, dose, state.hp_left(who)))
                if killed:
                    log.append(Killed(state.roster.profiles[who].name))
            if killed:
                _fire(state, "death", who, log)


def _fire(
    state: FightState,
    trigger: str,
    who: int,
    log: Log,
    other: int = NOBODY,
    shot: bool = False,
    reached: dict[tuple[Hook, int], int] | None = None,
) -> None:
    """`reached` notes whose copy of an ambient rule got to a target first; no other copy does."""
    if trigger not in state.roster.profiles[who].hooks:
        return
    # One death can set off the next all down a crowd, which is too deep for Python's own stack.
    stack = [_firing(state, trigger, who, log, other, shot, reached)]
    while stack:
        dead = next(stack[-1], NOBODY)
        if dead == NOBODY:
            stack.pop()
        else:
            stack.append(_firing(state, "death", dead, log, NOBODY, False, None))


def _firing(
    state: FightState,
    trigger: str,
    who: int,
    log: Log,
    other: int,
    shot: bool,
    reached: dict[tuple[Hook, int], int] | None,
) -> Iterator[int]:
    """Applies one combatant's rules, and pauses at each whom they kill."""
    for hook in state.roster.profiles[who].hooks.get(trigger, _NO_HOOKS):
        if hook.conditions and not holds(state, hook.conditions, who, other, shot):
            continue
        targets = reach(state, hook.to, who, other)
        if reached is not None and hook.to != "self" and hook.kind in AMBIENT:
            targets = [one for one in targets if reached.setdefault((hook, one), who) == who]
        for effect in hook.effects:
            for target in targets:
                if _affect(state, effect, hook.kind, hook.source, who, target, log):
                    yield target


def reach(state: FightState, to: str, who: int, other: int) -> Sequence[int]:
    """The targets that a rule's `to` or a trick's `target` stands for."""
    if to == "self":
        return (who,)
    if to in ("other", "foe", "friend"):
        return (other,)
    profiles = state.roster.profiles
    if to == "flank":
        line = state.living[profiles[other].side]
        return [one for one in line if one > other][:1] or [o for o in line if o < other][-1:]
    side = profiles[who].side
    return state.living[side if to == "side" else 1 - side]


def _affect(
    state: FightState, effect: Effect, kind: str, source: str, who: int, target: int, log: Log
) -> bool:
    """Returns whether it killed."""
    if not state.hp_left(target):
        return False
    verb, amount = effect.verb, effect.amount
    if verb not in ("damage", "armor"):
        amount = max(0, amount)
    change, armor, prevented, killed = amount, 0, 0, False
    if verb == "heal":
        change = min(amount, state.wounds[target])
        state.wounds[target] -= change
    elif verb in ("wound", "strike"):
        if verb == "strike":
            armor, prevented = max(0, state.armor[target]), min(amount, state.ambush[target])
            state.ambush[target] -= prevented
            change = max(0, amount - prevented - armor)
        killed = change > 0 and _wound(state, target, change)
    elif verb in ("poison", "stun"):
        doses = state.poison if verb == "poison" else state.stun
        change = amount if amount > doses[target] else 0
        doses[target] = max(amount, doses[target])
    else:
        (state.damage if verb == "damage" else state.armor)[target] += amount
        if log is not None:
            _note_change(state, target, Modifier(verb, amount, kind, source))
    # A rule that comes to nothing is not news, but a blow that glances off is.
    if log is not None and (change or verb == "strike"):
        profiles = state.roster.profiles
        names, hp_left = (profiles[who].name, profiles[target].name), state.hp_left(target)
        log.append(
            FightEffect(kind, source, *names, verb, amount, change, armor, prevented, hp_left)
        )
        if killed:
            log.append(Killed(profiles[target].name))
    return killed


def _note_change(state: FightState, who: int, new: Modifier) -> None:
    """Keep one running total for each source."""
    total, others = new.amount, []
    for old in state.changes[who]:
        if (old.stat, old.kind, old.source) == (new.stat, new.kind, new.source):
            total += old.amount
        else:
            others.append(old)
    state.changes[who] = (*others, Modifier(new.stat, total, new.kind, new.source))


def _wound(state: FightState, who: int, wounds: int) -> bool:
    """Returns whether it died."""
    hp, before = state.roster.profiles[who].hp, state.wounds[who]
    after = before + wounds if before + wounds < hp else hp
    state.wounds[who] = after
    state.suffered[who] += after - before
    if after > state.worst[who]:
        state.worst[who] = after
        state.quiet = 0
    if after < hp:
        return False
    state.left[who] = state.stun[who] = state.poison[who] = state.ambush[who] = 0
    party, foes = state.living[PARTY].copy(), state.living[FOES].copy()
    (party if who < len(state.party) else foes).remove(who)
    state.living = [party, foes]
    return True
