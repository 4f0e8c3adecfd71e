"""How fast games are played: at random, by the experts, and on two cores."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count
from statistics import mean
from time import perf_counter, process_time

from benchmarks.measure import (
    Finding,
    Unavailable,
    beyond,
    duration,
    in_turn,
    lacking,
    percentile,
)
from realm.bots import choose
from realm.core.rng import Rng
from realm.model.content import Content
from realm.sim.plan import SIMULATED, open_game
from realm.sim.pool import cores
from realm.sim.run import simulate
from realm.storage.packs import load_packs

ROUNDS = 5
# CPU seconds of random play in one round.
STINT = 0.5
# By bot, the games of a run that two cores share.
SHARED_RUNS = {"random": 250, "expert": 24}
EXPERT_GAMES = 8


def random_play() -> Iterator[Finding]:
    content, missing = load_packs(), lacking("rlcard")
    trials = [partial(_our_rate, game, content, count()) for game in SIMULATED]
    rates = in_turn(ROUNDS, *trials, (lambda: 0.0) if missing else partial(_gin_rummy, count()))
    for game, rate in zip(SIMULATED, rates, strict=False):
        what, ours = f"random play, {game}", f"{rate:,.0f} decisions/s"
        if missing:
            yield Finding(what, ours, missing)
        else:
            yield beyond(what, ours, f"{rates[-1]:,.0f}, RLCard gin rummy", rate / rates[-1], 1)


def _our_rate(game: str, content: Content, seeds: Iterator[int]) -> float:
    began, decisions = process_time(), 0
    while (spent := process_time() - began) < STINT:
        results = simulate(game, content, games=100, bot="random", seed=next(seeds))
        decisions += sum(record.decisions for record in results.records)
    return decisions / spent


def _gin_rummy(seeds: Iterator[int]) -> float:
    from rlcard.games.gin_rummy.game import GinRummyGame

    game, seed = GinRummyGame(), next(seeds)
    game.np_random.seed(seed)
    pick = random.Random(seed).choice
    began, decisions = process_time(), 0
    while (spent := process_time() - began) < STINT:
        game.init_game()
        while not game.is_over():
            game.step(pick(game.judge.get_legal_actions()))
            decisions += 1
    return decisions / spent


def two_cores() -> Iterator[Finding]:
    if cores() < 2:
        raise Unavailable("needs two cores")
    for bot, games in SHARED_RUNS.items():
        runs = [partial(_simulate, bot, games, jobs) for jobs in (1, 2)]
        one, two, lone, pair = in_turn(3, *runs, partial(_spin, 1), partial(_spin, 2), warm=False)
        baseline = f"{duration(one)} on one; a bare loop gains {2 * lone / pair:.2f}"
        what = f"`simulate` on two cores ({games} games by `{bot}`)"
        yield beyond(what, duration(two), baseline, one / two, 1.7)


def _simulate(bot: str, games: int, jobs: int) -> float:
    flags = ["--games", str(games), "--bot", bot, "--jobs", str(jobs), "--json"]
    began = perf_counter()
    written = subprocess.check_output([sys.executable, "-m", "realm", "simulate", *flags])
    seconds = perf_counter() - began
    if json.loads(written)["games"] != games:
        raise RuntimeError("The simulation was cut short.")
    return seconds


def _spin(copies: int) -> float:
    """What this machine's second core is worth to processes that share nothing."""
    began = perf_counter()
    command = [sys.executable, "-c", "for _ in range(30_000_000): pass"]
    for process in [subprocess.Popen(command) for _ in range(copies)]:
        process.wait()
    return perf_counter() - began


def experts() -> Iterator[Finding]:
    content = load_packs()
    for game in SIMULATED:
        thoughts, seconds = _expert_games(game, content)
        slow = percentile(thoughts, 99)
        moves = f"mean {duration(mean(thoughts))}; 99% within {duration(slow)}"
        if game == "adventure":
            ours = f"{duration(seconds)}; a move: {moves}"
            yield Finding("the expert's campaign", ours, target="at most 2 s", met=seconds <= 2)
        else:
            what = f"the expert's move, {game}"
            yield Finding(what, moves, target="99% within 300 ms", met=slow <= 0.3)


def _expert_games(name: str, content: Content) -> tuple[list[float], float]:
    """The CPU time of each move that was a choice, and of a whole game on average."""
    plan = simulate(name, content, games=1, bot="random").plan
    thoughts, began = [], process_time()
    for number in range(EXPERT_GAMES):
        game, rng = open_game(content, plan, number).game, Rng(number)
        for _ in range(plan.move_limit):
            if not (legal := game.legal()):
                break
            asked = process_time()
            move = choose(game, "expert", rng)
            if len(legal) > 1:
                thoughts.append(process_time() - asked)
            game.apply(move)
    return thoughts, (process_time() - began) / EXPERT_GAMES
