"""One search of a fight, and the play that follows from it."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import partial

from attrs import evolve

from realm.combat import notation, rescue, rounds
from realm.combat.beam import standing
from realm.combat.dice import Weights, luckiest, rolling
from realm.combat.muster import PARTY
from realm.combat.outlook import SAMPLING, Forecast, Ledger, Tally, blend, branches, play_out
from realm.combat.rounds import Action
from realm.combat.search import OutOfBudget, Search
from realm.combat.state import FightState
from realm.core.moves import Move
from realm.core.rng import Rng

# A life is at stake if a run of bad luck this likely would lose it.
_BAD_LUCK = Fraction(1, 1000)
# A fight of more attacks than this is too long to play out afresh at each one.
_LONG = 1000
# The most attacks that are traced from one question to the next, over all falls of the dice.
_TRACED = 1000
# A hero with more chance of dying than this gets the longer searches for a safe line.
_DIRE = Fraction(1, 10)
# The positions that a beam plays on from, at each attack.
_NARROW, _WIDE, _WIDEST = 3, 12, 30
# For each of its attacks, the tries in which a fight is seldom solved, and hardly ever.
_BRANCHING, _LEAST_BRANCHING = 50, 12

Way = Callable[[Search, FightState, int], bool]


def _harm(outlook: Forecast) -> tuple[Fraction, ...]:
    escorts = (chance for name, chance in outlook.deaths.items() if name in outlook.escort_wounds)
    nobody = Fraction(0)
    deaths = sum(outlook.deaths.values(), nobody)
    return outlook.hero_death, sum(escorts, nobody), -outlook.won, deaths


class Plan:
    """Plays the best move where the position was solved, and by the quick tactics elsewhere.

    Where no die is rolled, following it brings about its forecast, exact or not.
    """

    def __init__(
        self, fight: FightState, effort: int, sampling: int = SAMPLING, *, hasty: bool = False
    ) -> None:
        """If `hasty`, a fight with dice is not searched where that could hardly solve it."""
        self._at, self._sampling = fight.clone(), sampling
        # The round in which it persisted, if it has.
        self.persisted = 0
        # How the last playout ended, whether it rolled a die, and about how many attacks it took.
        self._end, self._rolls, self._length = self._at, False, 0
        self._followed = 0
        self._search = Search(fight, effort)
        if fight.result:
            ledger = Ledger(fight)
            self.forecast = ledger.forecast(ledger.tally(fight, fight), True, None)
            return
        if hasty:
            self._sample(0)
        # What a search solves of the end of such a fight is solved again on getting there.
        if not self._rolls or self._length * _LEAST_BRANCHING <= effort:
            with suppress(OutOfBudget):
                self._search.solve(self._sorted(fight))
        self.forecast = self._exact(fight) or self._sample(max(sampling, effort // 4))

    @property
    def size(self) -> int:
        return self._search.size

    def made_for(self, fight: FightState) -> bool:
        return fight == self._at and fight.shielding == self._at.shielding

    def lent_to(self, fight: FightState) -> "Plan":
        """A copy to follow in an equal fight. The search is shared, as it is over."""
        plan = copy(self)
        plan._at = fight.clone()
        return plan

    def may_waste_a_life(self, hirelings: bool = True) -> bool:
        """Whether a longer search could find somebody a better chance of living."""
        outlook = self.forecast
        if outlook.exact:
            return False
        if not hirelings:
            return any(_harm(outlook)[:2])
        return bool(outlook.any_death) or (self._rolls and self._dies_unlucky())

    def is_hopeless(self, share: float = 0.5) -> bool:
        """Whether it is lost for certain, the foes keeping over this share of their hit points."""
        return self.forecast.lost == 1 and standing(self._end) > share * standing(self._at)

    def climb(self, budget: int) -> None:
        """If this is an estimate in which somebody dies, look for a better line near it."""
        if not self.forecast.exact and self.forecast.any_death:
            self._mend(rescue.climb, budget)

    def persist(self, effort: int) -> None:
        """Search on for a safe line, and the harder the nearer one seems.

        If that is dear, the plan then serves for the whole round, whatever the dice do.
        """
        search, sweeps = self._search, rescue.Sweeps()
        if self.forecast.any_death and not self.is_hopeless():
            self._mend(partial(sweeps, _NARROW), effort)
            if not self.may_waste_a_life():
                return
        self.persisted = self._at.round
        if self._length * _BRANCHING <= effort:
            search.budget = effort
            with suppress(OutOfBudget):
                search.solve(self._sorted(self._at))
            if exact := self._exact(self._at):
                self.forecast = exact
            elif not self._rolls:
                self.forecast = self._sample(self._sampling)
        # Each with the most that the foes may have left of their hit points, and its budget.
        tries: list[tuple[float, Way, int]] = [(0.25, rescue.climb, effort)]
        tries.append((0.12, rescue.survive, effort * (2 if search.shortcuts.understood else 1)))
        if not self._rolls:
            # A beam follows one fall of the dice, so only with none is a wide one worth its time.
            tries.insert(0, (0.3, partial(sweeps, _WIDE), 3 * effort))
            tries.append((0.1, partial(sweeps, _WIDEST), 4 * effort))
        for within, way, budget in tries:
            if sweeps.nearest <= within and self._is_dire():
                self._mend(way, budget)

    def _is_dire(self) -> bool:
        outlook = self.forecast
        escort = any(name in outlook.escort_wounds for name in outlook.deaths)
        return (escort or outlook.hero_death > _DIRE) and not outlook.exact

    def _mend(self, way: Way, budget: int) -> None:
        search, guesses = self._search, self._search.guesses.copy()
        before = self.forecast, self._end, self._rolls, self._length
        if not way(search, self._sorted(self._at), budget):
            return
        self.forecast = self._sample(self._sampling)
        # A line that is better with the likeliest dice may be worse with the rest.
        if _harm(self.forecast) > _harm(before[0]):
            search.guesses = guesses
            self.forecast, self._end, self._rolls, self._length = before

    def follow(self, fight: FightState) -> bool:
        """Bring `forecast` up to another position of the fight, if the plan holds there."""
        same = fight.roster.plans is self._at.roster.plans
        if not same or fight.fleeing != self._at.fleeing or fight.result:
            return False
        if fight == self._at:
            return True
        if exact := self._exact(fight):
            self._at, self.forecast = fight.clone(), exact
            return True
        if self.forecast.exact or not self._leads_to(fight):
            return False
        was, self._at = self._at, fight.clone()
        self._followed += 1
        if not self._rolls and self._end.result:
            self.forecast = self._estimate(Ledger(fight).tally(fight, self._end))
        elif self._length > _LONG and self._followed < self._length // 10:
            self.forecast = evolve(self.forecast, move=self._move(fight))
        elif fight.round == self.persisted:
            self.forecast = self._sample(self._sampling)
        else:
            # Its forecast is still of the old position, so it must not pass for a plan of this one.
            self._at = was
            return False
        return True

    def _sorted(self, fight: FightState) -> FightState:
        state = fight.clone()
        self._search.shortcuts.sort_twins(state)
        return state

    def _move(self, fight: FightState) -> Move:
        return notation.write(fight, self._search.choice(fight))

    def _exact(self, fight: FightState) -> Forecast | None:
        state = self._sorted(fight)
        if self._search.shortcuts.key(state) not in self._search.solved:
            return None
        ledger = Ledger(fight)
        return ledger.forecast(self._search.tally(state, ledger), True, self._move(fight))

    def _estimate(self, tally: Tally) -> Forecast:
        return Ledger(self._at).forecast(tally, False, self._move(self._at))

    def _sample(self, budget: int) -> Forecast:
        """The mean of playouts with dice of its own; one is enough if none is rolled."""
        fight, dice = self._at, Rng(0)
        ledger = Ledger(fight)
        attacks = sum(profile.attacks for profile in fight.roster.profiles)
        playouts: list[tuple[int, Tally]] = []
        while not playouts or (budget > 0 and dice.state):
            self._end = play_out(fight, self._search.choice, rolling(dice))
            playouts.append((1, ledger.tally(fight, self._end)))
            self._length = (self._end.round - fight.round + 1) * attacks
            budget -= self._length
        self._rolls = bool(dice.state)
        return self._estimate(blend(playouts))

    def _dies_unlucky(self) -> bool:
        """A few playouts pass over a slim chance of death, so play one with the dice against us."""
        likelihood, dice, ours = Fraction(1), rolling(Rng(0)), False

        def choose(state: FightState) -> Action:
            nonlocal ours
            action = rounds.unasked(state) or self._search.choice(state)
            ours = state.sides[action[0]] == PARTY
            return action

        def die(weights: Weights) -> int:
            nonlocal likelihood
            if likelihood < _BAD_LUCK:
                return dice(weights)
            fall = 0 if ours else luckiest(weights)
            likelihood *= Fraction(weights[fall], sum(weights))
            return fall

        end = play_out(self._at, choose, die, every_move=True)
        return not all(map(end.hp_left, self._at.at_stake()))

    def _leads_to(self, fight: FightState) -> bool:
        """Whether the planned move, and the attacks that follow it unasked, can come to this."""
        search = self._search
        key, goal = search.shortcuts.key, search.shortcuts.key(fight)
        steps = [(self._at, search.choice(self._at))]
        traced = 0
        while steps and (traced := traced + len(steps)) <= _TRACED:
            reached = {key(c): c for step in steps for _, c in branches(*step)}
            if goal in reached and reached[goal].round == fight.round:
                return True
            forced = ((state, rounds.unasked(state)) for state in reached.values())
            steps = [(state, action) for state, action in forced if action]
        return False
