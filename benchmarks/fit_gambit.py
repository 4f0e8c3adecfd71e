"""`python -m benchmarks.fit_gambit`: refit the weights of Goblin Gambit's expert by self-play.

Each round plays games by the current weights, with an occasional random cast, and then fits
the penalty that followed each position by least squares. It needs numpy.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from realm.bots.gambit import evaluator, weights
from realm.core.rng import Rng
from realm.model.content import Content
from realm.storage.packs import load_packs
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import SPELLS
from realm.tavern.gambit.state import GambitOptions

# Games in each round.
ROUNDS = (500, 1000, 1000, 2000, 2000, 3000, 20000)
# Far from the seeds that the documented win rates use.
FIRST_SEED = 10**9
STRAY_PERCENT = 15
# How much of a later surprise is charged to an earlier position.
TRACE = 0.5
RIDGE = 0.002
FEATURES = (
    "a constant",
    "jokers left",
    "figures on the grid with no spell of their suit left",
    "with one",
    "with more",
    "figures in the deck with no spell of their suit left",
    "with one",
    "with two",
    "with three",
    "all figures left, squared",
    "figures in excess of their suit's spells",
    "lines with a figure that no spell can place",
    "lines with figures of two suits",
    "threes left",
    "the mismatch of places and colours, squared",
    "the spells' colour times the grid's",
    "the cheapest line for a spell in sight",
    "the cheapest for the worst such spell",
    "the second cheapest for both",
)


def observations(game: Gambit, rng: Rng) -> Iterator[tuple[int, list[int], float]]:
    """For each cast but the last: the spells left, the features, and the penalty to come."""
    # Losing would cut off the very games that teach most.
    game.state.limit = 1000
    steps = []
    while game.legal():
        expected = evaluator.forecasts(game)
        best = min(expected, key=expected.__getitem__)
        move = rng.choice(game.legal()) if rng.chance(STRAY_PERCENT) else best
        seen = next(evaluator.features(game, [move])) if game.casts_left() > 1 else []
        steps.append((seen, 10 * expected[best], move == best))
        game.apply(move)
    surprise = 0.0
    for after in range(1, len(SPELLS)):
        seen, (_, forecast, followed) = steps[-after - 1][0], steps[-after]
        target = forecast + TRACE * surprise * followed
        surprise = target - np.dot(weights.WEIGHTS[after - 1], seen)
        yield after, seen, target


def fit(content: Content, games: int, rng: Rng) -> None:
    rows: list[list[list[float]]] = [[] for _ in weights.WEIGHTS]
    for _ in range(games):
        game, _ = Gambit.start(content, FIRST_SEED + rng.below(FIRST_SEED), GambitOptions())
        for after, seen, target in observations(game, rng):
            rows[after - 1].append([*seen, target])
    ridge = np.diag([0] + [RIDGE * games] * (len(FEATURES) - 1))
    for at, table in enumerate(map(np.array, rows)):
        features, targets = table[:, :-1], table[:, -1]
        solved = np.linalg.solve(features.T @ features + ridge, features.T @ targets)
        weights.WEIGHTS[at] = tuple(round(weight) for weight in solved)


def source() -> str:
    lines = [
        '"""Written by benchmarks/fit_gambit.py: thousandths of a point for each feature."""',
        "",
        "# A column for each number of spells left, from 1 to 11.",
        "# fmt: off",
        "_BY_FEATURE = (",
    ]
    for name, row in zip(FEATURES, zip(*weights.WEIGHTS, strict=True), strict=True):
        lines += [f"    # {name}", f"    ({', '.join(f'{weight:6}' for weight in row)}),"]
    lines += [")", "# fmt: on", "WEIGHTS = list(zip(*_BY_FEATURE, strict=True))", ""]
    return "\n".join(lines)


def main() -> None:
    content, rng = load_packs(["tavern"]), Rng(1)
    weights.WEIGHTS[:] = [(0,) * len(FEATURES)] * (len(SPELLS) - 1)
    for games in ROUNDS:
        fit(content, games, rng)
    Path(weights.__file__).write_text(source(), encoding="utf-8")


if __name__ == "__main__":
    main()
