"""Sharing a plan's games out, and gathering them back in order."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from time import perf_counter
from typing import Any

from attrs import evolve

from realm.core.errors import RealmError
from realm.core.games import game_class
from realm.model.content import Content
from realm.sim.plan import MOVE_LIMIT, SEEKER, SIMULATED, Plan, check_plan, rota_of
from realm.sim.playout import Batch, packed, play_batch
from realm.sim.pool import cores, seldom_collecting
from realm.sim.results import Results
from realm.storage.packs import load_packs
from realm.storage.strict import strict_converter

# Long enough to hide the cost of sending a batch, short enough for a lively progress bar.
BATCH_SECONDS = 0.15
LONGEST_ROUND = 48

Progress = Callable[[int], object]


def simulate(
    game: str = "adventure",
    content: Content | None = None,
    *,
    games: int,
    bot: str = "expert",
    opponent: str | None = None,
    seed: int = 0,
    move_limit: int = MOVE_LIMIT,
    executor: Executor | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Results:
    """Play many games, in this thread or on any executor, with the same results either way.

    `options` are those of `start`. `jobs` is how many workers the executor has, by default one for
    each core. `progress` is called with the number of games that have just been added.
    """
    if game not in SIMULATED:
        raise RealmError(f"Cannot simulate {game!r}. The games are {', '.join(SIMULATED)}.")
    content = content or load_packs()
    plan = Plan(
        game=game,
        options=strict_converter().structure(options, game_class(game).options_class),
        games=games,
        bot=bot,
        opponent=opponent or bot,
        seed=seed,
        move_limit=move_limit,
        rota=rota_of(game, content),
    )
    check_plan(content, plan)
    results = Results(content, plan)
    fill(results, executor, jobs, progress)
    return results


def fill(
    results: Results,
    executor: Executor | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> None:
    """Play the plan of these results. If interrupted, they hold its first so many games."""
    content, plan = results.content, results.plan
    began = perf_counter()
    for numbers in _rounds(plan):
        seen = {
            key: n for key, n in results.census.items() if key[0] in ("scene", "choice", "ending")
        }
        plan = evolve(plan, seen=seen)
        if executor is None:
            batches = _here(content, plan, numbers)
        else:
            batches = _shared_out(content, plan, numbers, executor, max(1, jobs or cores()))
        with closing(batches), seldom_collecting():
            for batch in batches:
                results.add(batch, perf_counter() - began)
                if progress:
                    progress(len(batch.records))


def _rounds(plan: Plan) -> Iterator[range]:
    """The seeker learns only between rounds, so that it makes no odds who plays which game."""
    start = 0
    while start < plan.games:
        size = min(max(2, start // 2), LONGEST_ROUND) if plan.bot == SEEKER else plan.games
        yield range(plan.games)[start : start + size]
        start += size


def _next_size(batch: Batch) -> int:
    """It grows by steps, because one short game says little about the next."""
    played = len(batch.records)
    return max(1, min(4 * played, int(played * BATCH_SECONDS / max(batch.seconds, 1e-6))))


def _here(content: Content, plan: Plan, left: range) -> Generator[Batch, None, None]:
    size = 1
    while left:
        batch = play_batch(content, plan, left[:size])
        left, size = left[size:], _next_size(batch)
        yield batch


def _shared_out(
    content: Content, plan: Plan, left: range, executor: Executor, jobs: int
) -> Generator[Batch, None, None]:
    parcel, size = packed(content), 1
    running: dict[Future[Batch], int] = {}
    early: dict[int, Batch] = {}
    due = left.start
    try:
        while left or running:
            while left and len(running) < 2 * jobs:
                # Batches shrink towards the end, so that the workers finish together.
                share = max(1, min(size, (left.stop - left.start) // (2 * jobs)))
                running[executor.submit(play_batch, parcel, plan, left[:share])] = left.start
                left = left[share:]
            # On Windows, only a wait with a timeout notices Ctrl-C.
            for future in wait(running, 0.2, FIRST_COMPLETED).done:
                early[running.pop(future)] = batch = future.result()
                size = _next_size(batch)
            while due in early:
                batch = early.pop(due)
                due += len(batch.records)
                yield batch
    finally:
        for future in running:
            future.cancel()
