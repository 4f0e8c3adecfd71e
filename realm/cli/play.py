"""`realm play`: a new adventure."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import F, load_content, output_options, pack_option, seed_option
from realm.cli.launch import launch, save_option
from realm.cli.options import adventure_options
from realm.core.errors import RealmError
from realm.session.starts import daily_seed
from realm.terminal.streams import at_terminal

if TYPE_CHECKING:
    from realm.adventure.options import AdventureOptions
    from realm.model.content import Content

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


# By parameter: the flags that set the stage for `--scene`.
_STAGING = {
    "marks": ("--mark", "WORD", "this mark is set"),
    "counts": ("--count", "ID=N", "this counter has this value"),
    "items": ("--item", "ID", "the hero has this item"),
    "seen": ("--seen", "SCENE", "this scene has opened"),
    "chose": ("--chose", "CARD.WORD", "this choice has been taken"),
    "given": ("--given", "EFFECT", 'this has happened, as in "gold 50"'),
}


def adventure_flags(function: F) -> F:
    for flag in reversed(_FLAGS):
        function = flag(function)
    return function


def scene_flags(function: F) -> F:
    for name, (flag, shape, meaning) in reversed(_STAGING.items()):
        text = f"With --scene: {meaning}. Repeatable."
        function = click.option(flag, name, multiple=True, metavar=shape, help=text)(function)
    text = "Start at this scene, to try it. The game is not ranked."
    return click.option("--scene", metavar="ID", help=text)(function)


def staged_options(
    content: "Content", scene: str | None = None, **flags: Any
) -> "AdventureOptions":
    """The options for the flags of both `adventure_flags` and `scene_flags`."""
    stage = {name: typed for name in _STAGING if (typed := flags.pop(name, ()))}
    options = adventure_options(content, **flags)
    if scene is None:
        if stage:
            raise click.UsageError(f"{_STAGING[next(iter(stage))][0]} needs --scene.")
        return options
    from realm.present.menus.staging import at_scene

    try:
        return at_scene(content, options, scene, **stage)
    except RealmError as error:
        raise click.UsageError(str(error)) from None


def check_flags(seed: int | None, daily: bool, flags: dict[str, Any]) -> None:
    if daily and seed is not None:
        raise click.UsageError("--daily chooses the seed, so it cannot go with --seed.")
    for flag in ("deck", "name", "background"):
        if len(flags.get(f"{flag}s", ())) > max(len(flags.get("heroes", ())), 1):
            raise click.UsageError(f"There are more --{flag} flags than heroes.")


@click.command("play")
@adventure_flags
@scene_flags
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
    options = staged_options(content, **flags)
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
