"""Where each feature declares what it puts on the map."""

from collections.abc import Callable, Iterable

from realm.adventure.base import BaseAdventure
from realm.present.map_block import Hold, Mark

# Each gives a clearing with a mark in it.
MARKS: list[Callable[[BaseAdventure], Iterable[tuple[str, Mark]]]] = []
# Each gives the number of a region with whoever holds it.
HOLDS: list[Callable[[BaseAdventure], Iterable[tuple[int, Hold]]]] = []
# The marks that `travel` can make for, by the id of their entry.
LANDMARKS = ("settlement", "holding", "person", "rival", "threat")


def feature_marks(game: BaseAdventure) -> list[tuple[str, Mark]]:
    return [marked for part in MARKS for marked in part(game)]
