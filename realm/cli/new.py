"""`realm new`."""

from pathlib import Path

import click

from realm.cli.common import echo, echo_json, output_options


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--base", "on_base", is_flag=True, help="Add to base instead of standing alone.")
@output_options
def command(folder: Path, on_base: bool, as_json: bool, plain: bool) -> None:
    """Start a pack: a small story to play, change and publish."""
    from realm.authoring.new import new_pack
    from realm.storage.packs.folders import shipped_ids
    from realm.terminal.pasting import realm_command

    files = [str(path) for path in new_pack(folder, on_base)]
    if as_json:
        echo_json({"folder": str(folder), "files": files})
        return
    mistakable = str(folder).lower() in shipped_ids() or str(folder).startswith("-")
    name = f"./{folder}" if mistakable else str(folder)
    echo("\n".join(f"Wrote {file}" for file in files))
    site = f"{name}-site" if folder.name not in ("", "..") else f"{folder.resolve()}-site"
    echo(f"\nPlay it as you edit: {realm_command('web', '--pack', name)}")
    echo(f"Check it:            {realm_command('check', name)}")
    echo(f"Publish it:          {realm_command('publish', '--pack', name, '-o', site)}")
