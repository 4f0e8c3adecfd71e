"""What is known when a condition is judged, by which `check` finds one that never holds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

ANY = 10**9
NO, YES, EITHER, SOME = (0, 0), (1, 1), (0, 1), (1, ANY)

WILD = {"in_town": NO, "ring": SOME}
TOWN = {"in_town": YES, "terrain": NO, "ring": NO, "danger": NO}


class Fact(NamedTuple):
    """The least and the most of each measure, by `WORD REF` or, for every other REF, by `WORD`."""

    reason: str
    bounds: Mapping[str, tuple[int, int]]
    fix: str = "change the condition, or take it out"


def within(terrains: Iterable[str]) -> dict[str, tuple[int, int]]:
    """The bounds of a hero who is in one of these terrains; with none, anywhere in the wild."""
    names = list(terrains)
    here = {f"terrain {name}": YES if len(names) == 1 else EITHER for name in names}
    return {**WILD, **here, "terrain": NO} if names else WILD
