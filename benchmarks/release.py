"""This tree against a release, in turn and on the release's own `base`."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Finding, Unavailable, duration, percentile, within
from benchmarks.probe import EXPERT_GAMES
from benchmarks.prompt import CAMPAIGNS, typed_campaign
from benchmarks.trees import Tree, in_turns
from realm.sim.plan import SIMULATED

ROUNDS = 3


def side_by_side(folder: Path | None) -> Iterator[Finding]:
    if folder is None:
        raise Unavailable("needs --release FOLDER")
    trees = Tree(pack=str(folder / "content" / "base")), Tree(folder)
    yield from _random_play(trees)
    yield from _expert(trees)
    yield from _late_moves(trees)


def _random_play(trees: tuple[Tree, Tree]) -> Iterator[Finding]:
    for game in (*SIMULATED, "fight"):
        ours, theirs = in_turns(trees, "random_moves", game, 0)
        baseline = f"{duration(theirs)}, the release"
        yield within(f"a random move, {game}", duration(ours), baseline, ours / theirs, 1)


def _expert(trees: tuple[Tree, Tree]) -> Iterator[Finding]:
    rounds = [in_turns(trees, "expert", "adventure", seed) for seed in range(ROUNDS)]
    totals = [map(sum, zip(*column, strict=True)) for column in zip(*rounds, strict=True)]
    (ours, won), (theirs, won_then) = [(spent / moves, wins) for moves, spent, wins in totals]
    yield within(
        f"the expert's decision ({ROUNDS * EXPERT_GAMES} campaigns)",
        f"{duration(ours)}; {won} won",
        f"{duration(theirs)}; {won_then} won, the release",
        ours / theirs,
        0.5,
    )


def _late_moves(trees: tuple[Tree, Tree]) -> Iterator[Finding]:
    ours: list[float] = []
    theirs: list[float] = []
    for seed in range(CAMPAIGNS):
        for waits, tree in zip((ours, theirs), trees, strict=True):
            waits += typed_campaign(tree, seed).late_waits
    slow, then = percentile(ours, 99), percentile(theirs, 99)
    yield within(
        "the slowest hundredth of late moves",
        f"{duration(slow)}; median {duration(median(ours))}",
        f"{duration(then)}; median {duration(median(theirs))}, the release",
        slow / then,
        0.5,
    )
