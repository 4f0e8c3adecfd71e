"""`realm tutorial`: a short adventure with a coach."""

from typing import Any

import click

from realm.cli.common import load_content, output_options
from realm.cli.launch import launch, save_option
from realm.session.starts import TUTORIAL_SEED, tutorial_pack


@click.command("tutorial")
@save_option
@output_options
def command(**flags: Any) -> None:
    """Learn the adventure by playing it, in about ten minutes."""
    tutorial(**flags)


def tutorial(*, save: str | None = None, as_json: bool = False, plain: bool = False) -> bool:
    from realm.adventure.options import AdventureOptions

    content, options = load_content([tutorial_pack()]), AdventureOptions()
    return launch(
        "adventure", content, options, seed=TUTORIAL_SEED, save=save, as_json=as_json, plain=plain
    )
