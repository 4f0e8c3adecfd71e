"""`realm play`: a new adventure."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from realm.cli.common import F, load_content, output_options, pack_option, seed_option
from realm.cli.launch import launch, save_option
from realm.cli.options import adventure_options
from realm.session.starts import daily_seed
from realm.terminal.streams import at_terminal

_FLAGS: list[Callable[[Any], Any]] = [
    seed_option,
    click.option("--daily", is_flag=True, help="Play today's seed, the same for everyone."),
    click.option("--hero", "heroes", multiple=True, metavar="ID", help="Repeat it for up to four."),
    click.option("--name", "names", multiple=True, metavar="TEXT", help="Repeat it for each hero."),
    click.option(
        "--background",
        "backgrounds",
        multiple=True,
        metavar="ID",
        help="What the hero was before. Repeat it for each hero.",
    ),
    click.option("--campaign", metavar="ID", help="The campaign to play, such as endless."),
    click.option("--difficulty", metavar="ID", help="Such as easy, normal or hard."),
    click.option("--goals", metavar="DIVISION", help="Divide the goals, as in fame=2,gold=1."),
    click.option(
        "--deck",
        "decks",
        multiple=True,
        metavar="ID|FILE|draft",
        help="The gear deck, in place of the hero's own. Repeat it to give each hero one.",
    ),
    click.option("--ironman", is_flag=True, help="No undo and no checkpoints."),
    save_option,
    pack_option,
]


def adventure_flags(function: F) -> F:
    for flag in reversed(_FLAGS):
        function = flag(function)
    return function


def check_flags(seed: int | None, daily: bool, flags: dict[str, Any]) -> None:
    if daily and seed is not None:
        raise click.UsageError("--daily chooses the seed, so it cannot go with --seed.")
    for flag in ("deck", "name", "background"):
        if len(flags.get(f"{flag}s", ())) > max(len(flags.get("heroes", ())), 1):
            raise click.UsageError(f"There are more --{flag} flags than heroes.")


@click.command("play")
@adventure_flags
@output_options
def command(**flags: Any) -> None:
    """Start a new adventure.

    At a terminal it asks for what is missing; piped, it takes defaults.
    """
    new_adventure(**flags)


def new_adventure(
    *,
    seed: int | None = None,
    daily: bool = False,
    ironman: bool = False,
    save: str | None = None,
    packs: Sequence[str] = (),
    as_json: bool = False,
    plain: bool = False,
    **flags: Any,
) -> bool:
    check_flags(seed, daily, flags)
    content = load_content(packs)
    options = adventure_options(content, **flags)
    if at_terminal() and not as_json and not (options.heroes and options.campaign):
        from realm.present.menus.adventure import Setup
        from realm.storage.saves.folders import new_path
        from realm.terminal.deck_files import DECK_FILES
        from realm.terminal.run import ask, open_console

        if save is not None:
            # A name that cannot be had is refused before the questions, not after them.
            new_path(save)
        setup = Setup(content, options, ironman, DECK_FILES)
        try:
            ask(open_console(plain), setup.ask())
        except EOFError:
            return False
        options, ironman = setup.options, setup.ironman
    return launch(
        "adventure",
        content,
        options,
        seed=daily_seed() if daily else seed,
        save=save,
        ironman=ironman,
        as_json=as_json,
        plain=plain,
    )
