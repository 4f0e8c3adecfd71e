"""`realm spreadsheet`."""

from pathlib import Path

import click

from realm.cli.common import echo, echo_json, file_option, known, output_options, pack_option


@click.command("spreadsheet")
@click.argument("typed", metavar="KIND")
@file_option("FILE", "The file to write: .csv or .xlsx.", required=True)
@click.option("--own", is_flag=True, help="Only what the last pack adds, changes or removes.")
@click.option("--replace", is_flag=True, help="Write over a sheet that is there.")
@pack_option
@output_options
def command(
    typed: str,
    output: Path,
    own: bool,
    replace: bool,
    packs: tuple[str, ...],
    as_json: bool,
    plain: bool,
) -> None:
    """Write every entry of a kind, such as monster, as a sheet that a pack can read."""
    from realm.authoring.show import as_toml, kind_named
    from realm.authoring.spreadsheet import SUFFIXES, entries_of, write_sheet
    from realm.model.content import KINDS
    from realm.storage.packs.loading import read_packs

    kind = known("kind", kind_named(typed) or typed, KINDS)
    if output.suffix.lower() not in SUFFIXES:
        raise click.UsageError("The name after -o must end in .csv or .xlsx.")
    entries = entries_of(read_packs(packs or ("base",), with_tests=True), [kind], own)[kind]
    write_sheet(kind, entries, output, replace)
    if as_json:
        echo_json({"file": str(output), "kind": kind, "rows": len(entries)})
        return
    echo(f"Wrote {output}: {len(entries)} row{'s' * (len(entries) != 1)}.")
    echo("To use it in place of those entries' TOML, keep it beside pack.toml. Under [pack], add:")
    echo(f"  sheets = {as_toml({kind: output.name})}")
