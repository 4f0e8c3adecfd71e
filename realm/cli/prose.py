"""`realm prose`."""

from pathlib import Path

import click

from realm.cli.common import echo, echo_json, file_option, output_options, pack_option


@click.command("prose")
@file_option("FILE.html", "Write it as a page, which a browser opens.")
@pack_option
@output_options
def command(output: Path | None, packs: tuple[str, ...], as_json: bool, plain: bool) -> None:
    """Gather all of a pack's prose to proofread, with word counts."""
    from realm.authoring.outputs import PROSE
    from realm.authoring.story.proofs import proofs_of
    from realm.storage.disk import write_file
    from realm.storage.packs.loading import read_packs

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("-o writes a web page, so give it a name such as prose.html.")
    proofs = proofs_of(read_packs(packs or ("base",)))
    if output:
        write_file(output, proofs.page().encode(), PROSE)
        echo(f"Wrote {output}.", err=True)
    if as_json:
        echo_json(proofs.to_data())
    elif not output:
        echo("\n".join(proofs.lines()))
