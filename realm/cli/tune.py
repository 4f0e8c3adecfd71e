"""`realm tune`: an add-on pack that brings a bot to a win rate."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import (
    echo,
    echo_json,
    known,
    output_options,
    pack_option,
    refusal_as_usage,
    seed_option,
)
from realm.cli.options import adventure_options
from realm.cli.simulate import MOST_JOBS
from realm.core.errors import RealmError
from realm.terminal import streams

if TYPE_CHECKING:
    from realm.authoring.tuning.addon import AddOn
    from realm.authoring.tuning.progress import Progress
    from realm.authoring.tuning.search import Finding
    from realm.sim.plan import Plan

# The flags that say what is played, as `simulate` takes them too.
_PLAYED = ("bot", "hero", "campaign", "difficulty")


def _percent(context: click.Context, param: click.Parameter, typed: str) -> int:
    found = re.fullmatch(r"\s*([0-9]{1,3})(?:[.,]0*)?\s*%?\s*", typed)
    if not found or int(found[1]) > 100:
        raise click.BadParameter(f"{typed!r} is not a whole percent from 0 to 100, such as 45.")
    return int(found[1])


@click.command("tune")
@click.option(
    "--wins", required=True, callback=_percent, metavar="PERCENT", help="The win rate to reach."
)
@click.option("--bot", default="expert", metavar="BOT", help="Whose rate. Left out: expert.")
@click.option(
    "-o",
    "--output",
    "folder",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder for the add-on, best beside your pack.",
)
@click.option("--hero", multiple=True, metavar="ID", help="Left out: the heroes take turns.")
@click.option("--campaign", metavar="ID", help="Left out: the usual one.")
@click.option("--difficulty", metavar="ID", help="Left out: the usual one.")
@seed_option
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Left out: one for each core."
)
@pack_option
@output_options
def command(wins: int, folder: Path, as_json: bool, plain: bool, **flags: Any) -> None:
    """Find the fewest, smallest changes that bring a bot to a win rate.

    They are written as an add-on pack, and your own files are never edited. If the rate is out of
    reach, nothing is written and the exit status is 1.
    """
    from realm.authoring.report.parts import Section
    from realm.authoring.report.text import as_text
    from realm.authoring.tuning import words
    from realm.authoring.tuning.addon import AddOn
    from realm.authoring.tuning.lab import campaign_of, can_be_won
    from realm.authoring.tuning.search import Finding
    from realm.bots import bot_names
    from realm.sim.plan import SEEKER
    from realm.terminal.pasting import realm_command

    # The seeker does not play to win.
    bot = known("bot", flags["bot"], (name for name in bot_names("adventure") if name != SEEKER))
    addon = AddOn(flags["packs"] or ("base",), bot, wins)
    plan = _plan(addon, bot, flags)
    addon.check_folder(folder)
    campaign = campaign_of(addon.content, plan)
    if can_be_won(addon.content, campaign):
        finding = _search(addon, plan, wins, flags["jobs"], plain)
        verdict, rates = words.verdict_text(finding, bot, wins), list(words.rates(finding))
        addon.check_unchanged()
    else:
        finding = Finding("unwinnable", (), (), (), 0, 0)
        verdict, rates = words.unwinnable_text(addon.content, campaign, wins), []
    notes, reached = words.notes(finding.changes), finding.is_reached
    packs: list[str] = []
    outdated = addon.outdated(finding.changes) if reached else []
    if reached:
        played = f"It was measured with {' '.join(_played(flags))}."
        addon.write(folder, addon.text(finding.changes, [verdict, *rates, played], notes, outdated))
        packs = _packs_to_name(addon, folder)
    if as_json:
        head = {"ok": reached, "verdict": finding.verdict, "message": verdict, "wins": wins}
        where = {"folder": str(folder) if reached else None, "packs": packs, "outdated": outdated}
        echo_json({**head, "bot": bot, "campaign": campaign, **words.figures(finding), **where})
    else:
        sections = [Section(verdict, rates)]
        if notes:
            title = "What to change, and why:" if reached else "The nearest was to:"
            sections.append(Section(title, [f"{n}. {note}" for n, note in enumerate(notes, 1)]))
        if outdated:
            title = "These story tests play out differently, so the add-on removes them:"
            sections.append(Section(title, outdated))
        echo(as_text(sections))
        echo(f"\nWrote {folder / 'pack.toml'}." if reached else "\nNothing was written.")
        if packs[1:]:
            echo("It does not lie beside all that it requires, so name those packs too.")
        named = [word for pack in packs for word in ("--pack", pack)]
        if reached:
            trial = realm_command("simulate", *named, *_played(flags), "--games", "400")
            echo(f"Play it:    {realm_command('play', *named, *_played(flags)[2:])}")
            echo(f"Check it:   {realm_command('check', *packs)}\nMeasure it: {trial}")
    if not reached:
        raise click.exceptions.Exit(1)


def _played(flags: dict[str, Any]) -> list[str]:
    given = {flag: flags[flag] if flag == "hero" else [flags[flag]] for flag in _PLAYED}
    return [
        word for flag in _PLAYED for each in given[flag] if each for word in (f"--{flag}", each)
    ]


def _packs_to_name(addon: "AddOn", folder: Path) -> list[str]:
    from realm.storage.packs.folders import shipped_ids
    from realm.storage.words import folded

    mistakable = folded(str(folder)) in shipped_ids() or str(folder).startswith("-")
    name = f"./{folder}" if mistakable else str(folder)
    return [name] if addon.loads_alone(folder) else [*addon.packs, name]


def _plan(addon: "AddOn", bot: str, flags: dict[str, Any]) -> "Plan":
    from realm.sim.plan import Plan, check_plan, rota_of

    content = addon.content
    plan = Plan(
        game="adventure",
        options=adventure_options(content, flags["hero"], flags["campaign"], flags["difficulty"]),
        games=1,
        bot=bot,
        opponent=bot,
        seed=flags["seed"] or 0,
        rota=rota_of("adventure", content),
    )
    with refusal_as_usage("adventure", content):
        check_plan(content, plan)
    return plan


def _search(addon: "AddOn", plan: "Plan", wins: int, jobs: int | None, plain: bool) -> "Finding":
    from concurrent.futures import BrokenExecutor

    from realm.authoring.tuning.lab import PackLab
    from realm.authoring.tuning.search import LOOKS, Search
    from realm.sim.pool import Pool, cores, seldom_collecting

    jobs = min(jobs or cores(), LOOKS[-1])
    echo(f"Playing {', '.join(addon.requires)} with the {plan.bot} bot.", err=True)
    try:
        with (
            Pool(jobs) if jobs > 1 else nullcontext() as pool,
            _progress(jobs, plain) as progress,
            seldom_collecting(),
        ):
            return Search(PackLab(addon, plan, pool, jobs, progress), wins / 100).run()
    except BrokenExecutor:
        raise RealmError("A worker was killed, perhaps for memory. Try fewer --jobs.") from None
    except KeyboardInterrupt:
        echo("Stopped. Nothing was written.", err=True)
        raise


@contextmanager
def _progress(jobs: int, plain: bool) -> Iterator["Progress"]:
    """One line that is rewritten at a terminal; elsewhere, a new line now and then."""
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    from realm.authoring.tuning.progress import Progress

    if plain or not streams.is_terminal(sys.stderr):
        say = partial(echo, err=True)
        yield Progress(say, say, 10, jobs)
        return

    def line(text: str, **how: Any) -> Text:
        return Text(streams.encodable(streams.harmless(text), sys.stderr.encoding), **how)

    console = Console(stderr=True)
    with Live(console=console, auto_refresh=False, transient=True) as live:
        yield Progress(
            lambda text: console.print(line(text)),
            lambda text: live.update(line(text, no_wrap=True, overflow="crop"), refresh=True),
            0.2,
            jobs,
        )
