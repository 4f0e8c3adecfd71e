"""Ways to save a life in a fight that is too large to solve. Each leaves a search its guesses.

Best play takes a search of every line. One line in which nobody dies is far quicker to find.
"""

from contextlib import suppress

from realm.combat import rounds
from realm.combat.beam import Beam, Score, act, standing
from realm.combat.dice import likeliest
from realm.combat.outlook import play_out
from realm.combat.rounds import Action
from realm.combat.search import Key, OutOfBudget, Search, lives_in
from realm.combat.state import FightState


class _Climb:
    """Tries every other action at each step of the best line so far, and quick play after it."""

    def __init__(self, search: Search, budget: int) -> None:
        self.search, self.budget = search, budget
        self.line: list[Action] = []
        self.mended = False
        # By position: the foes left at the end, the cost to come, and a line and the step in it.
        self._known: dict[Key, tuple[int, int, tuple[Action, ...], int]] = {}

    def run(self, root: FightState) -> None:
        best, self.line = self._play_out(root, self.search.options(root)[0])
        before = None
        while best[0] and best != before:
            state, before, step = root.clone(), best, 0
            while not state.result:
                for action in self.search.options(state):
                    if action != self.line[step]:
                        score, rest = self._play_out(state, action)
                        if score < best:
                            best, self.line[step:], self.mended = score, rest, True
                act(self.search, state, self.line[step])
                step += 1

    def _play_out(self, start: FightState, first: Action) -> tuple[Score, list[Action]]:
        """Most orders of attack soon come to the same position, from which play is known."""
        search, state, line = self.search, start.clone(), [first]
        passed: list[tuple[Key, int]] = []
        while True:
            self._spend(1)
            act(search, state, line[-1])
            cost = search.spent(state)
            if state.result:
                left = 0 if state.result == "won" else standing(state)
                break
            if known := self._known.get(key := search.shortcuts.key(state)):
                left, more, whole, step = known
                self._spend(len(whole) - step)
                cost += more
                line += whole[step:]
                break
            passed.append((key, cost))
            line.append(rounds.unasked(state) or search.guess(state, key))
        whole = tuple(line)
        for step, (key, spent) in enumerate(passed, 1):
            self._known[key] = left, cost - spent, whole, step
        return (lives_in(cost), left, cost), line

    def _spend(self, attacks: int) -> None:
        self.budget -= attacks * self.search.weight
        if self.budget < 0:
            raise OutOfBudget


def climb(search: Search, root: FightState, budget: int) -> bool:
    """Mend the quick line one action at a time, if it can be. The twins of `root` are sorted."""
    climber = _Climb(search, budget)
    with suppress(OutOfBudget):
        climber.run(root)
    if climber.mended:
        _adopt(search, root, climber.line)
    return climber.mended


def _adopt(search: Search, root: FightState, line: list[Action]) -> None:
    state = root.clone()
    for action in line:
        search.guesses[search.shortcuts.key(state)] = action
        act(search, state, action)


class Sweeps:
    """Beam searches of one position, which also tell how near it comes to a win."""

    def __init__(self) -> None:
        # The least share of their hit points that the foes have been left with.
        self.nearest = 1.0

    def __call__(self, width: int, search: Search, root: FightState, budget: int) -> bool:
        beam = Beam(search, play_out(root, search.choice, likeliest))
        beam.run(root, width, budget)
        self.nearest = min(self.nearest, beam.nearest / standing(root))
        _adopt(search, root, beam.line)
        return bool(beam.line)


class _Survival(Search):
    """Counts only the lives of heroes and escorts, and the win, so the first safe line ends it."""

    def spent(self, state: FightState) -> int:
        return lives_in(super().spent(state), hirelings=False) if state.result else 0


def survive(search: Search, root: FightState, budget: int) -> bool:
    """Look through every line for a safe one, beginning with the guesses so far."""
    survival = _Survival(root, budget)
    survival.shortcuts, survival.guesses = search.shortcuts, search.guesses | _actions(search)
    with suppress(OutOfBudget):
        survival.solve(root)
    search.guesses |= _actions(survival)
    return bool(survival.solved)


def _actions(search: Search) -> dict[Key, Action]:
    return {key: action for key, (_, action) in search.solved.items()}
