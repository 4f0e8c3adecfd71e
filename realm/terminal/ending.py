"""The end of an adventure: the hall of fame and the chronicle."""

import os
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from realm.core.errors import RealmError
from realm.present.bugs import apology
from realm.present.text import Text
from realm.prose.lessons import TUTORIAL
from realm.session.session import Session
from realm.storage.disk import NotWritten, write_file, write_new
from realm.storage.saves import fame
from realm.storage.saves.document import Result, read_bytes
from realm.storage.saves.writing import summarise

_RANKED = 100
# The chronicle that each open game wrote last.
_written: WeakKeyDictionary[Session, tuple[Path, bytes]] = WeakKeyDictionary()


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
            chronicle = _write_chronicle(session, session.path)
        except NotWritten as error:
            troubles.append(f"The chronicle was not written. {error}")
        except Exception as error:
            troubles.append(apology(error))
    return Memorial(rank, chronicle, troubles)


def closing_words(session: Session, *, ranked: bool) -> list[Text]:
    """A rank depends on other games, so a pipe's output, which must repeat, is not `ranked`."""
    rank, chronicle, troubles = commemorate(session)
    lines: list[Text] = [[("bad", trouble)] for trouble in troubles]
    if rank and ranked:
        lines.append(f"That is number {rank} in the hall of fame.")
    if chronicle:
        lines.append(f"The chronicle is beside the save, in {chronicle.name}.")
    return lines


def _enter_hall(session: Session) -> int | None:
    summary = summarise(session.saved())
    if summary.campaign == TUTORIAL or session.options.staging:
        return None
    settings = session.game.content.settings.adventure
    result = Result(
        heroes=tuple(summary.heroes),
        campaign=session.options.campaign or settings.campaign,
        difficulty=session.options.difficulty or settings.difficulty,
        outcome=str(session.outcome()),
        score=session.view()["score"],
        days=summary.day or 0,
        seed=session.seed,
        ironman=session.ironman,
        id=session.id,
    )
    fame.record(result)
    return fame.rank(result, _RANKED)


def _write_chronicle(session: Session, save: Path) -> Path:
    """Over nothing but the one that this sitting wrote, for an ending since undone."""
    from realm.present.adventure.chronicle import chronicle

    text = chronicle(session.game).encode("utf-8", "replace")
    path, number = save.with_suffix(".chronicle.md"), 1
    while os.path.lexists(path):
        found = _contents(path)
        if found == text:
            return path
        if _written.get(session) == (path, found):
            write_file(path, text, None)
            break
        number += 1
        path = save.with_suffix(f".{number}.chronicle.md")
    else:
        write_new(path, text, like=save)
    _written[session] = path, text
    return path


def _contents(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except RealmError:
        return None
