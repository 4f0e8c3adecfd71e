"""`realm tavern`: a card game, by itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import (
    json_option,
    known,
    load_content,
    pack_option,
    plain_option,
    seed_option,
)
from realm.cli.launch import launch, save_option

if TYPE_CHECKING:
    from realm.model.content import Content

# The games that each flag belongs to.
_FLAGS = {
    "limit": ("gambit",),
    "players": ("atlantis",),
    "deck": ("lanes", "horde"),
    "opponent_deck": ("lanes", "horde"),
    "sudden_death": ("horde",),
}


@click.command("tavern")
@click.argument("game")
@seed_option
@save_option
@click.option(
    "--opponent",
    default="expert",
    metavar="BOT_OR_human",
    help="random, greedy, expert (the default), or human to share the keyboard.",
)
@click.option("--limit", type=int, metavar="N", help="gambit: the penalty limit, 20, 30 or 40.")
@click.option("--players", type=click.IntRange(2, 4), metavar="N", help="atlantis: 2 to 4 players.")
@click.option("--deck", metavar="ID|FILE", help="lanes, horde: your deck.")
@click.option("--opponent-deck", metavar="ID|FILE", help="lanes, horde: the other deck.")
@click.option("--sudden-death", is_flag=True, default=None, help="horde: play with sudden death.")
@pack_option
@json_option
@plain_option
def command(game: str, packs: Sequence[str], **flags: Any) -> None:
    """Play a tavern card game: gambit, lanes, atlantis or horde."""
    from realm.core.games import TAVERN_GAMES

    game = known("tavern game", game, TAVERN_GAMES)
    for flag, games in _FLAGS.items():
        if flags[flag] is not None and game not in games:
            raise click.UsageError(f"--{flag.replace('_', '-')} is for {' and '.join(games)}.")
    sit_down(game, tavern_content(packs, game), **flags)


def tavern_content(packs: Sequence[str] = (), game: str = "") -> "Content":
    """The packs alone, unless they lack a ready deck for the duel and so need `tavern` first."""
    if packs:
        content = load_content(packs)
        if game not in ("lanes", "horde") or content.table(f"{game}_deck"):
            return content
    return load_content(("tavern", *packs))


def sit_down(
    game: str,
    content: "Content",
    *,
    opponent: str = "expert",
    deck: str | None = None,
    opponent_deck: str | None = None,
    limit: int | None = None,
    players: int | None = None,
    sudden_death: bool | None = None,
    **flags: Any,
) -> bool:
    from realm.bots import bot_names
    from realm.core.games import game_class
    from realm.core.games import DUELS
    from realm.present.menus.decks import UnknownDeck, duel_deck
    from realm.terminal.deck_files import DECK_FILES
    from realm.session.session import HUMAN

    opponent = known("opponent", opponent, [*bot_names(game), HUMAN])
    chosen: dict[str, Any] = {"limit": limit, "players": players, "sudden_death": sudden_death}
    if game in DUELS:
        try:
            chosen["decks"] = tuple(
                () if name is None else duel_deck(game, content, name, DECK_FILES)
                for name in (deck, opponent_deck)
            )
        except UnknownDeck as error:
            raise click.UsageError(str(error)) from None
    options = game_class(game).options_class(
        **{key: value for key, value in chosen.items() if value is not None}
    )
    others = 0 if game == "gambit" else getattr(options, "players", 2) - 1
    return launch(game, content, options, seats=(HUMAN, *[opponent] * others), **flags)
