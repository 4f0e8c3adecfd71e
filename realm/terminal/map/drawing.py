"""A `Map` block as rows of characters."""

from realm.present.map_block import Map
from realm.terminal.map.overview import overview
from realm.terminal.map.rows import Row
from realm.terminal.map.surroundings import Surroundings


def draw_map(block: Map, width: int, height: int, unicode: bool) -> list[Row]:
    """Never wider than `width`, but higher than `height` rather than leave out a way."""
    if block.focus is None:
        return overview(block, width, height, unicode)
    return Surroundings(block, block.focus, width, unicode).draw(height)
