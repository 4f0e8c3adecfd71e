"""`realm tutorial`: a short adventure with a coach."""

from typing import Any

import click

from realm.cli.common import load_content, output_options
from realm.cli.launch import launch, save_option

# Any seed would do: the pack's conditions, not the shuffle, settle what each chapter deals.
SEED = 1


@click.command("tutorial")
@save_option
@output_options
def command(**flags: Any) -> None:
    """Learn the adventure by playing it, in about ten minutes."""
    tutorial(**flags)


def pack() -> str:
    """It lies a folder below the shipped packs, because it is not one to stack with them."""
    from realm.storage.packs.cache import SHIPPED

    return str(SHIPPED / "lessons" / "tutorial")


def tutorial(*, save: str | None = None, as_json: bool = False, plain: bool = False) -> bool:
    from realm.adventure.options import AdventureOptions

    content, options = load_content([pack()]), AdventureOptions()
    return launch("adventure", content, options, seed=SEED, save=save, as_json=as_json, plain=plain)
