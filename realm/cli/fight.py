"""`realm fight`: one fight, by itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import F, known, load_content, output_options, pack_option, seed_option
from realm.cli.launch import launch, save_option

if TYPE_CHECKING:
    from realm.adventure.options import SkirmishOptions
    from realm.model.content import Content


def sides_options(function: F) -> F:
    """The flags that name a fight's two sides, as the parameters of `sides`."""
    function = click.option(
        "--level", type=int, default=1, metavar="N", help="The heroes' level. Left out: 1."
    )(function)
    for flag, name, required, text in (
        ("--item", "items", False, "An item for the first hero, worn if it can be. Repeatable."),
        ("--foe", "foes", True, "A monster. Repeatable."),
        ("--ally", "allies", False, "A hireling. Repeatable."),
        ("--hero", "heroes", True, "A hero, with starting gear. Repeatable."),
    ):
        option = click.option(flag, name, multiple=True, required=required, metavar="ID", help=text)
        function = option(function)
    return function


def sides(
    content: "Content",
    heroes: Sequence[str],
    allies: Sequence[str],
    foes: Sequence[str],
    level: int,
    items: Sequence[str],
) -> "SkirmishOptions":
    from realm.adventure.options import SkirmishOptions

    return SkirmishOptions(
        heroes=tuple(known("hero", hero, content.hero) for hero in heroes),
        allies=tuple(known("ally", ally, content.ally) for ally in allies),
        foes=tuple(known("foe", foe, content.monster) for foe in foes),
        level=level,
        items=tuple(known("item", item, content.item) for item in items),
    )


@click.command("fight")
@sides_options
@seed_option
@save_option
@pack_option
@output_options
def command(
    heroes: Sequence[str],
    allies: Sequence[str],
    foes: Sequence[str],
    level: int,
    items: Sequence[str],
    packs: Sequence[str],
    **flags: Any,
) -> None:
    """Play one fight, by itself."""
    content = load_content(packs)
    launch("fight", content, sides(content, heroes, allies, foes, level, items), **flags)
