"""What a search may safely ignore in a given fight: names of twins, and orders that commute."""

from itertools import pairwise
from math import inf

from realm.combat.effects import meaning
from realm.combat.muster import FOES, PARTY, Roster, is_steady
from realm.combat.rounds import ATTACK, Action
from realm.combat.state import FightState
from realm.combat.statuses import AMBUSH
from realm.model.rules import Effect, leaves

# The effects and statuses that these shortcuts are proved for. Any other turns them all off.
_UNDERSTOOD = frozenset(
    (
        "damage",
        "armor",
        "pierce",
        "miss",
        "cap",
        "least",
        "resist",
        "heal",
        "wound",
        "strike",
        "poison",
        "stun",
        AMBUSH,
    )
)
_TRIGGERS = frozenset(("attack", "defend", "hit", "hurt", "kill", "death", "round_end"))
_CONDITIONS = frozenset(
    ("round", "bloodied", "outnumbered", "against", "against_bloodied", "shot", "blow")
)


class _LineUps(dict[Roster, int]):
    """Numbers rosters, so that the same line-up has one number in every copy of a fight."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}

    def __missing__(self, roster: Roster) -> int:
        number = self[roster] = self._numbers.setdefault(roster.key, len(self._numbers))
        return number


class Shortcuts:
    def __init__(self, state: FightState) -> None:
        self._line_ups = _LineUps()
        roster = state.roster
        hooks = [
            (profile.side, trigger, hook)
            for profile in roster.profiles
            for trigger, group in profile.hooks.items()
            if trigger != "fight_start"
            for hook in group
        ]
        conditions = leaves(clause for _, _, hook in hooks for clause in hook.conditions)
        tricks = [trick for profile in roster.profiles for trick in profile.recruit.tricks]
        effects = [effect for _, _, hook in hooks for effect in hook.effects]
        effects += [effect for trick in tricks for effect in trick.effects]
        verbs = {effect.verb for effect in effects}
        verbs.update(name for name, column in state.statuses.items() if any(column))
        understood = (
            verbs <= _UNDERSTOOD
            and not (state.notes or roster.plotters or roster.unseen)
            and all(effect.scale in ("", "%") for effect in effects)
            and all("quickened" not in profile.traits for profile in roster.profiles)
            and all(trick.plain for trick in tricks)
            and all(trigger in _TRIGGERS and not hook.rule for _, trigger, hook in hooks)
            and all(condition.word in _CONDITIONS for condition in conditions)
        )
        self.understood = understood
        self.healing = "heal" in verbs or not understood
        # From this round on every round is alike, and past these attacks on a side so is each.
        self.last_round, self.quotas = inf, [inf, inf]
        if understood:
            self.last_round = 1 + max([1, *(c.amount for c in conditions if c.word == "round")])
            self.quotas = [
                max([0, *(roster.profiles[who].bodyguard for who in side)])
                for side in roster.guards
            ]

        # Places in the line matter to a sweep, and to rules that fire down the line and interact.
        self.twins: list[list[int]] = []
        if understood and not any(
            hook.to == "flank"
            or trigger == "death"
            or (trigger == "round_end" and (hook.to != "self" or hook.conditions))
            for _, trigger, hook in hooks
        ):
            groups: dict[int, list[int]] = {}
            for who, profile in enumerate(roster.profiles):
                if profile.side == FOES:
                    groups.setdefault(profile.twin, []).append(who)
            self.twins = [group for group in groups.values() if len(group) > 1]

        self.elusive = [
            any(
                effect.verb == "miss" and (holder == side) == (trigger == "defend")
                for holder, trigger, hook in hooks
                for effect in hook.effects
            )
            for side in (PARTY, FOES)
        ]
        # In a plain fight a blow does nothing but wound, and a wounded foe is never the worse foe.
        self.plain = (
            understood and not roster.reactive and is_steady(conditions) and not self.elusive[PARTY]
        )
        self.timely = [
            [
                all(_sooner_is_better(e, trick.target in ("foe", "foes")) for e in trick.effects)
                for trick in profile.recruit.tricks
            ]
            for profile in roster.profiles
        ]

    def sort_twins(self, state: FightState) -> dict[int, int]:
        """Put twins in a standard order; returns where each that moved came from."""
        origins: dict[int, int] = {}
        for group in self.twins:
            order = sorted(group, key=state.condition)
            if order != group:
                origins.update(zip(group, order, strict=True))
        if origins:
            for column in state.columns():
                old = column.copy()
                for place, origin in origins.items():
                    column[place] = old[origin]
            if any(map(any, state.statuses.values())):
                marks = [state.marks[origins.get(who, who)] for who in range(len(state.marks))]
                state.set_statuses(dict(zip(state.statuses, zip(*marks, strict=True), strict=True)))
            state.count_living()
        return origins

    def without_copies(self, state: FightState, options: list[Action]) -> list[Action]:
        """Of sorted twins in the same condition, only the first need act or be aimed at."""
        wounds, condition = state.wounds, state.condition
        copies = {
            who
            for group in self.twins
            for previous, who in pairwise(group)
            if wounds[who] == wounds[previous] and condition(who) == condition(previous)
        }
        return [one for one in options if one[0] not in copies and one[1] not in copies]

    def key(self, state: FightState) -> tuple[object, ...]:
        """Equal for positions with the same future."""
        aimed, quotas = state.aimed, self.quotas
        return (
            *state.wounds,
            *state.left,
            *state.worst,
            *state.statuses.values(),
            *state.damage,
            *state.armor,
            *state.charges,
            aimed[PARTY] if aimed[PARTY] < quotas[PARTY] else -1,
            aimed[FOES] if aimed[FOES] < quotas[FOES] else -1,
            state.round if state.round < self.last_round else 0,
            state.notes,
            state.quiet,
            state.melee,
            state.opened,
            self._line_ups[state.roster],
        )

    def essential(self, state: FightState, options: list[Action], safe: bool) -> list[Action]:
        """Enough of the options to hold a best one, given the first and whether it is `safe`.

        A safe option wins for certain with no death. Where none is, odd orders can pay: wounds
        piled on a hireling who will die anyway, or a foe spared so as to put off a standoff.
        """
        alone = len(state.living[PARTY]) == 1
        sides, ambush = state.sides, state.statuses[AMBUSH]
        if (
            not self.plain
            or not (safe or alone)
            or (not alone and state.aimed[PARTY] < self.quotas[PARTY])
            or (any(ambush) and any(map(ambush.__getitem__, state.living[PARTY])))
        ):
            return options
        for who, _, trick in options:
            if trick != ATTACK and not self.timely[who][trick]:
                return options
        pivot = options[0][0]
        if sides[pivot] == FOES:
            # Only foes can act. Their blows commute, unless the party acts between them.
            waiting = any(state.left[who] for who in state.roster.steps[state.melee][PARTY])
            return options if waiting else [action for action in options if action[0] == pivot]
        # Taking a blow before striking gains nothing, nor does one attacker waiting for another.
        commute = (
            safe
            and not self.elusive[FOES]
            and state.aimed[FOES] >= self.quotas[FOES]
            and not any(ambush)
            and "round_end" not in state.roster.triggers
        )
        return [
            action
            for action in options
            if sides[action[0]] == PARTY
            and (not commute or action[0] == pivot or action[2] != ATTACK)
        ]


def _sooner_is_better(effect: Effect, on_foes: bool) -> bool:
    if effect.verb in ("damage", "armor"):
        return effect.amount <= 0 if on_foes else effect.amount >= 0
    return on_foes and meaning(effect.verb).deadly
