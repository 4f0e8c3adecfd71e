"""`realm schema`."""

import json
from pathlib import Path

import click

from realm.cli.common import echo, file_option, output_options


@click.command("schema")
@click.option("--markdown", is_flag=True, help="Write the reference for authors instead.")
@file_option("FILE", "Write to this file, or with --markdown into this folder.")
@output_options
def command(markdown: bool, output: Path | None, as_json: bool, plain: bool) -> None:
    """Write the JSON Schema of a pack's files, for editors."""
    from realm.authoring.new import SCHEMA_FILE
    from realm.authoring.outputs import REFERENCE, SCHEMA
    from realm.authoring.reference import reference
    from realm.authoring.schema import pack_schema
    from realm.storage.disk import write_file

    if markdown and as_json:
        raise click.UsageError("Choose one of --markdown and --json.")
    if output and output.suffix.lower() == ".toml":
        raise click.UsageError(f"-o would write over a pack's file; try {SCHEMA_FILE}.")
    if markdown and output and output.is_dir():
        from realm.authoring.reference import pages

        for name, page in pages().items():
            write_file(output / name, page.encode(), REFERENCE)
        echo(f"Wrote the pages in {output}.", err=True)
        return
    text = reference() if markdown else json.dumps(pack_schema(), indent=None if as_json else 1)
    if output:
        write_file(output, f"{text.rstrip()}\n".encode(), REFERENCE if markdown else SCHEMA)
        echo(f"Wrote {output}.", err=True)
    else:
        echo(text.rstrip())
