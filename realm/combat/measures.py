"""The conditions of a fight, and whom a rule reaches."""

from collections.abc import Callable, Sequence

from realm.combat.muster import FOES, PARTY, SHOT, Hook
from realm.combat.state import FightState
from realm.model.luck import tilted
from realm.model.rules import Condition, Conditions, Effect, Effects, Rule, options, scale_of
from realm.model.steps import Step
from realm.model.vocabulary import limited

NOBODY = -1
Tags = tuple[str, ...]


def fallen(state: FightState, side: int) -> list[int]:
    """The dead of a side who could be raised, the sturdiest first."""
    profiles = state.roster.profiles
    bodies = [
        who
        for who, one in enumerate(profiles)
        if one.side == side and not (one.hero or state.hp_left(who) or state.noted(who, "fate"))
    ]
    return sorted(bodies, key=lambda who: -profiles[who].hp)


def _friends(state: FightState, who: int) -> list[int]:
    return [one for one in reach(state, "side", who, NOBODY) if one != who]


def _any_tagged(state: FightState, line: Sequence[int], tag: str) -> bool:
    return any(tag in state.roster.profiles[one].tags for one in line)


def _pooled(state: FightState, who: int) -> int:
    own = state.hp_left(who), who
    line = [(state.hp_left(one), one) for one in reach(state, "side", who, NOBODY)]
    return sum(hp for hp, one in line if (hp, one) <= own)


# Each is given the fight, the fighter that it tests, and what the condition names.
_OWN: dict[str, Callable[[FightState, int, str], int]] = {
    "round": lambda s, _who, _: s.round,
    "bloodied": lambda s, who, _: 2 * s.wounds[who] >= s.roster.profiles[who].hp,
    "outnumbered": lambda s, who, _: (
        len(reach(s, "side", who, NOBODY)) < len(reach(s, "foes", who, NOBODY))
    ),
    "tagged": lambda s, who, tag: tag in s.roster.profiles[who].tags,
    "status": lambda s, who, key: (who, key) in s.roster.held,
    "doses": lambda s, who, key: s.roster.held.count((who, key)),
    "friends": lambda s, who, _: len(_friends(s, who)),
    "foes": lambda s, who, _: len(reach(s, "foes", who, NOBODY)),
    "corpses": lambda s, who, _: len(fallen(s, s.sides[who])),
    "beside": lambda s, who, tag: _any_tagged(s, _friends(s, who), tag),
    "facing": lambda s, who, tag: _any_tagged(s, reach(s, "foes", who, NOBODY), tag),
    "hp_left": lambda s, who, _: s.hp_left(who),
    "full_hp": lambda s, who, _: s.roster.profiles[who].hp,
    "armored": lambda s, who, _: max(0, s.armor[who]),
    "speed": lambda s, who, _: s.roster.profiles[who].speed,
    "pooled": lambda s, who, _: _pooled(s, who),
    "is_hero": lambda s, who, _: s.roster.profiles[who].hero,
}
_OF_OTHER = {"against": "tagged", "against_bloodied": "bloodied"}


def _measure(
    state: FightState, who: int, other: int, tags: Tags, caused: int, condition: Condition
) -> int:
    word = condition.word
    if word in _OWN:
        return _OWN[word](state, who, condition.ref)
    if word == "caused":
        return caused
    if word == "giver":
        return state.noted(who, "giver").get(condition.ref) == other
    if word == "faster":
        profiles = state.roster.profiles
        return other != NOBODY and profiles[who].speed > profiles[other].speed
    if word in _OF_OTHER:
        return other != NOBODY and _OWN[_OF_OTHER[word]](state, other, condition.ref)
    return (SHOT if word == "shot" else condition.ref) in tags


def passes(
    state: FightState,
    conditions: Conditions,
    who: int,
    other: int = NOBODY,
    tags: Tags = (),
    caused: int = 0,
) -> bool:
    for clause in conditions:
        for option in (clause,) if type(clause) is Condition else options(clause):
            if option.met_by(_measure(state, who, other, tags, caused, option)):
                break
        else:
            return False
    return True


def sized(state: FightState, effect: Effect, who: int, caused: int = 0) -> Effect:
    """With a size that the fight measures, of `who`, as a plain number. A share stays one."""
    if effect.scale in ("", "%"):
        return effect
    scale = scale_of(effect.scale)
    value = _measure(state, who, NOBODY, (), caused, Condition(scale.word, scale.ref))
    return limited(effect.bound({scale.name: value}))


def contested(state: FightState, chance: int, who: int, other: int) -> int:
    """The odds of what `who` wants, with the luck of both if they are opponents."""
    profiles = state.roster.profiles
    if state.sides[who] == state.sides[other]:
        return chance
    return tilted(chance, profiles[who].luck - profiles[other].luck)


def in_force(
    state: FightState, hook: Hook, who: int, other: int, tags: Tags, caused: int = 0
) -> Effects:
    """What a rule does if it goes off now."""
    if hook.conditions and not passes(state, hook.conditions, who, other, tags, caused):
        return ()
    if hook.rule and hook.rule.uses == state.noted(who, "used").get(hook.name, 0):
        return ()
    return hook.effects


def count_use(state: FightState, hook: Hook, who: int) -> None:
    if hook.rule and hook.rule.uses:
        state.note(who, "used", hook.name, state.noted(who, "used").get(hook.name, 0) + 1)


def reach(state: FightState, to: str, who: int, other: int) -> Sequence[int]:
    """The targets that a rule's `to` or a trick's `target` stands for."""
    if to == "self":
        return (who,)
    if to in ("other", "foe", "friend"):
        return () if other == NOBODY else (other,)
    if to == "flank":
        line = [] if other == NOBODY or state.is_gone(other) else state.living[state.sides[other]]
        return [one for one in line if one > other][:1] or [o for o in line if o < other][-1:]
    if to == "called":
        return ()
    if to == "all":
        return state.living[PARTY] + state.living[FOES]
    if to == "allies":
        return _friends(state, who)
    if state.is_gone(who):
        return ()
    return state.living[state.sides[who] if to == "side" else 1 - state.sides[who]]


def visible(state: FightState, line: list[int]) -> list[int]:
    """The unseen can be singled out only when nobody else can."""
    profiles = state.roster.profiles
    return [who for who in line if "unseen" not in profiles[who].traits] or line


def pickable(
    state: FightState,
    step: Rule | Step,
    who: int,
    line: Sequence[int],
    tags: Tags = (),
    caused: int = 0,
) -> list[int]:
    """Those of a line on whom a `pick` is equally likely to fall."""
    fit = [
        one
        for one in line
        if state.hp_left(one)
        and not state.is_gone(one)
        and (one != who or step.to != "all")
        and passes(state, step.only, one, who, tags, caused)
    ]
    if step.pick == "random" or not fit:
        return fit
    if all(state.sides[one] != state.sides[who] for one in fit):
        fit = visible(state, fit)
    return [(min if step.pick == "weakest" else max)(fit, key=state.hp_left)]
