"""`realm check`."""

import sys
from pathlib import Path

import click

from realm.cli.common import echo, echo_json, output_options, pack_option
from realm.terminal.pasting import realm_command


@click.command("check")
@click.argument("named", nargs=-1, metavar="[PACK]...")
@pack_option
@output_options
def command(named: tuple[str, ...], packs: tuple[str, ...], as_json: bool, plain: bool) -> None:
    """Report every problem in some packs.

    They are checked as one stack; with none named, base is. Only errors exit 1.
    """
    from realm.authoring.check import check_packs

    verdict = check_packs((*named, *packs))
    if as_json:
        echo_json(verdict.to_data())
    else:
        echo("\n".join(verdict.lines()))
    if not (named or packs) and Path("pack.toml").exists():
        command = realm_command("check", ".")
        echo(f"Those were the shipped packs. To check this folder: {command}", err=True)
    sys.exit(0 if verdict.ok else 1)
