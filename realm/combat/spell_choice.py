"""Judges, without search, whether a spell or a potion beats a hero's attacks."""

from math import fsum

from realm.combat import rounds, tricks
from realm.combat.afflictions import is_immune
from realm.combat.blow_rules import tempered
from realm.combat.blows import weigh
from realm.combat.effects import meaning
from realm.combat.measures import fallen, in_force, passes, pickable, reach, sized
from realm.combat.muster import FOES, PARTY
from realm.combat.recruit import ENDLESS, Trick
from realm.combat.rounds import Action
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH, POISON
from realm.model.rules import Effect
from realm.model.vocabulary.effects import MOST_DOSES

# A charge is worth keeping unless it does this much better than the attacks.
_THRIFT = 1.25
# The party is in need when it expects to lose this share of the hit points it has left.
_NEED = 0.7
_LONGEST = 8.0


def best_trick(state: FightState, who: int, threats: dict[int, float]) -> Action | None:
    """`threats` holds the wounds that each living foe causes in a round."""
    own = state.roster.profiles[who].recruit.tricks
    actions = rounds.trick_actions(state, who)
    if not actions:
        return None
    scales = _Scales(state, who, threats)
    best, best_gain = None, 0.0
    for action in actions:
        trick = own[action[2]]
        if trick.verb == "use" and not scales.in_need:
            continue
        price = 1.0 if trick.charges == ENDLESS and not trick.cost else _THRIFT
        forgone = price - 1 if state.roster.profiles[who].is_free(trick) else price
        gain = scales.trick_worth(trick, action[1]) - scales.attacks_worth * forgone
        if gain > best_gain:
            best, best_gain = action, gain
    return best


class _Scales:
    """Weighs everything in wounds that the party is spared over the rest of the fight."""

    def __init__(self, state: FightState, who: int, threats: dict[int, float]) -> None:
        profiles = state.roster.profiles
        self.state, self.who, self.threats = state, who, threats
        self.threat = self.foe_hp = self.length = 0.0
        rates = []
        for foe, threat in threats.items():
            hp, dealt = profiles[foe].hp - state.wounds[foe], 0.0
            for member in state.living[PARTY]:
                wounds, miss, _, _, _, prevented, _ = weigh(state, member, foe)
                mean = min(hp, wounds + prevented / 2) * (100 - miss) / 100
                dealt += mean * profiles[member].attacks
                if member == who and mean:
                    rates.append((threat * mean / hp, -(-hp // mean), foe))
            self.threat += threat
            self.foe_hp += hp
            self.length += hp / dealt if dealt else _LONGEST
        self.length = min(max(self.length, 1.0), _LONGEST)

        self.attacks_worth = 0.0
        attacks = float(state.attacks_left(who))
        for _, needed, foe in sorted(rates, reverse=True):
            spent = min(attacks, needed)
            self.attacks_worth += self._progress(foe, spent / needed)
            attacks -= spent

        spare = hero_spare = 0
        for member in state.living[PARTY]:
            if profiles[member].hero:
                hero_spare += state.hp_left(member)
            else:
                spare += state.hp_left(member) - 1
        expected = self.threat * self.length / 2
        self.in_need = expected >= _NEED * (hero_spare + spare) or (
            self.length > 1 and self.threat >= hero_spare + spare
        )

    def _progress(self, foe: int, share: float) -> float:
        """The worth of taking this share of a foe's hit points."""
        if share < 1:
            return share * self.threats[foe] * self.length
        return self.threats[foe] * (self.length + bool(self.state.attacks_left(foe)))

    def trick_worth(self, trick: Trick, aim: int) -> float:
        state, who = self.state, self.who
        targets = tricks.reached(state, who, trick, aim)
        parts = []
        for effect in trick.effects:
            as_cast = self._as_cast(trick, effect)
            for one in targets:
                parts.append(self.worth(as_cast, one, trick.tags) * self._unfoiled(trick, one))
        worth = fsum(parts)
        if not trick.steps:
            return worth
        table = sum(step.weight or 0 for step in trick.steps)
        for step in trick.steps:
            if not passes(state, step.if_, who):
                continue
            share = step.weight / table if step.weight else 1.0
            line = targets if step.to == "target" else reach(state, step.to, who, aim)
            if step.pick and (line := pickable(state, step, who, line)):
                share /= len(line)
            for one in line:
                if passes(state, step.only, one):
                    for odds, effects in ((step.chance, step.do), (100 - step.chance, step.else_)):
                        cast = (self._as_cast(trick, effect) for effect in effects if odds)
                        gain = fsum(self.worth(effect, one, trick.tags) for effect in cast)
                        worth += share * odds / 100 * gain * self._unfoiled(trick, one)
        return worth

    def _as_cast(self, trick: Trick, effect: Effect) -> Effect:
        if effect.scale:
            effect = sized(self.state, effect, self.who)
        caster = self.state.roster.profiles[self.who]
        return caster.in_a_spell(effect) if trick.verb == "cast" else effect

    def _unfoiled(self, trick: Trick, target: int) -> float:
        """The chance that it gets past a foe's `targeted` rules."""
        state, chance = self.state, 1.0
        for hook in state.roster.profiles[target].hooks.get("targeted", ()):
            does = in_force(state, hook, target, self.who, trick.signs)
            if target in self.threats and any(e.verb in ("foil", "reflect") for e in does):
                chance *= 1 - hook.rule.chance / 100 if hook.rule else 0
        return chance

    def _status(self, key: str, target: int, stacks: bool = False) -> float:
        """Its author is trusted to have aimed it well, unless it plainly disables."""
        state, card = self.state, self.state.supply.statuses[key]
        if (key in state.noted(target, "status") and not stacks) or is_immune(state, target, key):
            return 0.0
        verbs = {effect.verb for power in card.powers for effect in power.rule.do}
        disables = card.side != "own" or "helpless" in verbs
        brief = 1 / max(0.1, card.shake / 100) if "lift" not in verbs else 2
        rounds = min(card.rounds or _LONGEST, brief, self.length) * (100 - card.resist) / 100
        if target in self.threats:
            return self.threats[target] * rounds * (1.0 if disables or card.shape else 0.5)
        return self.threat * rounds * (-1.0 if disables else 0.4 / len(state.living[PARTY]))

    def _other(self, effect: Effect, target: int) -> float:
        """The effects whose size does not say what they are worth."""
        verb, state, foe = effect.verb, self.state, target in self.threats
        if verb == "status":
            return self._status(effect.ref, target)
        if verb == "stack" and effect.amount > 0:
            room = state.roster.held.count((target, effect.ref)) < MOST_DOSES
            return self._status(effect.ref, target, stacks=room)
        if verb == "attack" and foe:
            wounds, miss = weigh(state, self.who, target)[:2]
            dealt = effect.amount * wounds * (100 - miss) / 100
            return self._progress(target, dealt / state.hp_left(target))
        if verb in ("rout", "capture", "enlist") and foe:
            return self._progress(target, 1)
        if verb == "call":
            return min(state.supply.monsters[effect.ref].hp, self.threat) * (self.length - 1)
        if verb == "raise" and fallen(state, PARTY):
            return self.threat * (self.length - 1) / 2
        if verb in ("lift", "stack") and not foe and effect.ref in state.noted(target, "status"):
            return self.threat / 2
        return state.statuses[POISON][target] * self.length if verb == "purge" and not foe else 0

    def worth(self, effect: Effect, target: int, tags: tuple[str, ...]) -> float:
        verb, amount, state = effect.verb, effect.amount, self.state
        if verb in ("blunt", "dent"):
            verb, amount = "damage" if verb == "blunt" else "armor", -amount
        if verb in ("attack", "survive") or not meaning(verb).harm:
            return self._other(effect, target)
        if effect.scale == "%":
            amount = amount * state.roster.profiles[target].hp // 100
        if verb == "strike":
            damage, armor = amount - state.statuses[AMBUSH][target], max(0, state.armor[target])
            verb, amount = "wound", tempered(state, self.who, target, tags, damage, armor)
        elif verb == "wound":
            amount = tempered(state, self.who, target, tags, amount, None)
        elif verb in state.statuses:
            amount -= state.statuses[verb][target]
        if verb not in ("damage", "armor") and amount <= 0:
            return 0.0
        if target in self.threats:
            return self._on_foe(verb, amount, target)
        return self._on_friend(verb, amount, target)

    def _on_foe(self, verb: str, amount: int, foe: int) -> float:
        state, later = self.state, self.length - 1
        hp, threat = state.hp_left(foe), self.threats[foe]
        attacks = state.roster.profiles[foe].attacks
        if verb == "wound":
            return self._progress(foe, amount / hp)
        if verb == "poison":
            return self._progress(foe, min(0.99, amount * (1 + later / 2) / hp))
        if verb == "stun":
            return threat * min(amount / max(1, attacks), self.length)
        if verb == "damage":
            return min(-amount * attacks, threat - 0.5) * (1 + later / 2)
        if verb == "armor":
            blows = self._attacks(PARTY) * later / len(self.threats)
            return self._progress(foe, min(0.99, min(-amount, state.armor[foe]) * blows / hp))
        return amount * meaning(verb).harm

    def _on_friend(self, verb: str, amount: int, who: int) -> float:
        state, later = self.state, self.length - 1
        profile = state.roster.profiles[who]
        if verb == "heal":
            return min(amount, state.wounds[who]) * (1.5 if self.in_need else 0.75)
        if verb == "damage":
            share = min(1.0, amount * profile.attacks * later / self.foe_hp)
            return share * self.threat * self.length * 0.75
        if verb == "armor":
            spared = min(amount * self._attacks(FOES), self.threat - 0.5 * len(self.threats))
            return spared * (1 + later / 2) / len(state.living[PARTY])
        if verb == "wound" and amount >= state.hp_left(who):
            return float("-inf")
        return -amount * meaning(verb).harm * (self.length if verb == "poison" else 1.0)

    def _attacks(self, side: int) -> int:
        return sum(self.state.roster.profiles[who].attacks for who in self.state.living[side])
