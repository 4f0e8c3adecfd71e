"""Encodes one game again and again, at the cost of what has changed."""

from typing import Any

from attrs import fields, has

from realm.storage.codec import one_level, to_json
from realm.world.land import Land

# A shorter list is encoded faster than it is looked up.
_LONG = 16
# JSON data that is replaced whole and never altered.
_ORIGIN = "history.origin"


class Encoder:
    """Gives the bytes of `to_json`, reusing those of its last call at each path."""

    def __init__(self) -> None:
        self._whole: dict[str, tuple[object, bytes]] = {}
        self._items: dict[str, tuple[list[Any], bytes]] = {}

    def encode(self, value: Any, path: str) -> bytes:
        last = self._whole.get(path)
        if last and last[0] is value:
            return last[1]
        cls = type(value)
        if path == _ORIGIN:
            data, constant = to_json(value), True
        elif has(cls) and isinstance(table := one_level(value), dict):
            parts = (
                b'"%s":%s' % (key.encode(), self.encode(part, f"{path}.{key}"))
                for key, part in table.items()
            )
            data, constant = b"{%s}" % b",".join(parts), cls is Land
        elif cls in (list, tuple, dict) and len(value) >= _LONG:
            data, constant = self._collection(value, path), cls is tuple and path in self._items
        else:
            data, constant = to_json(value), cls in (int, str, bool) or value is None
        if constant:
            self._whole[path] = value, data
        return data

    def _collection(self, value: Any, path: str) -> bytes:
        """Only the tail is encoded of one that has grown at its end, if its items are frozen."""
        build = dict if type(value) is dict else list
        items = list(value.items() if build is dict else value)
        known, data = self._items.pop(path, ([], b""))
        if items[: len(known)] != known:
            known = []
        if tail := items[len(known) :]:
            more = to_json(build(tail))
            data = b"%s,%s" % (data[:-1], more[1:]) if known else more
        if all(map(_is_frozen, tail)):
            self._items[path] = items, data
        return data


def _is_frozen(value: Any) -> bool:
    """Whether nothing in it can change. Of attrs classes, only frozen ones hash by value."""
    cls = type(value)
    if cls is str or cls is int or cls is bool or value is None:
        return True
    if cls is tuple:
        return all(map(_is_frozen, value))
    if not has(cls) or cls.__hash__ in (None, object.__hash__):
        return False
    return all(_is_frozen(getattr(value, field.name)) for field in fields(cls))
