"""Judges, without search, whether a spell or a potion beats a hero's attacks."""

from realm.combat import rounds
from realm.combat.blows import weigh
from realm.combat.effects import meaning
from realm.combat.muster import FOES, PARTY
from realm.combat.rounds import Action
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH
from realm.combat.triggers import reach
from realm.model.rules import Effect

# A charge is worth keeping unless it does this much better than the attacks.
_THRIFT = 1.25
# The party is in need when it expects to lose this share of the hit points it has left.
_NEED = 0.7
_LONGEST = 8.0


def best_trick(state: FightState, who: int, threats: dict[int, float]) -> Action | None:
    """`threats` holds the wounds that each living foe causes in a round."""
    scales = _Scales(state, who, threats)
    tricks = state.roster.profiles[who].recruit.tricks
    best, best_worth = None, scales.attacks_worth * _THRIFT
    for action in rounds.trick_actions(state, who):
        trick = tricks[action[2]]
        if trick.verb == "use" and not scales.in_need:
            continue
        worth = 0.0
        for target in reach(state, trick.target, who, action[1]):
            for effect in trick.effects:
                worth += scales.worth(effect, target)
        if worth > best_worth:
            best, best_worth = action, worth
    return best


class _Scales:
    """Weighs everything in wounds that the party is spared over the rest of the fight."""

    def __init__(self, state: FightState, who: int, threats: dict[int, float]) -> None:
        profiles = state.roster.profiles
        self.state, self.threats = state, threats
        self.threat = self.foe_hp = self.length = 0.0
        rates = []
        for foe, threat in threats.items():
            hp, dealt = state.hp_left(foe), 0.0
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

    def worth(self, effect: Effect, target: int) -> float:
        verb, amount, state = effect.verb, effect.amount, self.state
        if verb == "strike":
            verb, amount = (
                "wound",
                amount - state.statuses[AMBUSH][target] - max(0, state.armor[target]),
            )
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
