"""What the `attack` and `defend` rules of both parties make of a blow."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from realm.combat.events import Modifier
from realm.combat.measures import NOBODY, Tags, contested, count_use, in_force, passes, sized
from realm.combat.muster import BlowRules, Hook, Profile
from realm.combat.state import FightState
from realm.model.rules import Effects, leaves

# The rules with a chance or a limit that have gone off for one attack.
Lucky = Sequence[tuple[Hook, Effects]]

_BLOWS_KEPT = 256
UNCHANGED: BlowRules = (0, 0, 0, 0, None, 0, 0, ())
_modifier = lru_cache(1024)(Modifier)


def _rules(state: FightState, who: int, target: int, tags: Tags) -> list[tuple[Hook, Effects, int]]:
    """Those whose conditions hold, each with its holder."""
    found, profiles = [], state.roster.profiles
    for trigger, holder, other in (("attack", who, target), ("defend", target, who)):
        if holder == NOBODY or trigger not in (hooks := profiles[holder].hooks):
            continue
        for hook in hooks[trigger]:
            only = hook.rule and hook.rule.only
            if only and (other == NOBODY or not passes(state, only, other, holder, tags)):
                continue
            if does := in_force(state, hook, holder, other, tags):
                found.append((hook, _sized(state, does, holder) if hook.measured else does, holder))
    return found


def _sized(state: FightState, effects: Effects, who: int) -> Effects:
    return tuple([sized(state, effect, who) for effect in effects])


def _is_sure(hook: Hook) -> bool:
    return not hook.rule or (hook.rule.chance == 100 and not hook.rule.uses)


def lucky_rules(
    state: FightState, who: int, target: int, roll: Callable[[int, str, str], bool]
) -> Lucky:
    """Roll for the rules with a chance, and count those with a limit."""
    found = []
    for hook, does, holder in _rules(state, who, target, state.roster.profiles[who].blow):
        if hook.rule and not _is_sure(hook):
            odds = contested(state, hook.rule.chance, holder, target if holder == who else who)
            if roll(odds, hook.kind, hook.source):
                count_use(state, hook, holder)
                found.append((hook, does))
            else:
                found.append((hook, _sized(state, hook.rule.else_, holder)))
    return found


def blow_rules(state: FightState, who: int, target: int, lucky: Lucky = ()) -> BlowRules:
    rules = []
    for hook, does, _ in _rules(state, who, target, state.roster.profiles[who].blow):
        if not hook.rule or _is_sure(hook):
            rules.append((hook, does))
    rules += lucky
    if not rules:
        return UNCHANGED
    damage, armor, pierce, miss, cap, least, resist, reasons = _summed(rules)
    miss = miss and 100 - contested(state, 100 - miss, who, target)
    return damage, armor, pierce, miss, cap, least, resist, reasons


def remember(attacker: Profile, key: Hashable, rules: BlowRules) -> BlowRules:
    if len(attacker.blows) >= _BLOWS_KEPT:
        attacker.blows.clear()
    attacker.blows[key] = rules
    return rules


def _summed(rules: Lucky) -> BlowRules:
    damage = armor = pierce = miss = least = resist = 0
    cap, unerring, reasons = None, False, []
    for hook, does in rules:
        for effect in does:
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
            elif verb == "pierce":
                pierce += amount
            elif verb == "least":
                least = max(least, amount)
            elif verb == "resist":
                resist = 100 - (100 - resist) * (100 - min(100, amount)) // 100
            else:
                unerring = True
            reasons.append(_modifier(verb, amount, hook.kind, hook.source))
    return damage, armor, pierce, 0 if unerring else miss, cap, least, resist, tuple(reasons)


def settle(through: int, cap: int | None, least: int, resist: int) -> int:
    """The wounds from what gets through armor."""
    wounds = max(0, through, least) * (100 - resist) // 100
    return wounds if cap is None else min(wounds, cap)


def _tempering(state: FightState, who: int, target: int, tags: Tags) -> BlowRules:
    rules = [
        (hook, does)
        for hook, does, _ in _rules(state, who, target, tags)
        if _is_sure(hook) and any(one.word == "blow" for one in leaves(hook.conditions))
    ]
    return _summed(rules) if rules else UNCHANGED


def tempered(
    state: FightState,
    who: int,
    target: int,
    tags: Tags,
    damage: int,
    armor: int | None,
    reasons: list[Modifier] | None = None,
) -> int:
    """The wounds from a blow that is no attack, which only rules that test `blow` can change.

    `armor` is None if it does not count.
    """
    roster = state.roster
    defender = roster.profiles[target]
    rules: BlowRules | None
    if not roster.tempers:
        rules = UNCHANGED
    elif who != NOBODY and (attacker := roster.profiles[who]).steady and defender.steady:
        bloodied = 2 * state.wounds[who] >= attacker.hp, 2 * state.wounds[target] >= defender.hp
        key = defender.token, min(state.round, roster.horizon), bloodied, tags
        if (rules := attacker.blows.get(key)) is None:
            rules = remember(attacker, key, _tempering(state, who, target, tags))
    else:
        rules = _tempering(state, who, target, tags)
    if rules is UNCHANGED:
        return max(0, damage - (armor or 0))
    more, plating, pierce, _, cap, least, resist, why = rules
    if reasons is not None:
        reasons += why
    stopped = 0 if armor is None else max(0, armor + plating - pierce)
    return settle(damage + more - stopped, cap, least, resist)
