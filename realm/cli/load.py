"""`realm load`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from realm.cli.common import echo, echo_json, load_content, output_options, pack_option
from realm.core.errors import RealmError
from realm.terminal.run import run
from realm.terminal.streams import at_terminal

if TYPE_CHECKING:
    from realm.model.content import Content
    from realm.session.session import Session

_NAMES_SHOWN = 12


@click.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.option("--previous", is_flag=True, help="Play on from the previous copy, under a new name.")
@click.option(
    "--upgrade",
    is_flag=True,
    help="Move the game to today's version of its packs, or to those named by --pack.",
)
@click.option("--dry-run", is_flag=True, help="With --upgrade: report, and change nothing.")
@pack_option
@output_options
def command(
    save: str,
    previous: bool,
    upgrade: bool,
    dry_run: bool,
    packs: tuple[str, ...],
    as_json: bool,
    plain: bool,
) -> None:
    """Resume a saved game."""
    if dry_run:
        if previous or not upgrade:
            raise click.UsageError("--dry-run goes with --upgrade, and not with --previous.")
        _report_upgrade(save, packs, as_json)
        return
    if packs and not upgrade:
        echo("A save has its own packs; --pack takes effect only with --upgrade.", err=True)
    with open_session(save, previous, ask=not as_json) as session:
        if upgrade:
            old = session.game.content
            new = _newer_content(old, packs)
            session.upgrade(new)
            echo(
                "\n".join(["The game has moved to these packs.", *_changes(old, new)]), err=as_json
            )
        run(session, as_json=as_json, plain=plain)


def open_session(save: str | Path, previous: bool = False, ask: bool = True) -> "Session":
    """Load a save. If it is damaged or gone, offer its previous copy."""
    from realm.session.session import Session
    from realm.storage.saves.errors import Damaged, Unplayable
    from realm.storage.saves.folders import find, real
    from realm.terminal.pasting import load_command

    try:
        session = Session.load(save, previous)
    except Unplayable as error:
        offer = None if previous else _offer(error.path)
        if offer is None:
            raise
        told = f"{error}{' It has been left as it is.' * isinstance(error, Damaged)}\n{offer}"
        if not (ask and at_terminal()):
            again = load_command(str(save), "--previous")
            raise RealmError(f"{told} To play on from it: {again}") from None
        echo(told)
        if not click.confirm("Play on from the previous copy?", default=True):
            raise RealmError("Nothing was loaded.") from None
        session = Session.load(save, previous=True)
    if session.path and real(session.path) != real(find(save)):
        echo(f"Play goes on in a new save, {session.name}.", err=True)
    return session


def _offer(path: Path) -> str | None:
    from realm.storage.saves.folders import previous_copy
    from realm.storage.saves.reading import read_saved

    try:
        copy = read_saved(previous_copy(path))
    except RealmError:
        return None
    return f"Its previous copy is sound, at move {len(copy.history.moves)}."


def _newer_content(old: "Content", packs: tuple[str, ...]) -> "Content":
    from realm.prose.lessons import TUTORIAL
    from realm.session.starts import tutorial_pack

    if packs:
        return load_content(packs)
    try:
        return load_content([tutorial_pack() if p.id == TUTORIAL else p.id for p in old.packs])
    except RealmError as error:
        raise RealmError(f"{error}\nName the folders of the game's packs with --pack.") from None


def _changes(old: "Content", new: "Content") -> list[str]:
    from realm.session.upgrade import changes

    lines = ["Packs: " + ", ".join(f"{pack.id} {pack.version}" for pack in new.packs)]
    for heading, names in changes(old, new)._asdict().items():
        more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
        lines.append(f"{heading.title()}: {', '.join(names[:_NAMES_SHOWN]) or 'nothing'}{more}")
    return lines


def _report_upgrade(save: str, packs: tuple[str, ...], as_json: bool) -> None:
    from realm.session.upgrade import WouldBreak, changes, moved
    from realm.storage.saves.folders import find
    from realm.storage.saves.reading import read_saved

    saved = read_saved(find(save))
    old = saved.game.content
    new = _newer_content(old, packs)
    try:
        moved(saved, new)
        breaks = []
    except WouldBreak as error:
        breaks = error.breaks
    if as_json:
        echo_json({"ok": not breaks, **changes(old, new)._asdict(), "breaks": breaks})
    else:
        echo("\n".join(_changes(old, new) + ([] if breaks else ["Nothing would break."])))
    if breaks:
        raise WouldBreak(breaks)
