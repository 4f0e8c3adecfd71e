"""The hall of fame: one finished campaign to a line, so that a bad line spoils only itself."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from realm.storage.saves.document import Result, now, read_bytes
from realm.storage.saves.errors import SaveError
from realm.storage.saves.folders import folders, previous_copy
from realm.storage.saves.listing import is_of

# Not a `.json` file, so never taken for a save.
FILE_NAME = "hall-of-fame.jsonl"


def record(result: Result) -> None:
    """Keep a campaign's best ending, in one line. Lines that cannot be read are kept."""
    from realm.storage.saves.files import GuardedFile

    result = result._replace(heroes=tuple(result.heroes), date=now()[:10])
    path = folders()[0] / FILE_NAME
    with closing(GuardedFile(path, like=previous_copy(path))) as file:
        for other in _everyone():
            # With no id there is no telling which line a better ending should replace.
            better = result.id and _merit(result) > _merit(other)
            entered = _campaign(other) == _campaign(result) and not better
            if entered or _deeds(other) == _deeds(result):
                return
        lines = [*_lines(previous_copy(path)), *_lines(path), json.dumps(result._asdict()).encode()]
        read = {line: _result(line) for line in lines}
        kept = {None, *_standing(filter(None, read.values()))}
        file.write(b"".join(line + b"\n" for line, entry in read.items() if entry in kept))


def best(count: int = 10) -> list[Result]:
    """The highest scores; of two alike, the earlier."""
    return sorted(_standing(_everyone()), key=lambda result: (-result.score, result.date))[:count]


def rank(result: Result, count: int) -> int | None:
    """The place of this very ending among the best, if it has one."""
    hall = [_deeds(entry) for entry in best(count)]
    return hall.index(_deeds(result)) + 1 if _deeds(result) in hall else None


def _deeds(result: Result) -> Result:
    return result._replace(date="", id="")


def _campaign(result: Result) -> Result:
    """What every ending of one campaign has in common."""
    return result._replace(outcome="", score=0, days=0, date="")


def _merit(result: Result) -> tuple[bool, int]:
    return result.outcome == "won", result.score


def _standing(results: Iterable[Result]) -> list[Result]:
    """Each campaign's best ending. Lines with no id may be of different games, so all stand."""
    kept: dict[Result, Result] = {}
    for result in results:
        key = _campaign(result) if result.id else result
        kept[key] = max(kept.get(key, result), result, key=_merit)
    return list(kept.values())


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
