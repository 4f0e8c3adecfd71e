"""The map panel as JSON data. A large map is most of a reply, and a move changes little of it."""

from typing import Any

from realm.present.map_block import Map
from realm.present.page import as_data

_LISTS = ("regions", "clearings", "paths", "exits")


class MapData:
    """Remembers the map of the last reply."""

    def __init__(self) -> None:
        self._last: dict[str, list[tuple[object, Any]]] = {}
        self._changes: dict[str, list[Any]] = {}

    def of(self, block: Map | None) -> dict[str, Any] | None:
        """To be called once for each reply, with or without a map."""
        last, self._last, self._changes = self._last, {}, {}
        if block is None:
            return None
        data: dict[str, Any] = as_data(block._replace(regions=(), clearings=(), paths=(), exits=()))
        for name in _LISTS:
            known, parts = dict(enumerate(last.get(name, ()))), getattr(block, name)
            data[name], self._changes[name] = [], []
            for index, part in enumerate(parts):
                before, written = known.get(index, (None, None))
                same = part == before
                data[name].append(written if same else as_data(part))
                self._changes[name].append(None if same else data[name][-1])
            self._last[name] = list(zip(parts, data[name], strict=True))
        return data

    def abridged(self, reply: dict[str, Any]) -> dict[str, Any]:
        """The newest reply, with null for each part of its map that is as in the reply before."""
        if not self._changes:
            return reply
        first, *others = reply["panels"]["map"]
        return reply | {"panels": reply["panels"] | {"map": [first | self._changes, *others]}}
