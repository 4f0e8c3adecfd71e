"""`python -m benchmarks.fit_lanes`: refit the weights of the Lanes expert.

Greedy plays itself, with an occasional random card, and logistic regression predicts the winner
from the start of each turn. It needs numpy.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from realm.bots.lanes import weights
from realm.bots.lanes.evaluator import FEATURES, features
from realm.bots.lanes.heuristics import best_now, phases
from realm.core.rng import Rng
from realm.model.content import Content
from realm.storage.packs import load_packs
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LanesOptions
from realm.tavern.lanes.verbs import END

GAMES = 7000
# The percentage of the main phase's moves that are random.
WHIM = 12
RIDGE = 20
# How much of a position's target is the next one's forecast, which is steadier than the result.
FORECAST = 0.3

Numbers = NDArray[np.float64]


def start(content: Content, rng: Rng) -> Lanes:
    """Like decks or random ones, so that no feature stands in for being the better ready deck."""
    rules = content.settings.lanes
    pool = sorted(content.lanes_card) * rules.copies
    decks = (rng.choice(list(Lanes.ready_decks(content).values())),) * 2
    if rng.chance(50):
        decks = tuple(tuple(rng.sample(pool, rules.deck)) for _ in range(2))
    return Lanes.start(content, rng.next(), LanesOptions(decks))[0]


def observe(game: Lanes, rng: Rng) -> list[list[int]]:
    """For each turn: the mover's features, the waiter's negated, and whether the mover won."""
    state, rows = game.state, list[list[int]]()
    while game.legal():
        if state.turn > len(rows):
            waiter = [-feature for feature in features(game, 1 - state.active)]
            rows.append([*features(game, state.active), *waiter, state.active])
        whim = not state.battle and rng.chance(WHIM)
        game.apply(rng.choice([*phases(game)[0], END]) if whim else best_now(game))
    return [[*row[:-1], row[-1] == state.winner] for row in rows]


def chances(seen: Numbers, fitted: Numbers) -> Numbers:
    return 1 / (1 + np.exp(-seen @ fitted))


def regress(seen: Numbers, targets: Numbers) -> Numbers:
    fitted = np.zeros(seen.shape[1])
    for _ in range(8):
        odds = chances(seen, fitted)
        curve = (seen.T * (odds * (1 - odds))) @ seen + RIDGE * np.eye(len(fitted))
        fitted += np.linalg.solve(curve, seen.T @ (targets - odds) - RIDGE * fitted)
    return fitted


def fit(games: list[list[list[int]]]) -> Numbers:
    table = np.array([row for rows in games for row in rows], float)
    seen, targets = table[:, :-1], table[:, -1]
    lasts = set(np.cumsum([len(rows) for rows in games]) - 1)
    for _ in range(3):
        forecasts = chances(seen, regress(seen, targets))
        for at in reversed(range(len(targets))):
            if at not in lasts:
                targets[at] = 1 - FORECAST * forecasts[at + 1] - (1 - FORECAST) * targets[at + 1]
    return regress(seen, targets)


def source(fitted: Numbers) -> str:
    movers, waiters = np.rint(1000 * fitted).astype(int).reshape(2, -1)
    rows = zip(FEATURES, movers, waiters, strict=True)
    lines = [
        '"""Written by benchmarks/fit_lanes.py: thousandths of the log of the odds of winning."""',
        "",
        "# For the player whose turn begins, and for the other.",
        "BY_FEATURE = {",
        *(f'    "{name}": ({mover}, {waiter}),' for name, mover, waiter in rows),
        "}",
        "MOVER, WAITER = zip(*BY_FEATURE.values(), strict=True)",
        "",
    ]
    return "\n".join(lines)


def main() -> None:
    content, rng = load_packs(["tavern"]), Rng(1)
    fitted = fit([observe(start(content, rng), rng) for _ in range(GAMES)])
    Path(weights.__file__).write_text(source(fitted), encoding="utf-8")


if __name__ == "__main__":
    main()
