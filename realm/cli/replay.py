"""`realm replay`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from realm.cli.common import echo, echo_json, load_content, output_options, pack_option

if TYPE_CHECKING:
    from realm.session.replay import Step
    from realm.storage.saves.writing import Saved


@click.command()
@click.argument("save", metavar="NAME_OR_FILE")
@click.option("--quiet", is_flag=True, help="Give the verdict without the story.")
@pack_option
@output_options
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
    content = load_content(packs) if packs else None
    seat = history.seats.index(HUMAN)
    steps: list[dict[str, Any]] = []
    differs = None
    narrate = None if quiet or as_json else _narrator(saved, seat, plain)
    try:
        for step in replay(saved, content):
            # The game may be unfinished, so other seats' moves and cards stay secret.
            move = step.move if step.number and step.seat == seat else None
            if narrate:
                narrate(step, move)
            elif not quiet:
                told = [seen.to_json() for each in step.events if (seen := each.seen_by(seat))]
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


def _narrator(saved: "Saved", seat: int, plain: bool) -> "Callable[[Step, str | None], None]":
    from realm.present.narrator import Narrator
    from realm.present.presenters import Presenters
    from realm.session.session import Session
    from realm.terminal.run import open_console

    session, console = Session(saved), open_console(plain)
    narrator = Narrator(Presenters(session), telling=True)

    def narrate(step: "Step", move: str | None) -> None:
        session.game = step.game
        narrator.hear(step.events)
        if move:
            console.say([("title", f"{step.number}> {move}")])
        console.show(narrator.take(seat))
        console.flush()

    return narrate
