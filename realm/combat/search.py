"""Expectimax over the rest of a fight, under a counted budget."""

from operator import mul

from realm.combat import rounds
from realm.combat.muster import PARTY, Profile
from realm.combat.outlook import Ledger, Tally, blend, branches
from realm.combat.rounds import Action
from realm.combat.shortcuts import Shortcuts
from realm.combat.state import FightState
from realm.combat.tactics import quick_action

# The aims of best play, least first, as digits of one integer cost. A digit is so wide that an aim
# yields to the next only over a difference in chance of about 10^-20. `_NAMES` settles who dies
# and what is spent among lines that are otherwise equal, so that the answer never wavers.
(
    _NAMES,
    _WOUND_AFTER,
    _ROUND,
    _CHARGE,
    _POTION,
    _ALLY_WOUND,
    _HERO_WOUND,
    _ALLY_DEATH,
    _NO_WIN,
    _ESCORT_DEATH,
    _HERO_DEATH,
) = (1 << 80 * place for place in range(1, 12))
# Heroes take the blows meant for an escort, until they are down to half their hit points: from
# there on, a new low costs this much more.
_ESCORT_WOUND = _DEEP_WOUND = 2 * _HERO_WOUND
# A lasting curse, and a foe who bolts with its drop, are each worth some wounds to prevent.
_CURSE, _ESCAPE = 3 * _HERO_WOUND, 2 * _HERO_WOUND
_SAFE = _HERO_WOUND << 20

# Python's stack holds a thousand frames, and the caller needs some.
_DEEPEST = 400
# An attack tried counts once more for each this many combatants, as it takes that much longer.
_CROWD = 24
_MOST_QUICK = 2000

Key = tuple[object, ...]


class OutOfBudget(Exception):
    pass


def _worth(member: Profile, shielding: bool) -> tuple[int, int]:
    """The cost of a wound to it, and of its death."""
    if member.hero:
        return _HERO_WOUND, _HERO_DEATH
    if member.recruit.escort:
        return _ESCORT_WOUND, _ESCORT_DEATH
    return _ESCORT_WOUND if shielding else _ALLY_WOUND, _ALLY_DEATH


def lives_in(cost: int, hirelings: bool = True) -> int:
    """The part of a cost that is deaths, and the want of a win."""
    least = _ALLY_DEATH if hirelings else _NO_WIN
    return (cost + least // 2) // least * least


class Search:
    """Solves positions whose twins are sorted.

    The quick move is always tried first, and what is pruned at a position depends on that position
    alone. So positions are solved from the end of the quick line backwards, and a search from
    any later position of the chosen line comes to the same choices within the same budget.
    """

    def __init__(self, root: FightState, budget: int) -> None:
        self.budget = budget
        self.shortcuts = Shortcuts(root)
        self.solved: dict[Key, tuple[int, Action]] = {}
        # For positions that are not solved: actions that do better than the quick one.
        self.guesses: dict[Key, Action] = {}
        # The search, its samples and its rescues all walk the quick line.
        self._quick: dict[Key, Action] = {}
        self._tallies: dict[tuple[int, ...], dict[Key, Tally]] = {}
        profiles = root.roster.profiles
        self.weight = 1 + len(profiles) // _CROWD
        escorted = root.shielding or any(one.recruit.escort for one in profiles)
        self._shields = [(who, profiles[who].hp // 2) for who in root.roster.heroes if escorted]
        self._prices = [
            (
                who,
                _worth(profiles[who], root.shielding)[0],
                _worth(profiles[who], root.shielding)[1] + (_NAMES << who % 48),
                [
                    (_POTION if trick.verb == "use" else _CHARGE)
                    + _NAMES * (37 + who) * 7 ** (number % 16)
                    for number, trick in enumerate(profiles[who].recruit.tricks)
                ],
            )
            for who in root.at_stake()
        ]

    @property
    def size(self) -> int:
        """The positions that it remembers."""
        return len(self.solved) + len(self.guesses) + len(self._quick)

    def solve(self, state: FightState, depth: int = 0, spent: int | None = None) -> int:
        """The expected cost of best play from here on, beyond `spent`. Raises `OutOfBudget`."""
        key = self.shortcuts.key(state)
        if key in self.solved:
            return self.solved[key][0]
        if depth * self.weight > _DEEPEST:
            raise OutOfBudget
        options = self.options(state, key)
        best, choice = -1, options[0]
        spent = self.spent(state) if spent is None else spent
        work = tried = 0
        while tried < len(options) and best:
            action = options[tried]
            tried += 1
            children = branches(state, action)
            work += len(children)
            if work * self.weight > self.budget:
                raise OutOfBudget
            total = whole = 0
            priced = []
            for share, child in children:
                cost = self.spent(child)
                priced.append((share, child, cost))
                total += share * (cost - spent)
                whole += share
            for share, child, cost in priced:
                # Costs only grow, so an option that is already too dear needs no more thought.
                if child.result is None and not 0 <= whole * best <= total:
                    if self.shortcuts.twins:
                        self.shortcuts.sort_twins(child)
                    total += share * self.solve(child, depth + 1, cost)
            if whole > 1:
                total //= whole
            if best < 0 or total < best:
                best, choice = total, action
            if tried == 1 and len(options) > 1:
                options = self.shortcuts.essential(state, options, best < _SAFE)
                work += 2
        self.budget -= (work + 1) * self.weight
        if self.budget < 0:
            raise OutOfBudget
        self.solved[key] = best, choice
        return best

    def choice(self, state: FightState) -> Action:
        """`guess`, for a position whose twins may be unsorted."""
        if not self.shortcuts.twins:
            return self.guess(state)
        state = state.clone()
        origins = self.shortcuts.sort_twins(state)
        who, target, trick = self.guess(state)
        return origins.get(who, who), origins.get(target, target), trick

    def guess(self, state: FightState, key: Key = (), ready: rounds.Ready | None = None) -> Action:
        """The best action if the position was solved, else the best known, else the quick one."""
        key = key or self.shortcuts.key(state)
        if solved := self.solved.get(key):
            return solved[1]
        if known := (self.guesses and self.guesses.get(key)) or self._quick.get(key):
            return known
        action = quick_action(state, ready)
        if len(self._quick) < _MOST_QUICK:
            self._quick[key] = action
        return action

    def tally(self, state: FightState, ledger: Ledger) -> Tally:
        """Every line of best play from a solved position."""
        key = self.shortcuts.key
        known = self._tallies.setdefault(tuple(ledger.members), {})
        # Solved lines join end to end, so the best one can be longer than Python's stack is deep.
        stack = [state]
        while stack:
            top = stack[-1]
            if (place := key(top)) in known:
                stack.pop()
                continue
            children = branches(top, self.solved[place][1])
            for _, child in children:
                self.shortcuts.sort_twins(child)
            if waiting := [c for _, c in children if not c.result and key(c) not in known]:
                stack += waiting
                continue
            parts = [
                (chance, ledger.tally(top, child, None if child.result else known[key(child)]))
                for chance, child in children
            ]
            known[place] = parts[0][1] if len(parts) == 1 else blend(parts)
        return known[key(state)]

    def options(self, state: FightState, key: Key = ()) -> list[Action]:
        """The likeliest to be best first, and only one of any twins in the same condition."""
        ready = rounds.ready(state)
        if not ready[PARTY] and (forced := rounds.unasked(state)):
            return [forced]
        options = rounds.actions(state, ready)
        if len(options) == 1:
            return options
        first = self.guess(state, key, ready)
        options.remove(first)
        if self.shortcuts.twins:
            options = self.shortcuts.without_copies(state, options)
        return [first, *options]

    def spent(self, state: FightState) -> int:
        """The cost of the fight so far, give or take a constant."""
        cost, profiles = state.round * _ROUND, state.roster.profiles
        for who, wound, death, tricks in self._prices:
            if state.suffered[who]:
                cost += state.suffered[who] * wound
            if state.wounds[who] == profiles[who].hp:
                cost += death
            if tricks:
                cost -= sum(map(mul, tricks, state.charges[who]))
        for who, half in self._shields:
            cost += max(0, state.worst[who] - half) * _DEEP_WOUND
        if state.notes:
            curses, escapes, harms = state.setbacks()
            cost += (curses + harms) * _CURSE + escapes * _ESCAPE
        if state.result:
            if state.result != "won":
                cost += _NO_WIN * (not state.fleeing)
            if self.shortcuts.healing:
                cost += _WOUND_AFTER * sum(state.wounds[who] for who in state.roster.heroes)
        return cost
