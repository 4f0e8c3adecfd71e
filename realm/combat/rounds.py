"""Who may act when and on whom, and how steps, rounds and fights end."""

from realm.combat import afflictions, blows, tricks
from realm.combat.dice import Die
from realm.combat.events import FightEnd, Flight, Log, Result, RoundStart
from realm.combat.measures import visible
from realm.combat.muster import FOES, GONE, PARTY
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH, POISON, STUN, faded

# Who acts, on whom, and with which of its tricks, or with `ATTACK`.
Action = tuple[int, int, int]
ATTACK = -1
# Those of each side who may act now.
Ready = tuple[list[int], list[int]]


def pending(state: FightState, side: int) -> list[int]:
    """Those of a side with an attack left in this step."""
    left, stun, found = state.left, state.statuses[STUN], []
    for who in state.roster.steps[state.melee][side]:
        if left[who] > stun[who]:
            found.append(who)
    return found


def ready(state: FightState) -> Ready:
    """Each waits for its faster opponents."""
    roster, left, stun = state.roster, state.left, state.statuses[STUN]
    sides: Ready = ([], [])
    for who in roster.acting[state.melee]:
        if left[who] > stun[who]:
            sides[state.sides[who]].append(who)
    party, foes = sides
    if not (roster.paced and party and foes):
        return party, foes
    speeds = roster.speeds
    ours, theirs = speeds[party[0]], speeds[foes[0]]
    for who in party:
        if speeds[who] > ours:
            ours = speeds[who]
    for who in foes:
        if speeds[who] > theirs:
            theirs = speeds[who]
    sides = [], []
    for who in party:
        if speeds[who] >= theirs:
            sides[PARTY].append(who)
    for who in foes:
        if speeds[who] >= ours:
            sides[FOES].append(who)
    return sides


def guards(state: FightState, side: int) -> list[int]:
    """The bodyguards of a side that the next attack on it must choose among."""
    profiles, aimed = state.roster.profiles, state.aimed[side]
    return [
        who
        for who in state.roster.guards[side]
        if profiles[who].bodyguard > aimed and state.wounds[who] < profiles[who].hp
    ]


def targets(state: FightState, who: int) -> list[int]:
    roster = state.roster
    profile = roster.profiles[who]
    side = 1 - profile.side
    if roster.guards[side] and (guarding := guards(state, side)):
        return guarding
    if profile.hunter and side == PARTY:
        return visible(state, [hero for hero in roster.heroes if hero in state.living[PARTY]])
    return visible(state, state.living[side]) if roster.unseen else state.living[side]


def trick_actions(state: FightState, who: int) -> list[Action]:
    """The tricks open to one who is ready. They are not attacks, so no bodyguard draws them."""
    profile = state.roster.profiles[who]
    found: list[Action] = []
    if state.left[who] == profile.attacks:
        for number, trick in enumerate(profile.recruit.tricks):
            if state.charges[who][number] and not tricks.bar(state, who, number):
                for target in tricks.aims(state, who, trick):
                    found.append((who, target, number))
    return found


def foe_actions(state: FightState, who: int) -> list[Action]:
    """Its intent, if that is due, or else its attack."""
    if state.notes and (number := tricks.due(state, who)) is not None:
        return [(who, target, number) for target in tricks.foe_aims(state, who, number)]
    return [(who, target, ATTACK) for target in targets(state, who)]


def actions(state: FightState, now: Ready | None = None) -> list[Action]:
    """The one place where legality is decided: the party's attacks, its tricks, foes' attacks."""
    found: list[Action] = []
    if state.result is None:
        party, foes = now or ready(state)
        aims = targets(state, party[0]) if party else ()
        for who in party:
            for target in aims:
                found.append((who, target, ATTACK))
        for who in party:
            if state.charges[who]:
                found += trick_actions(state, who)
        for who in foes:
            if state.notes:
                found += foe_actions(state, who)
                continue
            for target in targets(state, who):
                found.append((who, target, ATTACK))
    return found


def unasked(state: FightState) -> Action | None:
    """The foe's attack that comes next with no question, if there is one."""
    if not state.opened or state.result:
        return None
    for who in state.roster.steps[state.melee][PARTY]:
        if state.left[who] > state.statuses[STUN][who]:
            return None
    foes = pending(state, FOES)
    first = foes[0]
    if state.notes and any(tricks.due(state, who) is not None for who in foes):
        options = foe_actions(state, first)
        alone = len(foes) == 1 or len(state.living[PARTY]) == 1
        return options[0] if alone and len(options) == 1 else None
    aims = targets(state, first)
    if len(aims) > 1:
        return None
    if len(foes) > 1:
        if len(state.living[PARTY]) > 1 and not _all_bound_for(state, foes, aims[0]):
            return None
        # The order goes by kind and condition, not by name, so that twins can be swapped.
        first = min(foes, key=state.rank)
    return first, aims[0], ATTACK


def _all_bound_for(state: FightState, foes: list[int], target: int) -> bool:
    """Whether the order of these foes' attacks cannot change who is hit by what."""
    profiles = state.roster.profiles
    if any(targets(state, who) != [target] for who in foes):
        return False
    if len({(profiles[who].twin, blows.weigh(state, who, target)) for who in foes}) == 1:
        return True
    heroes = [hero for hero in state.roster.heroes if state.hp_left(hero)]
    if heroes == [target] and all(profiles[who].hunter for who in foes):
        return True
    # Only a bodyguard is left: it must draw every attack, and live to see the last.
    wounds = [
        blows.weigh(state, who, target)[0] + state.statuses[AMBUSH][target]
        for who in foes
        for _ in range(state.attacks_left(who))
    ]
    return (
        len(wounds) <= profiles[target].bodyguard - state.aimed[PARTY]
        and sum(wounds) - min(wounds) < state.hp_left(target)
        and not state.roster.reactive
    )


def start(state: FightState, die: Die, log: Log) -> None:
    if "fight_start" in state.roster.triggers:
        blows.triggers(state, die, log).fire_for_all("fight_start")
    if log is not None and not verdict(state):
        log.append(RoundStart(1))
    if state.roster.plotters or "round_start" in state.roster.triggers:
        _open_round(state, die, log)
    go_on(state, die, log)


def _open_round(state: FightState, die: Die, log: Log) -> None:
    run = blows.triggers(state, die, log)
    if not verdict(state):
        run.fire_for_all("round_start")
    if not verdict(state):
        tricks.intend(run)


def go_on(state: FightState, die: Die, log: Log) -> None:
    """To the end of the fight, or to whoever can act next."""
    if not _decided(state, log):
        _advance(state, die, log)


def act(state: FightState, action: Action, die: Die, log: Log) -> None:
    """One attack or trick, and on to whoever can act next."""
    who, target, trick = action
    living = state.living
    state.opened = True
    profile = state.roster.profiles[who]
    if trick != ATTACK and profile.is_free(profile.recruit.tricks[trick]):
        tricks.play(blows.triggers(state, die, log), who, trick, target)
        afflictions.release(blows.triggers(state, die, log))
        go_on(state, die, log)
        return
    # The attacks that a stun took away were the ones before this.
    if lost := state.statuses[STUN][who]:
        state.set_status(STUN, who, 0)
    state.left[who] -= lost + 1
    if trick == ATTACK:
        blows.attack(state, who, target, die, log)
    else:
        state.left[who] = 0
        tricks.play(blows.triggers(state, die, log), who, trick, target)
    if state.notes:
        afflictions.release(blows.triggers(state, die, log))
    if state.living is living or not _decided(state, log):
        _advance(state, die, log)


def act_unasked(state: FightState, die: Die, log: Log) -> None:
    while action := unasked(state):
        act(state, action, die, log)


def turn_to_flee(state: FightState, die: Die, log: Log) -> None:
    profiles = state.roster.profiles
    state.fleeing = state.opened = True
    chased = not any("unpursued" in profiles[who].traits for who in state.living[PARTY])
    for who, profile in enumerate(profiles):
        parts = (
            chased and profile.side == FOES and (state.round > 1 or profile.ranged or profile.swift)
        )
        state.left[who] = min(1, state.left[who], profile.attacks) if parts else 0
    if log is not None:
        parting = [who for who in state.living[FOES] if state.attacks_left(who)]
        log.append(Flight([profiles[who].name for who in parting]))
    _advance(state, die, log)


def verdict(state: FightState) -> Result | None:
    """If the last hero and the last foe fall together, the fight is lost."""
    party = state.living[PARTY]
    for hero in state.roster.heroes:
        if hero in party:
            return None if state.living[FOES] else "won"
    escaped = any(one.hero and one.side == GONE for one in state.roster.profiles)
    return "fled" if escaped else "lost"


def _decided(state: FightState, log: Log) -> bool:
    result = verdict(state)
    if result:
        _end(state, result, log)
    return result is not None


def _end(state: FightState, result: Result, log: Log) -> None:
    state.result = result
    if log is not None:
        log.append(FightEnd(result, state.round))


def _advance(state: FightState, die: Die, log: Log) -> None:
    """Pass over every step in which nobody has an attack left."""
    left = state.left
    while state.result is None:
        step, stun = state.roster.acting[state.melee], state.statuses[STUN]
        for who in step:
            if left[who] > stun[who]:
                return
        for who in step:
            if left[who]:
                state.set_status(STUN, who, stun[who] - left[who])
                left[who] = 0
        if not state.melee:
            state.melee = True
        elif state.fleeing:
            _end(state, "fled", log)
        else:
            _end_round(state, die, log)


def _end_round(state: FightState, die: Die, log: Log) -> None:
    living = state.living
    if any(state.statuses[POISON]):
        blows.triggers(state, die, log).suffer_poison()
        if _decided(state, log):
            return
    if "round_end" in state.roster.triggers:
        blows.triggers(state, die, log).fire_for_all("round_end")
    if state.notes:
        afflictions.age(blows.triggers(state, die, log))
    if state.living is not living and _decided(state, log):
        return
    if state.quiet >= state.standoff_rounds:
        _end(state, "standoff", log)
        return
    if any(map(any, state.statuses.values())):
        state.set_statuses(faded(state.statuses))
    state.round += 1
    state.quiet += 1
    state.melee = state.opened = False
    state.aimed = [0, 0]
    profiles = state.roster.profiles
    for who in state.living[PARTY] + state.living[FOES]:
        state.left[who] = profiles[who].attacks
    if log is not None:
        log.append(RoundStart(state.round))
    if state.roster.plotters or "round_start" in state.roster.triggers:
        _open_round(state, die, log)
        _decided(state, log)
