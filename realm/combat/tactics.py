"""Good play without search, for bots in a hurry and for fights too large to solve."""

from realm.combat import notation, rounds, tricks
from realm.combat.blows import weigh
from realm.combat.dice import evenly
from realm.combat.muster import FOES, PARTY
from realm.combat.outlook import Forecast, Ledger, play_out
from realm.combat.rounds import ATTACK, Action
from realm.combat.spell_choice import best_trick
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH, POISON, STUN
from realm.core.moves import Move

# Even a harmless foe has to be killed.
_NUISANCE = 0.25
# Killing a foe before its turn spares a round of its blows as well.
_PRE_EMPTION = 2.0
# A hero's wound weighs as much as this many of a hireling's, at equal hit points left.
_HERO, _ESCORT = 3.0, 6.0
_ALLY_DEATH, _ESCORT_DEATH, _HERO_DEATH = 100.0, 1000.0, 10_000.0


def quick_move(fight: FightState) -> Move:
    """A legal move of an unfinished fight."""
    return notation.write(fight, quick_action(fight))


def quick_forecast(fight: FightState) -> Forecast:
    """One playout by `quick_move`, with the misses spread evenly."""
    ledger = Ledger(fight)
    move, die, after = None, evenly(), fight
    if not fight.result:
        first, after = quick_action(fight), fight.clone()
        move = notation.write(fight, first)
        rounds.act(after, rounds.unasked(fight) or first, die, None)
    return ledger.forecast(ledger.tally(fight, play_out(after, quick_action, die)), False, move)


def quick_action(state: FightState, ready: rounds.Ready | None = None) -> Action:
    party, foes = ready or rounds.ready(state)
    if not party:
        return _aim_blow(state, foes)
    profiles = state.roster.profiles
    casters = []
    for who in party:
        if state.left[who] == profiles[who].attacks and any(state.charges[who]):
            casters.append(who)
    aims = rounds.targets(state, party[0])
    if len(aims) == 1 and not casters:
        if len(party) == 1:
            return party[0], aims[0], ATTACK
        return _pick_attack(state, party, aims, {aims[0]: _NUISANCE})
    threats = _threats(state, state.living[FOES] if casters else aims)
    for who in casters:
        if trick := best_trick(state, who, threats):
            return trick
    return _pick_attack(state, party, aims, threats)


def strike_at(state: FightState, foe: int) -> Action | None:
    """The party's next attack on a foe: the weakest that kills, or else the hardest."""
    party = [] if state.result else rounds.ready(state)[PARTY]
    wounds = {who: weigh(state, who, foe)[0] for who in party if foe in rounds.targets(state, who)}
    if not wounds:
        return None
    killers = [who for who in wounds if wounds[who] >= state.hp_left(foe)]
    pick = min if killers else max
    return pick(killers or wounds, key=wounds.__getitem__), foe, ATTACK


def _threats(state: FightState, foes: list[int]) -> dict[int, float]:
    """The wounds that each foe would cause in a round to the first hero it may hit."""
    profiles, living = state.roster.profiles, state.living[PARTY]
    for victim in state.roster.heroes:
        if victim in living:
            break
    threats = {}
    for who in foes:
        profile = profiles[who]
        wounds, miss, _, _, _, prevented, _ = weigh(state, who, victim)
        threat = _NUISANCE + (wounds + prevented / 2) * (100 - miss) / 100
        if profile.hooks and ("hit" in profile.hooks or "round_end" in profile.hooks):
            threat += 0.5
        if state.notes and state.noted(who, "intent"):
            threat += 1
        if profile.hunter and len(living) > 1:
            threat *= 1.5
        threats[who] = _NUISANCE + threat * profile.attacks
    return threats


def _pick_attack(
    state: FightState, party: list[int], aims: list[int], threats: dict[int, float]
) -> Action:
    """Remove the most threat for each attack spent; for a killing blow, use the weakest."""
    profiles, left, stun = state.roster.profiles, state.left, state.statuses[STUN]
    best, best_score = (party[0], aims[0], ATTACK), -1.0
    for target in aims:
        hp = profiles[target].hp - state.wounds[target]
        shield = state.statuses[AMBUSH][target]
        reach = top = 0.0
        attacker = party[0]
        for who in party:
            wounds, miss, damage, armor, pierce, _, _ = weigh(state, who, target)
            usual = damage - armor + pierce if shield else wounds
            if usual <= 0:
                continue
            hits = 1 if wounds >= hp else -(-(hp + shield) // usual)
            chance = (100 - miss) / 100
            reach += usual * chance * (left[who] - stun[who])
            rate = chance / hits - usual * 1e-4
            if rate > top:
                top, attacker = rate, who
        score = top * threats[target]
        if reach >= hp + shield:
            if left[target] > stun[target]:
                score *= _PRE_EMPTION
        elif "round_end" in profiles[target].hooks:
            # It may well heal what does not kill it.
            score *= 0.75
        if score > best_score:
            best, best_score = (attacker, target, ATTACK), score
    return best


def _sturdiness(state: FightState, who: int) -> int:
    return state.hp_left(who) + state.armor[who]


def _aim_blow(state: FightState, foes: list[int]) -> Action:
    """Place the hardest blow first, where it costs the least share of the hit points left."""
    profiles, damage = state.roster.profiles, state.damage
    who = foes[0]
    for foe in foes[1:]:
        # A hunter leaves no choice, so the others should be placed knowing what it did.
        if (profiles[foe].hunter, damage[foe]) > (profiles[who].hunter, damage[who]):
            who = foe
    if state.notes and tricks.due(state, who) is not None:
        return max(rounds.foe_actions(state, who), key=lambda action: _sturdiness(state, action[1]))
    aims = rounds.targets(state, who)
    best, least = aims[0], float("inf")
    if len(aims) > 1:
        for target in aims:
            profile = profiles[target]
            wounds, miss, _, _, _, prevented, _ = weigh(state, who, target)
            spare = profile.hp - state.wounds[target] - state.statuses[POISON][target] - wounds
            weight, death = (_HERO, _HERO_DEATH) if profile.hero else (1.0, _ALLY_DEATH)
            if profile.recruit.escort:
                weight, death = _ESCORT, _ESCORT_DEATH
            elif state.shielding and not profile.hero:
                weight = _ESCORT
            if not wounds:
                cost = prevented * 1e-3
            elif spare > 0:
                cost = wounds * weight / spare
            else:
                cost = death - spare * 1e-3
            cost *= 100 - miss
            if cost < least:
                best, least = target, cost
    return who, best, ATTACK


def shortfall(fight: FightState) -> tuple[int, int]:
    """The hit points that the foes keep, and have in all, if the party spends all it has.

    Best play would not tell: it spends nothing on a fight that it cannot win.
    """
    end = play_out(fight, quick_action, evenly())
    left = sum(map(end.hp_left, end.living[FOES])) if end.result == "lost" else 0
    whole = {*fight.living[FOES], *end.living[FOES]}
    return left, sum(end.roster.profiles[who].hp for who in whole)
