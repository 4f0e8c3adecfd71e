"""Playing a plan's games, in whichever process is asked to."""

import pickle
import zlib
from collections import Counter
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from realm.bots import choose
from realm.core.game import Outcome
from realm.core.rng import Rng
from realm.model.content import Content
from realm.sim import pool
from realm.sim.plan import SEEKER, Plan, open_game
from realm.storage.packs import cache

if TYPE_CHECKING:
    from realm.sim.diary import Story

Census = Counter[tuple[str, str]]


class Record(NamedTuple):
    """One game, from the bot's side. `outcome` is None if it was cut off at the move limit.

    `side` is the bot's hero or deck and `other` the opponent's deck. `first` is the seat that
    began, in a game that draws for it, and `winner` the seat that won.
    """

    seed: int
    seat: int
    side: str
    other: str
    outcome: Outcome | None
    decisions: int
    first: int | None
    winner: int | None
    story: "Story | None"


class Batch(NamedTuple):
    records: list[Record]
    census: Census
    seconds: float


def play_game(content: Content, plan: Plan, number: int, census: Census) -> Record:
    game, events, seed, seat, side, other = open_game(content, plan, number)
    first = next((getattr(e, "first") for e in events if hasattr(e, "first")), None)  # noqa: B009
    bots = [plan.bot if each == seat else plan.opponent for each in range(game.seats())]
    diary = None
    if plan.game == "adventure":
        from realm.adventure.game import Adventure
        from realm.sim.diary import Diary

        assert isinstance(game, Adventure)
        diary = Diary(game)
        diary.note(events)
    sought = None
    if plan.bot == SEEKER:
        from realm.bots.adventure.story.curiosity import curiosity

        sought = curiosity(content, plan.seen, Rng.stream(seed, "seeker"))
    rng, halt, decisions = Rng.stream(seed, "bots"), pool.halt, 0
    while decisions < plan.move_limit and game.legal():
        if halt.value:
            raise pool.Halted
        events = game.apply(choose(game, bots[game.seat()], rng, sought))
        decisions += 1
        if diary:
            diary.note(events)
    story = None
    if diary:
        story = diary.close()
        census.update(diary.census)
    outcomes = [game.outcome(each) for each in range(game.seats())]
    winner = outcomes.index("won") if "won" in outcomes else None
    return Record(seed, seat, side, other, outcomes[seat], decisions, first, winner, story)


def play_batch(content: Content | bytes, plan: Plan, numbers: range) -> Batch:
    if isinstance(content, bytes):
        content = unpacked(content)
    began = perf_counter()
    census: Census = Counter()
    records = [play_game(content, plan, number, census) for number in numbers]
    return Batch(records, census, perf_counter() - began)


def packed(content: Content) -> bytes:
    """Content for a worker, which unpacks it once and so keeps all that it derives from it.

    It goes with every batch, so it is worth making small.
    """
    return zlib.compress(pickle.dumps(cache.repacked(content) or evolve(content)), 1)


@lru_cache(maxsize=4)
def unpacked(data: bytes) -> Content:
    content: Content | bytes = pickle.loads(zlib.decompress(data))
    return cache.unpacked(content) if isinstance(content, bytes) else content
