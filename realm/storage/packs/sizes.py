"""How large content is once inheritance and copies have multiplied it. Every save must hold it."""

from json.encoder import encode_basestring_ascii as as_json
from typing import Any

from realm.model.content import ENCOUNTER_KINDS, WARE_KINDS

LARGEST_CONTENT = 32 << 20
MOST_VALUES = 2_000_000

# The field that says how often an entry's id stands in a deck, which a save lists card by card.
_COPIES = {
    **dict.fromkeys((*ENCOUNTER_KINDS, "region", "ally"), "copies"),
    **dict.fromkeys(WARE_KINDS, "market"),
}
_MOST_COPIES = 1000


class Sizes:
    """A running total, taken from the tables as written, so that too much is never built."""

    def __init__(self) -> None:
        self.size = self.values = 0
        self._entries: dict[tuple[str, str], tuple[int, int]] = {}

    def count(self, kind: str, name: str, fields: dict[str, Any]) -> None:
        """Count an entry, in place of any that had its id."""
        self.forget(kind, name)
        size, values = _measure(fields)
        copies = fields.get(_COPIES[kind], 1) if kind in _COPIES else 0
        if type(copies) is not int or not 0 <= copies <= _MOST_COPIES:
            copies = 0
        size += (len(as_json(name)) + 1) * (copies + 1)
        self._entries[kind, name] = size, values
        self.size += size
        self.values += values

    def forget(self, kind: str, name: str) -> None:
        size, values = self._entries.pop((kind, name), (0, 0))
        self.size -= size
        self.values -= values

    @property
    def passed(self) -> str:
        """The limit that the total is beyond, if any."""
        if self.size > LARGEST_CONTENT:
            return f"{LARGEST_CONTENT >> 20} MB"
        return f"{MOST_VALUES} values" if self.values > MOST_VALUES else ""


def _measure(table: dict[str, Any]) -> tuple[int, int]:
    """About how many bytes of JSON it makes, and how many values it holds."""
    size = 0
    values: list[Any] = [table]
    for value in values:
        if type(value) is str:
            size += len(as_json(value)) + 1
        elif type(value) is dict:
            size += 3 + sum(len(as_json(key)) + 1 for key in value)
            values += value.values()
        elif type(value) is list:
            size += 3
            values += value
        else:
            size += 6
    return size, len(values)
