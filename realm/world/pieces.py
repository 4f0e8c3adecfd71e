"""What lies on the table once a region card is laid."""

from typing import Any

from realm.core.records import frozen
from realm.world.hexes import Hex

TOWN = "town"

Path = tuple[str, str]
# By clearing, as networkx keeps them: the attributes of a node, or of the edge that leads to it.
Attributes = dict[str, dict[str, Any]]


@frozen
class Tile:
    """A laid region. `exits` holds the clearing at each side of the hex, or "" for a blank."""

    card: str
    terrain: str
    cell: Hex
    turning: int
    exits: tuple[str, ...]


@frozen
class Clearing:
    """`region` indexes the tiles, and `spot` is the clearing's name on the card."""

    id: str
    region: int
    spot: str
    number: int


TOWN_TILE = Tile("", "", (0, 0), 0, (TOWN,) * 6)
TOWN_CLEARING = Clearing(TOWN, 0, "", 0)
