"""`realm web`: the whole game in a browser."""

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

import click

from realm.cli.common import echo, load_content
from realm.cli.play import adventure_flags, check_flags, scene_flags, staged_options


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
@scene_flags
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

    With --hero and --campaign, or --scene, it opens on that adventure, and otherwise on the menu.
    """
    import webbrowser
    from threading import Thread

    from realm.present.app.application import Application
    from realm.present.app.lobby import Wishes
    from realm.session.starts import daily_seed
    from realm.storage.saves.folders import new_path
    from realm.terminal import garbage
    from realm.web.guard import Keys
    from realm.web.library import FileLibrary
    from realm.web.server import listen, serve
    from realm.web.site import front_end, site

    check_flags(seed, daily, flags)
    options = staged_options(load_content(packs), **flags)
    if save is not None:
        new_path(save)
    wishes = Wishes(options, daily_seed() if daily else seed, ironman, save)
    files, library = front_end(), FileLibrary(packs)
    # The port comes first, so that a failure to listen leaves no save behind.
    with listen(port) as listener, closing(Application(library, wishes)) as application:
        keys = Keys(listener.getsockname()[1])
        echo(keys.address)
        echo("Realm is at that address until you press Ctrl-C. Every move is saved.")
        if not no_open:
            # With some browsers the call lasts until the window is closed.
            Thread(target=webbrowser.open, args=[keys.ticket()], daemon=True).start()
        garbage.little_and_often()
        with suppress(KeyboardInterrupt):
            serve(site(application, files, library.gallery, keys), listener)
