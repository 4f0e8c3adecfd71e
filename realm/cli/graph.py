"""`realm graph`."""

from pathlib import Path

import click

from realm.cli.common import echo, echo_json, file_option, output_options, pack_option


@click.command("graph")
@click.argument("around", required=False, metavar="[ID]")
@file_option("FILE.svg", "Draw it in this file, which a browser opens.")
@pack_option
@output_options
def command(
    around: str | None, output: Path | None, packs: tuple[str, ...], as_json: bool, plain: bool
) -> None:
    """Show what leads to what in a story, and who sets and who tests each mark.

    With the ID of a scene, an ending or a mark, it shows only what is joined to that.
    """
    from realm.authoring.outputs import GRAPH
    from realm.authoring.story.graph import story_graph
    from realm.authoring.story.picture import picture
    from realm.storage.disk import write_file
    from realm.storage.packs.loading import read_packs

    if output and output.suffix.lower() != ".svg":
        raise click.UsageError("-o draws an SVG, so give it a name such as story.svg.")
    graph = story_graph(read_packs(packs or ("base",)))
    graph = graph.around(around) if around else graph
    if output:
        write_file(output, picture(graph).encode(), GRAPH)
        echo(f"Wrote {output}.", err=True)
    if as_json:
        echo_json(graph.to_data())
    elif not output:
        echo("\n".join(graph.lines()) or "These packs have no scene, ending or mark.")
