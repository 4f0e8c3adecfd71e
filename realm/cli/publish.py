"""`realm publish`: the packs as a static site."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from realm.cli.common import echo, echo_json, output_options, pack_option


@click.command("publish")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(),
    metavar="DIR",
    help="The folder to write, or FILE.zip for itch.io.",
)
@click.option(
    "--id",
    "game_id",
    metavar="WORD",
    help="What browsers keep the saves under. By default, the earlier publication's or the pack's.",
)
@pack_option
@output_options
def command(
    output: str, game_id: str | None, packs: Sequence[str], as_json: bool, plain: bool
) -> None:
    """Write a site on which anybody can play the packs, with nothing to install."""
    from realm.web.publishing.output import earlier_id, is_zip, write_site
    from realm.web.publishing.site import checked_packs, site_files

    if not output.strip() or "\0" in output:
        raise click.UsageError("-o needs the name of a folder or a zip.")
    if game_id is not None and not re.fullmatch(r"[\w+.-]{1,100}", game_id):
        raise click.UsageError("--id takes up to 100 letters, digits and hyphens.")
    target = Path(output)
    earlier = earlier_id(target)
    checked = checked_packs(packs)
    game_id = game_id or earlier or checked.id
    files = site_files(checked, game_id)
    write_site(target, files)
    if as_json:
        echo_json({"path": output, "title": checked.title, "id": game_id, "files": len(files)})
        return
    echo(f"Published {checked.title} in {output}. Browsers keep its saves under the id {game_id}.")
    if is_zip(target):
        echo('On itch.io, upload it to an HTML project, as a file "played in the browser".')
    else:
        echo("Put the folder on any static host. To try it first, run this in the folder:")
        echo("  python -m http.server --bind 127.0.0.1")
