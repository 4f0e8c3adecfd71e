"""`realm bundle`."""

from pathlib import Path

import click

from realm.cli.common import echo, echo_json, file_option, idle_pack_option, output_options


@click.command("bundle")
@click.argument("folder", metavar="DIR")
@file_option("FILE.zip", "The file to write.", required=True)
@idle_pack_option
@output_options
def command(folder: str, output: Path, as_json: bool, plain: bool) -> None:
    """Put a pack, with its art and sheets, in one file to share."""
    from realm.authoring.bundle import bundle
    from realm.terminal.pasting import realm_command

    if output.suffix.lower() != ".zip":
        raise click.UsageError("The name after -o must end in .zip.")
    files, size, needs = bundle(folder, output)
    if as_json:
        echo_json({"file": str(output), "files": files, "bytes": size, "needs": needs})
        return
    echo(f"Wrote {output}: {len(files)} file{'s' * (len(files) != 1)}, {size // 1000 + 1} kB.")
    if needs:
        echo(f"It requires {', '.join(needs)}: bundle each too, and keep them in one folder.")
    echo(f"Play it: {realm_command('play', '--pack', str(output))}")
