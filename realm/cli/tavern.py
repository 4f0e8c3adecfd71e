"""`realm tavern`: a card game, by itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import known, output_options, pack_option, seed_option
from realm.cli.launch import launch, save_option
from realm.cli.options import WithGameFlags, given, refuse_others, tavern_content, tavern_options
from realm.core.games import DUELS, TAVERN_GAMES

if TYPE_CHECKING:
    from realm.model.content import Content


@click.command(
    "tavern", cls=WithGameFlags, help=f"Play a tavern card game: {', '.join(TAVERN_GAMES)}."
)
@click.argument("game")
@seed_option
@save_option
@click.option(
    "--opponent",
    default="expert",
    metavar="BOT_OR_human",
    help="random, greedy, expert (the default), or human to share the keyboard.",
)
@pack_option
@output_options
@click.option("--deck", metavar="ID|FILE", help=f"{', '.join(DUELS)}: your deck.")
@click.option("--opponent-deck", metavar="ID|FILE", help=f"{', '.join(DUELS)}: the other deck.")
def command(game: str, packs: Sequence[str], **flags: Any) -> None:
    game = known("tavern game", game, TAVERN_GAMES)
    sit_down(game, tavern_content(packs, game), **given(flags))


def sit_down(
    game: str,
    content: "Content",
    *,
    opponent: str = "expert",
    seed: int | None = None,
    save: str | None = None,
    as_json: bool = False,
    plain: bool = False,
    **flags: Any,
) -> bool:
    from realm.bots import bot_names
    from realm.present.menus.tavern import seats
    from realm.session.session import HUMAN

    refuse_others(game, flags)
    opponent = known("opponent", opponent, [*bot_names(game), HUMAN])
    options = tavern_options(game, content, flags)
    seated = seats(options, opponent)
    return launch(
        game, content, options, seed=seed, save=save, seats=seated, as_json=as_json, plain=plain
    )
