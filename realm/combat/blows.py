"""What one attack does."""

from realm.combat.dice import Die
from realm.combat.events import Attack, Killed, Log, Modifier
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH
from realm.combat.triggers import Triggers, in_force


def _blow_rules(
    state: FightState, who: int, target: int, reasons: list[Modifier] | None
) -> tuple[int, int, int, int, int | None]:
    """What both parties' rules add to an attack: damage, armor and pierce; its miss and cap."""
    attacker, defender = state.roster.profiles[who], state.roster.profiles[target]
    damage = armor = pierce = miss = 0
    cap = None
    for hooks, holder, other in (
        (attacker.hooks.get("attack", ()), who, target),
        (defender.hooks.get("defend", ()), target, who),
    ):
        for hook in hooks:
            for effect in in_force(state, hook, holder, other, attacker.ranged):
                verb, amount = effect.verb, effect.amount
                if verb == "miss":
                    # Each chance applies to the attacks that the others let through.
                    miss += (100 - miss) * min(100, max(0, amount)) // 100
                elif verb == "cap":
                    cap = max(0, amount if cap is None else min(cap, amount))
                elif verb == "damage":
                    damage += amount
                elif verb == "armor":
                    armor += amount
                else:
                    pierce += amount
                if reasons is not None:
                    reasons.append(Modifier(verb, amount, hook.kind, hook.source))
    return damage, armor, pierce, miss, cap


def weigh(
    state: FightState, who: int, target: int, reasons: list[Modifier] | None = None
) -> tuple[int, int, int, int, int, int, int | None]:
    """An attack made now: its wounds if it hits, miss, damage, armor, pierce, prevented and cap."""
    roster = state.roster
    attacker, defender = roster.profiles[who], roster.profiles[target]
    if "attack" in attacker.hooks or "defend" in defender.hooks:
        rules = roster.blows.get((who, target, state.round)) if reasons is None else None
        if rules is None:
            rules = _blow_rules(state, who, target, reasons)
            if attacker.steady and defender.steady:
                roster.blows[who, target, state.round] = rules
        damage, armor, pierce, miss, cap = rules
        damage += state.damage[who]
        armor += state.armor[target]
        pierce += attacker.pierce
    else:
        damage, armor, pierce = state.damage[who], state.armor[target], attacker.pierce
        miss, cap = 0, None
    # Comparisons, because this is the hottest code of a forecast and `min` and `max` are calls.
    if damage < 0:
        damage = 0
    if armor < 0:
        armor = 0
    if not 0 <= pierce <= armor:
        pierce = armor if pierce > 0 else 0
    prevented = state.statuses[AMBUSH][target]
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
    missed = miss > 0 and (miss == 100 or not die((miss, 100 - miss)))
    if missed:
        wounds = prevented = 0
    state.aimed[defender.side] += 1
    if prevented:
        state.set_status(AMBUSH, target, state.statuses[AMBUSH][target] - prevented)
    killed = wounds > 0 and state.wound(target, wounds)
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
    if wounds and (attacker.reactive or defender.reactive):
        fire = Triggers(state, die, log).fire
        if "hit" in attacker.hooks:
            fire("hit", who, target, attacker.ranged)
        if "hurt" in defender.hooks:
            fire("hurt", target, who, attacker.ranged)
        if killed:
            fire("kill", who, target, attacker.ranged)
            fire("death", target)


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
