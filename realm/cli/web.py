"""`realm web`: the whole game in a browser."""

from collections.abc import Sequence
from contextlib import closing, suppress
from os.path import isdir
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import echo
from realm.cli.play import adventure_flags, check_flags, scene_flags, staged_options

if TYPE_CHECKING:
    from realm.web.preview.library import EditedLibrary


def _previewed(packs: Sequence[str]) -> "EditedLibrary | None":
    """Only a folder of the author's is previewed: no shipped pack, and no zip."""
    if not any(map(isdir, packs)) and not any(p.lower().endswith("pack.toml") for p in packs):
        return None
    from realm.web.preview.library import EditedLibrary

    library = EditedLibrary(packs)
    return library if library.own else None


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
    A pack's folder is watched: saving a file reloads the game, and the page has a Workshop.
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
    previewed = _previewed(packs)
    library = previewed or FileLibrary(packs)
    options = staged_options(library.adventure(), **flags)
    if save is not None:
        new_path(save)
    wishes = Wishes(options, daily_seed() if daily else seed, ironman, save)
    files = front_end()
    # The port comes first, so that a failure to listen leaves no save behind.
    with listen(port) as listener, closing(Application(library, wishes)) as application:
        keys = Keys(listener.getsockname()[1])
        echo(keys.address)
        echo("Realm is at that address until you press Ctrl-C. Every move is saved.")
        live = None
        if previewed:
            from realm.web.preview.live import Live

            live = Live(application, previewed)
            echo("Save a file of the pack, and the game reloads where it stands.")
        if not no_open:
            # With some browsers the call lasts until the window is closed.
            Thread(target=webbrowser.open, args=[keys.ticket()], daemon=True).start()
        garbage.little_and_often()
        with suppress(KeyboardInterrupt):
            routes = live.routes() if live else ()
            serve(site(application, files, library.gallery, keys, routes), listener, live)
