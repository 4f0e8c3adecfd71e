"""`realm tutorial`: a short adventure with a coach."""

from typing import Any

import click

from realm.cli.common import json_option, load_content, plain_option
from realm.cli.launch import launch, save_option

# The coach's lessons follow the map and the deals of this seed.
SEED = 1


@click.command("tutorial")
@save_option
@json_option
@plain_option
def command(**flags: Any) -> None:
    """Learn the adventure by playing it, in about ten minutes."""
    tutorial(**flags)


def tutorial(*, save: str | None = None, as_json: bool = False, plain: bool = False) -> bool:
    from realm.adventure.options import AdventureOptions
    from realm.shell.ending import TUTORIAL

    options = AdventureOptions(campaign=TUTORIAL)
    content = load_content(())
    return launch("adventure", content, options, seed=SEED, save=save, as_json=as_json, plain=plain)
