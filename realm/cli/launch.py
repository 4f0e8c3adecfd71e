"""Starting a new game, for the commands and the menu."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import refusal_as_usage
from realm.session.starts import fresh_seed
from realm.terminal.streams import at_keyboard

if TYPE_CHECKING:
    from realm.model.content import Content

save_option = click.option(
    "--save", metavar="NAME", help="Autosave under this name. At a terminal a name is chosen."
)


def launch(
    game: str,
    content: "Content",
    options: Any,
    *,
    seed: int | None = None,
    save: str | None = None,
    seats: Sequence[str] = (),
    ironman: bool = False,
    as_json: bool = False,
    plain: bool = False,
) -> bool:
    """Start and play a game. True if the player saw it out and is still there."""
    from realm.session.session import Session
    from realm.terminal.run import run

    if seed is None:
        seed = fresh_seed()
    with refusal_as_usage(game, content):
        session = Session.start(game, content, seed, options, seats, ironman)
    if save is not None or at_keyboard():
        session.autosave(save)
    return run(session, as_json=as_json, plain=plain)
