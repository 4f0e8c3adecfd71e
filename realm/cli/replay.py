"""`realm replay`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import echo, echo_json, json_option, load_content, pack_option, plain_option

if TYPE_CHECKING:
    from realm.core.events import Event
    from realm.model.content import Content
    from realm.session.replay import Step
    from realm.storage.saves.writing import Saved


@click.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.option("--quiet", is_flag=True, help="Give the verdict without the story.")
@pack_option
@json_option
@plain_option
def command(save: str, quiet: bool, packs: tuple[str, ...], as_json: bool, plain: bool) -> None:
    """Retell a saved game from its moves, and report the first that would differ.

    It uses the packs inside the save, unless --pack names others.
    """
    from realm.session.replay import Differs, replay
    from realm.storage.saves.folders import find
    from realm.storage.saves.history import HUMAN
    from realm.storage.saves.reading import read_saved

    saved = read_saved(find(save))
    history = saved.history
    content = load_content(packs) if packs else saved.game.content
    seat = history.seats.index(HUMAN)
    steps: list[dict[str, Any]] = []
    differs = None
    narrate = None if quiet or as_json else _narrator(saved, content, seat)
    try:
        for step in replay(saved, content):
            # The game may be unfinished, so other seats' moves and cards stay secret.
            move = step.move if step.number and step.seat == seat else None
            events = [seen for event in step.events if (seen := event.seen_by(seat)) is not None]
            if narrate:
                narrate(step, move, events)
            elif not quiet:
                told = [event.to_json() for event in events]
                steps.append({"number": step.number, "move": move, "events": told})
    except Differs as error:
        differs = error
    if as_json:
        where = differs and {"number": differs.number, "move": differs.move, "how": differs.how}
        echo_json(
            {"ok": not differs, "moves": len(history.moves), "differs": where, "steps": steps}
        )
    elif not differs:
        echo(f"The replay matches the save, through move {len(history.moves)}.")
    if differs:
        if history.upgraded is not None:
            echo(f"This game moved to other packs after move {history.upgraded}.", err=True)
        raise differs


def _narrator(
    saved: "Saved", content: "Content", seat: int
) -> "Callable[[Step, str | None, list[Event]], None]":
    from importlib import import_module

    from realm.shell.layout import flat
    from realm.shell.text import Screen

    presenter = import_module(f"realm.shell.render.{saved.game.name}").PRESENTER(content, Screen())

    def narrate(step: "Step", move: str | None, events: "list[Event]") -> None:
        if move:
            echo(f"{step.number}> {move}")
        for event in events:
            for line in presenter.tell(step.game, event, seat):
                echo(flat(line))

    return narrate
