"""What a player waits for: the start, and each move. Also the memory that a campaign takes."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.measure import Finding, duration, in_turn, percentile, within
from benchmarks.terminal import Terminal
from benchmarks.trees import Tree
from realm.storage.packs.cache import SHIPPED

IMPORTS = "import networkx, attrs, cattrs, prompt_toolkit"
ROUNDS = 15
CAMPAIGNS = 4
# A campaign is late from this share of its moves on.
LATE = 2 / 3


class Campaign(NamedTuple):
    late_waits: list[float]
    bare_write: float
    megabytes: float


def _imports() -> float:
    with Terminal("-c", IMPORTS) as terminal:
        return terminal.until_exit()


def _start(*arguments: str) -> float:
    with Terminal("-m", "realm", *arguments) as terminal:
        return terminal.until_prompt()


def _play(seed: int, hero: str = "soldier") -> list[str]:
    """The arguments for a new standard campaign that asks no questions."""
    return ["play", "--seed", str(seed), "--hero", hero, "--campaign", "standard"]


def menu() -> Iterator[Finding]:
    ours, theirs = in_turn(ROUNDS, _start, _imports)
    baseline = f"{duration(theirs)}, the four imports"
    yield within("start to the menu", duration(ours), baseline, ours / theirs, 1)


def first_prompt() -> Iterator[Finding]:
    folder = ["--pack", str(SHIPPED / "base")]
    ours, uncached, theirs = in_turn(
        ROUNDS, lambda: _start(*_play(1)), lambda: _start(*_play(1), *folder), _imports
    )
    baseline = f"{duration(theirs)}, the four imports"
    yield within("start to a new game's prompt", duration(ours), baseline, ours / theirs, 1.15)
    what = "the same with the packs read from TOML, as on the first run"
    yield Finding(what, duration(uncached), baseline, uncached / theirs)


def move() -> Iterator[Finding]:
    campaigns = _campaigns()
    waits = [wait for campaign in campaigns for wait in campaign.late_waits]
    slow, write = percentile(waits, 99), median(campaign.bare_write for campaign in campaigns)
    yield Finding(
        f"a late move, from Enter to the next prompt ({len(waits)} moves)",
        f"99% within {duration(slow)}; median {duration(median(waits))}",
        f"{duration(write)}, a bare write of the save",
        target="99% within 50 ms",
        met=slow <= 0.05,
    )


def memory() -> Iterator[Finding]:
    peak = max(campaign.megabytes for campaign in _campaigns())
    with Terminal("-c", f"{IMPORTS}; print('ready'); input()") as terminal:
        terminal.until("ready")
        floor = terminal.megabytes()
    yield Finding(
        "peak memory of a standard campaign",
        f"{peak:.0f} MB",
        f"{floor:.0f} MB, the four imports",
        target="under 120 MB",
        met=peak < 120,
    )


@cache
def _campaigns() -> list[Campaign]:
    return [typed_campaign(Tree(), seed) for seed in range(CAMPAIGNS)]


def typed_campaign(tree: Tree, seed: int) -> Campaign:
    """The expert's moves are worked out first, then typed into the real program."""
    hero, lines, record = tree.probe("campaign", "adventure", seed)
    flags = [*_play(seed, hero), "--pack", tree.pack, "--save", "bench"]
    waits = []
    with Terminal("-m", "realm", *flags, folder=tree.folder) as terminal:
        terminal.until_prompt()
        if terminal.wanted():
            terminal.enter("")
        for number, line in enumerate(lines):
            if number % 50 == 0:
                terminal.enter("map")
                terminal.enter("hint")
            waits.append(sum(terminal.enter(line)))
        megabytes, save = terminal.megabytes(), terminal.saves / "bench.json"
        copy = terminal.saves / "copy.json"
        data = save.read_bytes()
        write = median(_bare_write(copy, data) for _ in range(50))
    if json.loads(data)["history"]["moves"] != record:
        raise RuntimeError(f"The terminal did not play the moves of seed {seed}.")
    return Campaign(waits[int(len(waits) * LATE) :], write, megabytes)


def _bare_write(path: Path, data: bytes) -> float:
    began, draft = perf_counter(), path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    return perf_counter() - began
