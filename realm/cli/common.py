"""What the subcommands share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from realm.core.errors import Refused
from realm.present.input.nearest import unknown
from realm.terminal import streams

if TYPE_CHECKING:
    from realm.model.content import Content

F = TypeVar("F", bound=Callable[..., Any])

pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="DIR_OR_ID",
    help="Load this folder, zip or id, and what it requires, in place of base. Repeatable.",
)
# For a command that reads no pack, so that a script can pass the same flags to every command.
idle_pack_option = click.option("--pack", multiple=True, expose_value=False, hidden=True)


def file_option(metavar: str, about: str, *, required: bool = False) -> Callable[[F], F]:
    """`-o`, as the path `output`."""
    path = click.Path(path_type=Path)
    return click.option("-o", "--output", required=required, metavar=metavar, type=path, help=about)


def output_options(function: F) -> F:
    """`--json` and `--plain`, as `as_json` and `plain`."""
    prose = "Prose only: no colour, drawings or cursor movement."
    function = click.option("--plain", is_flag=True, help=prose)(function)
    return click.option("--json", "as_json", is_flag=True, help="Write JSON.")(function)


class _Seed(click.IntRange):
    name = "seed: use a whole number from 0 to 2^64 - 1"


seed_option = click.option(
    "--seed",
    type=_Seed(0, 2**64 - 1),
    metavar="N",
    help="The same seed and commands give the same game.",
)


def load_content(packs: Sequence[str]) -> "Content":
    from realm.storage.packs import load_packs

    return load_packs(packs or ("base",))


def echo(text: str = "", *, err: bool = False) -> None:
    streams.write(text, err=err)


def echo_json(data: Any) -> None:
    import json

    streams.write(json.dumps(data))


def known(kind: str, typed: str, ids: Iterable[str]) -> str:
    """The id that a flag names, in any letter case; anything else is wrong usage."""
    ids = list(ids)
    for candidate in (typed, typed.lower()):
        if candidate in ids:
            return candidate
    raise click.UsageError(unknown(kind, typed, ids))


@contextmanager
def refusal_as_usage(game: str, content: "Content") -> Iterator[None]:
    """A game that refuses to start was given wrong flags."""
    from realm.present.presenters import worded

    try:
        yield
    except Refused as refused:
        flags = click.get_current_context().params
        blamed = [f"--{fact}: " for fact, n in refused.facts.items() if flags.get(fact, ()) == n]
        raise click.UsageError("".join([*blamed, worded(game, content, refused)])) from None
