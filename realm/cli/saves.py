"""`realm saves`."""

import shutil
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from realm.cli.common import echo, echo_json, idle_pack_option, output_options
from realm.terminal.streams import at_terminal, encodable, encoding_of, harmless

if TYPE_CHECKING:
    from realm.storage.saves.document import Summary

_HEADINGS = ("Name", "Game", "Hero", "Day", "Campaign", "Saved", "Notes")


@click.group(invoke_without_command=True)
@idle_pack_option
@output_options
@click.pass_context
def command(ctx: click.Context, as_json: bool, plain: bool) -> None:
    """List the saved games; copy, delete or checkpoint one."""
    if ctx.invoked_subcommand:
        return
    from realm.storage.saves.folders import folders
    from realm.storage.saves.listing import list_saves

    saves = list_saves()
    if as_json:
        entries = [
            {"name": name, "file": str(path), "problem": problem}
            | (summary._asdict() if summary else {})
            for name, path, summary, problem in saves
        ]
        echo_json({"saves": entries})
        return
    rows = [_row(save.name, save.summary) for save in saves if save.summary]
    for line in (at_terminal() and not plain and _table(rows)) or map(_sentence, rows):
        echo(line)
    for save in saves:
        if save.problem:
            echo(harmless(f"{save.name}: {save.problem}"))
    if not saves:
        echo(f"There are no saves in {' or '.join(map(str, folders()))}.")


@command.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.argument("new_name")
@output_options
def copy(save: str, new_name: str, as_json: bool, plain: bool) -> None:
    """Copy a save under a new name."""
    from realm.storage.saves import folders, store

    path = store.copy(folders.find(save), new_name)
    _done(f"Copied to {path}.", path, as_json)


@command.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.argument("label")
@output_options
def checkpoint(save: str, label: str, as_json: bool, plain: bool) -> None:
    """Keep a save's position as NAME@LABEL, which loading never changes."""
    from realm.storage.saves import folders, reading, store

    path = folders.find(save)
    kept = store.write_checkpoint(reading.read_saved(path), path.stem, label, path)
    _done(f"Kept as {kept.stem}.", kept, as_json)


@command.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.option("--yes", is_flag=True, help="Do not ask, even at a terminal.")
@output_options
def delete(save: str, yes: bool, as_json: bool, plain: bool) -> None:
    """Delete a save and its previous copy. Its checkpoints stay."""
    from realm.storage.saves import folders, store

    path = folders.find(save)
    if not yes and at_terminal():
        encoding = encoding_of(sys.stderr if as_json else sys.stdout)
        question = encodable(harmless(f"Delete {path} for good?"), encoding)
        click.confirm(question, abort=True, err=as_json)
    store.delete(path)
    _done(f"Deleted {path}.", path, as_json)


def _done(words: str, path: Path, as_json: bool) -> None:
    if as_json:
        echo_json({"name": path.stem, "file": str(path)})
    else:
        echo(words)


def _row(name: str, summary: "Summary") -> tuple[str, ...]:
    marks = {"ironman": summary.ironman, "checkpoint": summary.checkpoint}
    notes = [summary.outcome, *(mark for mark, holds in marks.items() if holds)]
    row = (
        name,
        summary.game,
        " and ".join(summary.heroes),
        "" if summary.day is None else str(summary.day),
        summary.campaign or "",
        f"{datetime.fromisoformat(summary.saved).astimezone():%Y-%m-%d %H:%M}",
        ", ".join(filter(None, notes)),
    )
    return tuple(map(harmless, row))


def _sentence(row: tuple[str, ...]) -> str:
    name, game, heroes, day, campaign, saved, notes = row
    parts = (game, heroes, day and f"day {day}", campaign, f"saved {saved}", notes)
    return f"{name}: {', '.join(filter(None, parts))}"


def _table(rows: list[tuple[str, ...]]) -> list[str]:
    """None of it, if it is wider than the screen."""
    from rich.cells import cell_len, set_cell_size

    columns = [column for column in zip(_HEADINGS, *rows, strict=True) if any(column[1:])]
    padded = [[set_cell_size(text, max(map(cell_len, each))) for text in each] for each in columns]
    lines = ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
    return lines if all(cell_len(line) <= shutil.get_terminal_size()[0] for line in lines) else []
