"""`realm simulate`: many games, played by bots."""

import shutil
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import (
    echo,
    echo_json,
    known,
    load_content,
    output_options,
    pack_option,
    refusal_as_usage,
    seed_option,
)
from realm.cli.options import (
    WithGameFlags,
    adventure_options,
    given,
    only_for,
    refuse_others,
    tavern_content,
    tavern_options,
)
from realm.core.errors import RealmError
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.terminal.streams import is_terminal

if TYPE_CHECKING:
    from realm.model.content import Content
    from realm.sim.results import Results

MOST_JOBS = 1024
_DUELS = ", ".join(DUELS)
# The flags that are no option of a game, and those that are the adventure's alone.
_PLAN = ("games", "bot", "opponent", "seed", "jobs", "move_limit", "against", "packs")
_ADVENTURE = ("hero", "campaign", "difficulty", "goals")


@click.command(
    "simulate", cls=WithGameFlags, epilog=f"The tavern games: {', '.join(TAVERN_GAMES)}."
)
@click.argument("game", default="adventure")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="100 if left out.")
@click.option(
    "--bot",
    default="expert",
    metavar="BOT",
    help="random, greedy or expert (the default); in the adventure also peaceful, seeker or "
    "homebody.",
)
@click.option(
    "--opponent", metavar="BOT", help="Who plays the other seats. Left out: the same bot."
)
@seed_option
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Left out: one for each core."
)
@click.option("--move-limit", type=click.IntRange(1), metavar="N", help="Cut longer games off.")
@click.option("--hero", multiple=True, metavar="ID", help="adventure: repeat it for a party.")
@click.option("--campaign", metavar="ID", help="adventure: the campaign.")
@click.option("--difficulty", metavar="ID", help="adventure: such as easy, normal or hard.")
@click.option("--goals", metavar="DIVISION", help="adventure: as in fame=2,gold=1.")
@click.option("--deck", metavar="ID|FILE", help=f"adventure, {_DUELS}: the bot's deck.")
@click.option("--opponent-deck", metavar="ID|FILE", help=f"{_DUELS}: the other deck.")
@click.option(
    "--against",
    multiple=True,
    metavar="PACK",
    help="Play the same seeds with this in place of --pack, and compare. Repeatable.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE.html",
    help="Also write a page with charts.",
)
@pack_option
@output_options
def command(game: str, report: Path | None, as_json: bool, plain: bool, **flags: Any) -> None:
    """Let bots play many games, and report how they fared.

    GAME is adventure (the default) or a tavern game. Seats take turns, and so do
    heroes and ready decks unless you name them. The results are those of --bot, and the seed is 0
    unless you give one.
    """
    from realm.authoring.outputs import REPORT
    from realm.authoring.report.simulation import sections, speed
    from realm.authoring.report.text import as_text
    from realm.sim.plan import SIMULATED
    from realm.storage.disk import check_target, write_file

    game = known("game", game, SIMULATED)
    # A long run must not end on a mistake that was plain from the start.
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("--report writes a page: give it a name that ends in .html.")
    if report:
        check_target(report, REPORT)
    runs = _prepare(game, flags)
    try:
        _play(runs, flags["jobs"], show_bar=not plain)
    except KeyboardInterrupt:
        played = runs[0]
        if played.records and not as_json:
            echo(as_text(sections(played, played.figures()), plain))
        finished, planned = sum(len(run.records) for run in runs), len(runs) * flags["games"]
        echo(f"Stopped after {finished} of {planned} games.", err=True)
        raise
    figures = runs[0].figures()
    for other in runs[1:]:
        figures |= {"against": other.figures(), "difference": runs[0].against(other)}
    if as_json:
        echo_json(figures)
    else:
        echo(as_text(sections(runs[0], figures), plain))
        echo(f"\n{speed(runs[0])}", err=True)
    if report:
        from realm.authoring.report.page import as_page

        page = as_page(list(sections(runs[0], figures)))
        write_file(report, page.encode("utf-8", "replace"), REPORT)
        echo(f"Wrote {report}.", err=True)


def _prepare(game: str, flags: dict[str, Any]) -> list["Results"]:
    """Empty results for these packs, and for those of `--against`."""
    from realm.bots import bot_names
    from realm.sim.plan import MOVE_LIMIT, Plan, check_plan, rota_of
    from realm.sim.results import Results

    bot = known("bot", flags["bot"], bot_names(game))
    opponent = bot if flags["opponent"] is None else flags["opponent"]
    opponent = known("opponent", opponent, bot_names(game))
    stacks = [flags["packs"], flags["against"]] if flags["against"] else [flags["packs"]]
    versions = [load_content(s) if game == "adventure" else tavern_content(s, game) for s in stacks]
    rotas = [rota_of(game, content) for content in versions]
    shared = tuple(side for side in rotas[0] if side in rotas[-1])
    if all(rotas) and not shared:
        raise click.UsageError("The packs to compare have no hero or ready deck in common.")
    runs = []
    for content in versions:
        plan = Plan(
            game=game,
            options=_options(game, content, flags),
            games=flags["games"],
            bot=bot,
            opponent=opponent,
            seed=flags["seed"] or 0,
            move_limit=flags["move_limit"] or MOVE_LIMIT,
            rota=shared,
        )
        with refusal_as_usage(game, content):
            check_plan(content, plan)
        runs.append(Results(content, plan))
    return runs


def _options(game: str, content: "Content", flags: dict[str, Any]) -> Any:
    chosen = {flag: value for flag, value in given(flags).items() if flag not in _PLAN}
    if game not in TAVERN_GAMES:
        refuse_others(game, [flag for flag in chosen if flag not in (*_ADVENTURE, "deck")])
        decks = [chosen.pop("deck")] if "deck" in chosen else []
        return adventure_options(content, chosen.pop("hero", ()), decks=decks, **chosen)
    if stray := [flag for flag in chosen if flag in _ADVENTURE]:
        raise only_for(["adventure"], stray[0])
    refuse_others(game, chosen)
    options = tavern_options(game, content, chosen)
    if flags["opponent"] is not None and options.players == 1:
        duels = [name for name in TAVERN_GAMES if game_class(name).options_class().players > 1]
        raise only_for(["adventure", *duels], "opponent")
    return options


def _play(runs: Sequence["Results"], jobs: int | None, show_bar: bool) -> None:
    from concurrent.futures import BrokenExecutor

    from realm.sim.pool import Pool, cores
    from realm.sim.run import fill

    jobs = min(jobs or cores(), runs[0].plan.games)
    games = sum(run.plan.games for run in runs)
    # A Windows console starts a new line once the last column is filled, so the bar stops short.
    beside = len(f"  []  {games}/{games}  999d 00:00:00 ")
    bar = click.progressbar(
        length=games,
        show_pos=True,
        width=max(1, shutil.get_terminal_size().columns - beside),
        file=sys.stderr,
        hidden=not (show_bar and is_terminal(sys.stderr)),
    )
    try:
        with Pool(jobs) if jobs > 1 else nullcontext() as pool, bar:
            for run in runs:
                fill(run, pool, jobs, bar.update)
    except BrokenExecutor:
        raise RealmError("A worker was killed, perhaps for memory. Try fewer --jobs.") from None
