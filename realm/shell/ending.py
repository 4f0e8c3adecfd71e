"""The end of a game: its result and, for an adventure, the hall of fame and the chronicle."""

from pathlib import Path
from typing import NamedTuple

from realm.core.errors import RealmError
from realm.session.session import Session
from realm.shell.bugs import apology
from realm.shell.stage import Stage
from realm.shell.text import Line
from realm.storage.saves import fame
from realm.storage.saves.writing import summarise

TUTORIAL = "tutorial"
_RANKED = 100


class Memorial(NamedTuple):
    rank: int | None
    chronicle: Path | None
    troubles: list[str]


def commemorate(session: Session) -> Memorial:
    """Keep a finished adventure's result. A game that has no save leaves no file at all."""
    rank, chronicle, troubles = None, None, []
    if session.game.name == "adventure" and session.path:
        try:
            rank = _enter_hall(session)
        except (RealmError, OSError) as error:
            troubles.append(f"The hall of fame was not written. {error}")
        try:
            chronicle = _write_chronicle(session, session.path.with_suffix(".chronicle.md"))
        except OSError as error:
            troubles.append(f"The chronicle was not written. {error}")
        except Exception as error:
            troubles.append(apology(error))
    return Memorial(rank, chronicle, troubles)


def closing_words(stage: Stage, *, ranked: bool) -> list[Line]:
    """A rank depends on other games, so a pipe's output, which must repeat, is not `ranked`."""
    session = stage.session
    verdict = [_verdict(stage)]
    if session.game.name != "adventure":
        return [verdict]
    rank, chronicle, troubles = commemorate(session)
    verdict.append(("gold", f" Score: {session.view()['score']}."))
    if rank and ranked:
        verdict.append(("", f" That is number {rank} in the hall of fame."))
    lines: list[Line] = [verdict, *([("bad", trouble)] for trouble in troubles)]
    return (
        [*lines, f"The chronicle is beside the save, in {chronicle.name}."] if chronicle else lines
    )


def _verdict(stage: Stage) -> tuple[str, str]:
    game, outcome = stage.session.game, stage.session.outcome()
    winners = [name for seat, name in enumerate(stage.names) if game.outcome(seat) == "won"]
    if len(stage.humans) > 1 and winners:
        return "good", f"Game over: {' and '.join(winners)} won."
    if outcome == "draw":
        return "title", "Game over: a draw."
    return "good" if outcome == "won" else "bad", f"Game over: you {outcome}."


def _enter_hall(session: Session) -> int | None:
    summary = summarise(session.saved())
    if summary.campaign == TUTORIAL:
        return None
    settings = session.game.content.settings.adventure
    result = fame.Result(
        heroes=tuple(summary.heroes),
        campaign=session.options.campaign or settings.campaign,
        difficulty=session.options.difficulty or settings.difficulty,
        outcome=str(session.outcome()),
        score=session.view()["score"],
        days=summary.day or 0,
        seed=session.seed,
        ironman=session.ironman,
    )
    fame.record(result)
    hall = [entry._replace(date="") for entry in fame.best(_RANKED)]
    return hall.index(result) + 1 if result in hall else None


def _write_chronicle(session: Session, path: Path) -> Path:
    from realm.shell.render.adventure.chronicle import chronicle

    path.write_bytes(chronicle(session.game).encode("utf-8", "replace"))
    return path
