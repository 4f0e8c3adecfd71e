"""`realm web`: the whole game in a browser."""

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

import click

from realm.cli.common import echo, load_content
from realm.cli.options import adventure_options
from realm.cli.play import adventure_flags, check_flags


@click.command("web")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="Listen on this port, in place of any free one.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@adventure_flags
def command(
    *,
    port: int,
    no_open: bool,
    seed: int | None,
    daily: bool,
    ironman: bool,
    save: str | None,
    packs: Sequence[str],
    **flags: Any,
) -> None:
    """Play in a browser, on this machine.

    With --hero and --campaign it opens on that adventure, and otherwise on the menu.
    """
    from secrets import token_urlsafe

    from realm.present.app.application import Application
    from realm.present.app.lobby import Wishes
    from realm.session.starts import daily_seed
    from realm.storage.saves.folders import new_path
    from realm.terminal import garbage
    from realm.web.library import FileLibrary
    from realm.web.server import LOOPBACK, listen, serve
    from realm.web.site import front_end, site

    check_flags(seed, daily, flags)
    options = adventure_options(load_content(packs), **flags)
    if save is not None:
        new_path(save)
    wishes = Wishes(options, daily_seed() if daily else seed, ironman, save)
    files, token = front_end(), token_urlsafe(24)
    # The port comes first, so that a failure to listen leaves no save behind.
    with listen(port) as listener, closing(Application(FileLibrary(packs), wishes)) as application:
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/?token={token}"
        echo(address)
        echo("Realm is at that address until you press Ctrl-C. Every move is saved.")
        if not no_open:
            from realm.web.browser import open_browser

            open_browser(address)
        garbage.little_and_often()
        with suppress(KeyboardInterrupt):
            serve(site(application, files, port, token), listener)
