"""What one attack does."""

from functools import partial

from realm.combat.blow_rules import UNCHANGED, Lucky, blow_rules, lucky_rules, remember, settle
from realm.combat.dice import Die
from realm.combat.events import Attack, Killed, Log, Modifier
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH
from realm.combat.triggers import Triggers


def weigh(
    state: FightState,
    who: int,
    target: int,
    reasons: list[Modifier] | None = None,
    lucky: Lucky = (),
) -> tuple[int, int, int, int, int, int, int | None]:
    """An attack made now: its wounds if it hits, miss, damage, armor, pierce, prevented and cap."""
    roster = state.roster
    attacker, defender = roster.profiles[who], roster.profiles[target]
    damage, armor, pierce = state.damage[who], state.armor[target], attacker.pierce
    rules = UNCHANGED
    if attacker.strikes or defender.parries:
        if lucky or not (attacker.steady and defender.steady):
            rules = blow_rules(state, who, target, lucky)
        else:
            key = defender.token
            if attacker.moody or defender.moody:
                key = (
                    key,
                    state.round if state.round < roster.horizon else roster.horizon,
                    2 * state.wounds[who] >= attacker.hp,
                    2 * state.wounds[target] >= defender.hp,
                )
            known = attacker.blows.get(key)
            rules = known or remember(attacker, key, blow_rules(state, who, target))
    prevented = state.statuses[AMBUSH][target]
    if rules is UNCHANGED and not (pierce or prevented) and damage >= armor >= 0:
        # Most blows are as simple as this.
        return damage - armor, 0, damage, armor, 0, 0, None
    more, plating, piercing, miss, cap, least, resist, why = rules
    if reasons is not None:
        reasons += why
    damage += more
    armor += plating
    pierce += piercing
    # Comparisons, because this is the hottest code of a forecast and `min` and `max` are calls.
    if damage < 0:
        damage = 0
    if armor < 0:
        armor = 0
    if not 0 <= pierce <= armor:
        pierce = armor if pierce > 0 else 0
    if prevented > damage:
        prevented = damage
    wounds = damage - prevented - armor + pierce
    if least or resist:
        wounds = settle(wounds, cap, least if damage > prevented else 0, resist)
    elif wounds < 0:
        wounds = 0
    elif cap is not None and wounds > cap:
        wounds = cap
    return wounds, miss, damage, armor, pierce, prevented, cap


def attack(
    state: FightState, who: int, target: int, die: Die, log: Log, run: Triggers | None = None
) -> None:
    profiles = state.roster.profiles
    attacker, defender = profiles[who], profiles[target]
    reasons: list[Modifier] | None = None
    if log is not None:
        reasons = []
        for modifier in attacker.modifiers + state.changes[who]:
            if modifier.stat != "armor":
                reasons.append(modifier)
        for modifier in defender.modifiers + state.changes[target]:
            if modifier.stat == "armor":
                reasons.append(modifier)
    lucky: Lucky = ()
    if attacker.fickle or defender.fickle:
        run = run or triggers(state, die, log)
        lucky = lucky_rules(state, who, target, run.lucky)
    wounds, miss, damage, armor, pierce, prevented, cap = weigh(state, who, target, reasons, lucky)
    missed = miss > 0 and (miss == 100 or not die((miss, 100 - miss)))
    if missed:
        wounds = prevented = 0
    state.aimed[defender.side] += 1
    if prevented:
        state.set_status(AMBUSH, target, state.statuses[AMBUSH][target] - prevented)
    told = None
    if log is not None:
        told = Attack(
            state.round, attacker.name, defender.name, attacker.ranged, missed, wounds,
            attacker.recruit.damage, damage, defender.recruit.armor, armor, pierce, prevented, cap,
            miss, tuple(reasons or ()), 0, state.fleeing,
        )  # fmt: skip
    if not (attacker.reactive or defender.reactive) or not (
        attacker.on_giving
        or defender.on_taking
        or wounds >= defender.hp - state.wounds[target]
        or run
        or state.notes
    ):
        if wounds:
            state.wound(target, wounds)
        if told is not None:
            _report(state, target, told, log)
        return
    run, tags = run or triggers(state, die, log), attacker.blow
    if missed:
        _report(state, target, told, log)
    else:
        run.harm(target, wounds, who, tags, partial(_report, state, target, told, log))
    killed = not state.hp_left(target)
    if wounds:
        run.fire("hit", who, target, tags, wounds)
        run.fire("hurt", target, who, tags, wounds)
    if missed:
        run.fire("dodge", target, who, tags)
    else:
        run.fire("touch", who, target, tags, wounds)
    if killed:
        run.fire("kill", who, target, tags, wounds)
        run.mourn(target)


def triggers(state: FightState, die: Die, log: Log) -> Triggers:
    return Triggers(state, die, log, attack)


def _report(state: FightState, target: int, told: Attack | None, log: Log) -> None:
    if told is not None and log is not None:
        told.hp_left = state.roster.profiles[target].hp - state.wounds[target]
        log.append(told)
        if not told.hp_left:
            log.append(Killed(told.target))
