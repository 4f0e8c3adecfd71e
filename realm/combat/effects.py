"""The effects that happen in a fight, by their words in the vocabulary."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from realm.combat import afflictions, ranks
from realm.combat.blow_rules import tempered
from realm.combat.events import Fate, Modifier
from realm.combat.measures import fallen
from realm.combat.muster import FOES, GONE, PARTY
from realm.combat.recruit import Recruit
from realm.combat.state import FightState, NoteKind, replaced
from realm.combat.statuses import AMBUSH, POISON, STATUSES, STUN, Status
from realm.combat.use import Use
from realm.model.rules import Effect
from realm.model.vocabulary.effects import MOST_DOSES

# So many can join one fight, or callers and splitters could keep it up for ever.
MOST_JOINED = 12


class EffectRule(NamedTuple):
    """`harm` and `deadly` are as for a status."""

    apply: Callable[[Use], None]
    harm: float
    deadly: bool = False
    # Whether it happens once, to whoever has it, however many it reaches.
    once: bool = False


def _heal(use: Use) -> None:
    if "unhealing" not in use.state.roster.profiles[use.target].traits:
        healed = min(use.size(use.target), use.state.wounds[use.target])
        use.state.wounds[use.target] -= healed
        use.report(healed)


def _wound(use: Use) -> None:
    _hurt(use, use.size(use.target), None, 0)


def _strike(use: Use) -> None:
    state, target, damage = use.state, use.target, use.size(use.target)
    shield = state.statuses[AMBUSH][target]
    prevented = min(damage, shield)
    state.set_status(AMBUSH, target, shield - prevented)
    _hurt(use, damage - prevented, max(0, state.armor[target]), prevented)


def _hurt(use: Use, damage: int, armor: int | None, prevented: int) -> None:
    reasons: list[Modifier] = []
    wounds = tempered(use.state, use.who, use.target, use.tags, damage, armor, reasons)
    use.run.harm(
        use.target,
        wounds,
        use.who,
        use.tags,
        lambda: use.report(wounds, armor or 0, prevented, reasons),
    )


def _change_stat(use: Use, tell: bool = True) -> None:
    state, target, stat, amount = use.state, use.target, use.effect.verb, use.effect.amount
    getattr(state, stat)[target] += amount
    if use.log is not None:
        # One running total is kept for each source.
        totals = {(m.stat, m.kind, m.source): m for m in state.changes[target]}
        old = totals.pop((stat, use.kind, use.source), None)
        new = Modifier(stat, amount + (old.amount if old else 0), use.kind, use.source)
        state.changes = replaced(state.changes, target, (*totals.values(), new))
    if tell:
        use.report(amount)


def give_status(use: Use) -> None:
    status, dose = use.effect.verb, use.effect.amount
    if dose > use.state.statuses[status][use.target]:
        use.state.set_status(status, use.target, dose)
        use.report(dose)


def _stack(use: Use) -> None:
    afflictions.stack(use.run, use.target, use.effect.ref, use.who, use.effect.amount)


def _dispel(use: Use) -> None:
    for key in use.state.noted(use.target, "status"):
        afflictions.lift(use.run, use.target, key)


def _purge(use: Use) -> None:
    doses = sum(use.state.statuses[name][use.target] for name in (POISON, STUN))
    for name in (POISON, STUN):
        use.state.set_status(name, use.target, 0)
    use.report(doses)


def _siphon(use: Use) -> None:
    if use.state.hp_left(use.who):
        amount = -(-use.effect.amount * use.run.caused // 100)
        _heal(evolve(use, effect=Effect("heal", amount=amount)))


def _has_room(state: FightState) -> bool:
    return len(state.joined) < MOST_JOINED


def _call(use: Use) -> None:
    state = use.state
    if _has_room(state):
        ranks.join(state, state.supply.monsters[use.effect.ref], state.sides[use.who], use.log)


def _likeness(state: FightState, who: int, hp: int) -> Recruit:
    """A nameless copy of a fighter, whole at so many hit points."""
    one = (state.party + state.foes + state.joined)[who]
    return evolve(one, hp=hp, wounds=0, spared=0, escort=False, identity=None)


def _split(use: Use) -> None:
    state, target = use.state, use.target
    half = state.hp_left(target) // 2
    if half and _has_room(state) and not state.roster.profiles[target].hero:
        state.wound(target, half)
        ranks.join(state, _likeness(state, target, half), state.sides[target], use.log, "split")


def _raise(use: Use) -> None:
    state, side = use.state, use.state.sides[use.who]
    for body in fallen(state, side)[: _has_room(state)]:
        if hp := min(use.size(body), state.roster.profiles[body].hp):
            state.note(body, "fate", "raised", 0)
            ranks.join(state, _likeness(state, body, hp), side, use.log, "raised")
            # The risen do not rise again.
            state.note(len(state.sides) - 1, "fate", "raised", 0)


def _leaving(fate: Fate) -> Callable[[Use], None]:
    def leave(use: Use) -> None:
        one = use.state.roster.profiles[use.target]
        if not one.hero and (fate == "taken" or "rooted" not in one.traits):
            ranks.change_side(use.state, use.target, GONE, use.log, fate)

    return leave


def _carry(use: Use) -> None:
    """Note what takes effect once the fight is over. Stolen gold is noted with the thief."""
    state, who, ref, amount = use.state, use.target, use.effect.ref, use.effect.amount
    if not state.roster.profiles[who].hero:
        return
    if use.effect.verb == "boon":
        if ref not in state.noted(who, "boon") and ref not in state.roster.profiles[who].proofs:
            state.note(who, "boon", ref, int(state.sides[use.who] == FOES))
            use.report(1)
        return
    kind: NoteKind = "gold" if use.effect.verb == "gold" else "count"
    if kind == "gold" and amount < 0 and state.sides[use.who] == FOES:
        who = use.who
    state.note(who, kind, ref, state.noted(who, kind).get(ref, 0) + amount)
    use.report(amount)


def _leave_with(use: Use, tell: bool = True) -> None:
    """Note a `world` effect for a hero. Sizes add up, and one with no size happens once."""
    state, who, effect = use.state, use.target, use.effect
    if not state.roster.profiles[who].hero:
        return
    # Whoever has the rule, the hero is the worse for these.
    ill = state.sides[use.who] == FOES or effect.verb in ("blunt", "dent")
    kind: NoteKind = "harm" if ill and effect.verb != "rid" else "after"
    name = f"{effect.verb} {effect.ref}".strip()
    had = state.noted(who, kind).get(name)
    if (effect.amount or effect.ref) and had != (size := (had or 0) + effect.amount):
        state.note(who, kind, name, min(size, MOST_DOSES))
        if tell:
            use.report(effect.amount or 1)


def _enlist(use: Use) -> None:
    """It follows the hero who won it, or else the first who stands."""
    state, name = use.state, f"ally {use.effect.ref}"
    heroes = [hero for hero in state.roster.heroes if state.hp_left(hero)]
    if not heroes or (state.sides[use.who], state.sides[use.target]) != (PARTY, FOES):
        return
    ranks.change_side(state, use.target, GONE, use.log, "taken")
    leader = use.who if use.who in heroes else heroes[0]
    state.note(leader, "after", name, state.noted(leader, "after").get(name, 0) + 1)


def _mar(use: Use) -> None:
    """A hero loses no more than the gear gave."""
    state, who, verb = use.state, use.target, use.effect.verb
    stat, profile = "damage" if verb == "blunt" else "armor", state.roster.profiles[who]
    left = getattr(state, stat)[who]
    if profile.hero:
        if not (whole := getattr(profile.recruit, stat)):
            return
        left = whole - state.noted(who, "harm").get(verb, 0)
        _leave_with(use, tell=False)
    if (lost := min(use.effect.amount, left)) > 0:
        _change_stat(evolve(use, effect=Effect(stat, amount=-lost)), tell=False)
    if lost > 0 or profile.hero:
        use.report(use.effect.amount if profile.hero else lost)


EFFECTS = {
    **dict.fromkeys(("rid", "trait", "delay", "roll"), EffectRule(_leave_with, 0)),
    "blunt": EffectRule(_mar, harm=1),
    "dent": EffectRule(_mar, harm=1),
    "heal": EffectRule(_heal, harm=-1),
    "wound": EffectRule(_wound, harm=1, deadly=True),
    "strike": EffectRule(_strike, harm=1, deadly=True),
    "damage": EffectRule(_change_stat, harm=-1),
    "armor": EffectRule(_change_stat, harm=-1),
    "status": EffectRule(
        lambda use: afflictions.give(use.run, use.target, use.effect.ref, use.who), 0
    ),
    "stack": EffectRule(_stack, 0),
    "foil": EffectRule(lambda use: use.run.foil(use), 0),
    "reflect": EffectRule(lambda use: use.run.reflect(use), 0),
    "lift": EffectRule(lambda use: afflictions.lift(use.run, use.target, use.effect.ref), 0),
    "dispel": EffectRule(_dispel, 0),
    "purge": EffectRule(_purge, 0),
    "attack": EffectRule(lambda use: use.run.attack(use), 1, deadly=True),
    "perform": EffectRule(lambda use: use.run.perform(use), 0),
    "echo": EffectRule(lambda use: use.run.echo(use), 0),
    "siphon": EffectRule(_siphon, 0, once=True),
    "survive": EffectRule(lambda use: use.run.spare(use), -1),
    "call": EffectRule(_call, 0, once=True),
    "split": EffectRule(_split, 0),
    "raise": EffectRule(_raise, 0, once=True),
    "rout": EffectRule(_leaving("routed"), 0),
    "capture": EffectRule(_leaving("taken"), 0),
    "enlist": EffectRule(_enlist, 0),
    "escape": EffectRule(_leaving("escaped"), 0),
    "boon": EffectRule(_carry, 0),
    "gold": EffectRule(_carry, 0),
    "count": EffectRule(_carry, 0),
}


def meaning(verb: str) -> EffectRule | Status:
    return EFFECTS.get(verb) or STATUSES[verb]
