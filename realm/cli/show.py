"""`realm show`."""

import click

from realm.cli.common import echo, echo_json, output_options, pack_option


@click.command("show")
@click.argument("words", nargs=-1, metavar="[ID]")
@pack_option
@output_options
def command(words: tuple[str, ...], packs: tuple[str, ...], as_json: bool, plain: bool) -> None:
    """Print an entry after inheritance, and where each field came from.

    ID is an id, a name, or KIND.ID as in monster.wolf or settings.town. A kind alone lists its
    ids, and nothing lists them all.
    """
    from realm.authoring.show import catalogue, entries_named, filled, kind_named
    from realm.storage.packs.loading import read_packs

    loaded = read_packs(packs or ("base",), with_tests=True)
    typed, ids = ".".join(words), catalogue(loaded)
    # An entry's id comes before a kind's plural: `items` may be either.
    is_id = any(typed in names for names in ids.values()) and typed not in ids
    listing = None if is_id else kind_named(typed)
    if typed and not listing:
        entries = entries_named(loaded, typed)
        if as_json:
            echo_json({"entries": [entry.to_data() for entry in entries]})
        else:
            echo("\n\n".join("\n".join(entry.lines()) for entry in entries))
        return
    ids = {listing: ids.get(listing, [])} if listing else ids
    if as_json:
        echo_json({"ids": ids})
        return
    for kind, names in ids.items():
        echo(filled(f"{kind}:", names or ["(none)"]))
