"""The hall of fame: one finished campaign to a line, so that a bad line spoils only itself."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from realm.storage.saves.document import read_bytes
from realm.storage.saves.errors import SaveError
from realm.storage.saves.folders import folders, previous_copy
from realm.storage.saves.listing import is_of, now

# Not a `.json` file, so never taken for a save.
FILE_NAME = "hall-of-fame.jsonl"


class Result(NamedTuple):
    heroes: Sequence[str]
    campaign: str
    difficulty: str
    outcome: str
    score: int
    days: int
    seed: int
    ironman: bool = False
    # As 2031-05-17; `record` fills it in.
    date: str = ""


def record(result: Result) -> None:
    """Add a result, unless the hall has it already. Lines that cannot be read are kept."""
    from realm.storage.saves.files import GuardedFile

    result = result._replace(heroes=tuple(result.heroes), date=now()[:10])
    path = folders()[0] / FILE_NAME
    with GuardedFile(path) as file:
        if _deeds(result) not in map(_deeds, _everyone()):
            lines = dict.fromkeys(_lines(previous_copy(path)) + _lines(path))
            file.write(b"\n".join([*lines, json.dumps(result._asdict()).encode(), b""]))


def best(count: int = 10) -> list[Result]:
    """The highest scores; of two alike, the earlier."""
    return sorted(dict.fromkeys(_everyone()), key=lambda result: (-result.score, result.date))[
        :count
    ]


def _deeds(result: Result) -> Result:
    return result._replace(date="")


def _everyone() -> Iterator[Result]:
    """The previous copy is read too: it still has what a damaged file has lost."""
    for folder in folders():
        for path in (previous_copy(folder / FILE_NAME), folder / FILE_NAME):
            with suppress(SaveError):
                yield from filter(None, map(_result, _lines(path)))


def _lines(path: Path) -> list[bytes]:
    return read_bytes(path).splitlines() if path.exists() else []


def _result(line: bytes) -> Result | None:
    try:
        result = Result(**json.loads(line))
    except (TypeError, ValueError, RecursionError):
        return None
    kinds = {**Result.__annotations__, "heroes": list[str]}.values()
    return result._replace(heroes=tuple(result.heroes)) if all(map(is_of, result, kinds)) else None
