"""`realm cards`."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from realm.cli.common import echo, echo_json, file_option, known, output_options, pack_option
from realm.core.errors import RealmError
from realm.core.games import DUELS
from realm.terminal.pasting import python_command

if TYPE_CHECKING:
    from realm.authoring.printing.document import Printed

_MOST_NAMED = 8


@click.command("cards")
@file_option("FILE.pdf", "Write to this file.", required=True)
@pack_option
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    metavar="KIND",
    help="Print only this kind, such as monster, region or hero, or one of the groups "
    f"encounters, gear, map, {', '.join(DUELS)} and reference. Repeatable.",
)
@click.option("--own", is_flag=True, help="Leave out what comes from required packs.")
@click.option("--copies", is_flag=True, help="Print every copy that the decks hold, not one each.")
@click.option("--no-backs", is_flag=True, help="Leave out the backs, to print on one side.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option(
    "--font",
    "fonts",
    multiple=True,
    metavar="FILE.ttf",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Try this font first for letters that are not Western European. Repeatable.",
)
@output_options
def command(
    output: Path,
    packs: tuple[str, ...],
    kinds: tuple[str, ...],
    own: bool,
    copies: bool,
    no_backs: bool,
    paper: str,
    fonts: tuple[Path, ...],
    as_json: bool,
    plain: bool,
) -> None:
    """Print cards, map tiles and character sheets as a PDF to cut out."""
    if not all(map(find_spec, ("reportlab", "bidi", "svglib"))):
        install = python_command("-m", "pip", "install", "realm-adventure[print]")
        raise RealmError(f"Printing needs some more libraries. To add them:\n  {install}")
    from realm.authoring.outputs import PDF
    from realm.authoring.printing.document import render
    from realm.authoring.printing.selection import GROUPS, KINDS, select
    from realm.prose.words import count, series
    from realm.storage.disk import check_target, write_file
    from realm.storage.packs.art import backs_of, gallery
    from realm.storage.packs.loading import read_packs

    words = [known("kind", word, (*KINDS, *GROUPS)) for word in kinds]
    check_target(output, PDF)
    packs = packs or ("base",)
    loaded = read_packs(packs)
    selection = select(loaded, words, packs if own else ())
    if not selection:
        what = series(words, "or") if words else "entries"
        whose = " of their own" if own else ""
        raise RealmError(f"There is nothing to print: these packs have no {what}{whose}.")
    backs = {deck: art for folder in loaded.folders for deck, art in backs_of(folder).items()}
    printed = render(
        loaded.playable(),
        selection,
        gallery(loaded),
        paper,
        copies,
        fonts,
        None if no_backs else backs,
    )
    write_file(output, printed.pdf, PDF)
    if as_json:
        counts = {kind: len(picks) for kind, picks in selection.items()}
        facts = {key: value for key, value in printed._asdict().items() if key != "pdf"}
        echo_json({"file": str(output), "paper": paper, "counts": counts, **facts})
        return
    held = (
        (printed.cards, "card"),
        (printed.tiles, "tile"),
        (len(selection.get("hero", ())), "character sheet"),
    )
    pieces = [count(*each) for each in held if each[0]]
    pages = count(printed.pages, f"{paper.title()} page")
    echo(f"Wrote {output}: {pages}" + (f" with {series(pieces)}." if pieces else "."))
    if no_backs:
        echo("Print it at actual size, on one side of the paper.")
    else:
        echo("Print it at actual size, on both sides of the paper, turning on the long edge.")
        echo("For one side only, add --no-backs.")
    if printed.continued:
        echo(f"Too long for one card, and continued on the next: {_some(printed.continued)}.")
    for warning in _warnings(printed):
        echo(f"warning: {warning}", err=True)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _warnings(printed: "Printed") -> Iterator[str]:
    for source, chars in printed.missing.items():
        named = _some([f"{char} (U+{ord(char):04X})" for char in chars])
        yield f"{source}: no font has {named}, so boxes stand there; name one with --font FILE.ttf"
    for source in printed.unjoined:
        yield f"{source}: its script joins letters, but they are printed one by one"
