"""How costs grow: with the size of the map, and with the size of a pack."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import realm
from benchmarks.measure import Finding, Unavailable, duration, in_turn, within
from benchmarks.trees import HERE
from realm.adventure.game import Adventure
from realm.core.rng import Rng
from realm.model.content import KINDS, Content
from realm.storage.packs.cache import SHIPPED
from realm.world.hexes import ring

SMALL, LARGE = 30, 300
ROUNDS, PACK_ROUNDS = 7, 3
_HEADER = re.compile(rf"^(\[\[?(?:{'|'.join(KINDS)})\.[\w-]+)", re.MULTILINE)
_TESTS = re.compile(r"^\[\[?test\..*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)
# A hireling, a region and an opponent's person each have one owner.
_OWNED = re.compile(r'^((?:ally|region|person) = "[\w-]+)', re.MULTILINE)
# There is one Town, and one champion to a settlement.
_UNIQUE = re.compile(
    r"^\[\[?settlement\.town[].].*?(?=^\[|\Z)|^champion = [^\n]*", re.MULTILINE | re.DOTALL
)


def grown(content: Content, regions: int) -> Adventure:
    """An endless game on a map laid ring by ring, so that a small one is a large one's middle."""
    game = realm.start(content=content, seed=1, campaign="endless").game
    assert isinstance(game, Adventure)
    while len(game.state.world.tiles) <= regions:
        game.state.world.lay(content, *_nearest_exit(game))
    game.verify()
    return game.clone()


def _nearest_exit(game: Adventure) -> tuple[str, int]:
    frontier = game.state.world.frontier
    place, side = frontier[min(frontier, key=lambda cell: (ring(cell), cell))][0]
    return place, side


def large_map() -> Iterator[Finding]:
    content = realm.load_packs()
    games = [grown(content, regions) for regions in (SMALL, LARGE)]
    for what, trial, most in (
        ("a move", _moves, 1.5),
        # Only a part of one kind of move, so it has no target of its own.
        ("laying a region", _laying, None),
        ("a move with its autosave", _saved_moves, 2),
    ):
        small, large = in_turn(ROUNDS, *(partial(trial, game) for game in games))
        line = f"{what} on {LARGE} regions", duration(large), f"{duration(small)} on {SMALL}"
        yield within(*line, large / small, most) if most else Finding(*line, large / small)


def _moves(start: Adventure) -> float:
    rng, moves, began = Rng(0), 0, process_time()
    while moves < 5000:
        game = start.clone()
        for _ in range(100):
            if game.legal():
                game.apply(rng.choice(game.legal()))
                moves += 1
    return (process_time() - began) / moves


def _laying(start: Adventure) -> float:
    """The part of exploring that touches the map. The rest depends on danger, not on size."""
    means = []
    for seed in range(20):
        game = start.clone()
        game.state.world.rng = Rng(seed)
        spent = []
        for _ in range(6):
            way_out, began = _nearest_exit(game), perf_counter()
            game.state.world.lay(game.content, *way_out)
            spent.append(perf_counter() - began)
        # A game in play owns its map, but this clone had first to copy one.
        means.append(mean(spent[1:]))
    return median(means)


def _saved_moves(start: Adventure) -> float:
    with TemporaryDirectory() as folder, realm.start(content=start.content, seed=1) as session:
        session.game = start.clone()
        session.save_to(Path(folder) / "bench")
        rng, moves, began = Rng(0), 200, perf_counter()
        for _ in range(moves):
            if not session.legal():
                session.game = start.clone()
            session.play(rng.choice(session.legal()))
        seconds = perf_counter() - began
        if session.save_error:
            raise RuntimeError(session.save_error)
    return seconds / moves


def multiplied(folder: Path, times: int) -> Path:
    """The base pack, with each entry repeated under new ids.

    Its story tests are left out, since the copies change which scenes open.
    """
    for source in (SHIPPED / "base").rglob("*.toml"):
        text, name = _TESTS.sub("", source.read_text("utf-8")), source.relative_to(SHIPPED / "base")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
        if _HEADER.search(text) and source.name != "settings.toml":
            for copy in range(2, times + 1):
                twin = (folder / name).with_stem(f"{name.stem}-{copy}")
                renamed = _OWNED.sub(rf"\1-copy{copy}", _UNIQUE.sub("", text))
                twin.write_text(_HEADER.sub(rf"\1-copy{copy}", renamed), "utf-8")
    return folder


def large_pack() -> Iterator[Finding]:
    if sys.platform != "linux":
        raise Unavailable("needs Linux, to read a process's peak memory")
    with TemporaryDirectory() as folder:
        packs = [multiplied(Path(folder, str(times), "base"), times) for times in (1, 10)]
        for task, doing in (("check", "checking"), ("load", "loading")):
            rounds = [[_cost(task, pack) for pack in packs] for _ in range(PACK_ROUNDS)]
            (quick, light), (slow, heavy) = (
                map(median, zip(*column, strict=True)) for column in zip(*rounds, strict=True)
            )
            what = f"{doing} ten times `base`"
            yield within(what, duration(slow), f"{duration(quick)}, `base`", slow / quick, 10)
            sizes = f"{heavy:.0f} MB", f"{light:.0f} MB, `base`"
            yield within(f"the memory for {what}", *sizes, heavy / light, 10)


def _cost(task: str, pack: Path) -> list[float]:
    command = [sys.executable, "-m", "benchmarks.pack_cost", task, str(pack)]
    cost: list[float] = json.loads(subprocess.check_output(command, cwd=HERE))
    return cost
