"""Encodes one game again and again, at the cost of what has changed."""

from collections.abc import Callable
from functools import cache
from typing import Any

from attrs import fields, has

from realm.storage.codec import one_level, to_json
from realm.world.land import Land

_RUN = 32
_SCALARS = frozenset((str, int, bool, type(None)))
_EMPTY: dict[type, bytes] = {list: b"[]", tuple: b"[]", dict: b"{}"}
_WORDS = {None: b"null", True: b"true", False: b"false"}
_is_record: Callable[[type], bool] = cache(has)
# JSON data that is replaced whole and never altered.
_ORIGIN = "history.origin"


class Encoder:
    """Gives the bytes of `to_json`, reusing those of its last call at each path."""

    def __init__(self) -> None:
        self._whole: dict[str, tuple[object, bytes]] = {}
        self._runs: dict[str, dict[int, tuple[list[Any], bytes]]] = {}

    def encode(self, value: Any, path: str) -> bytes:
        last = self._whole.get(path)
        if last and last[0] is value:
            return last[1]
        cls = type(value)
        if cls in _EMPTY and not value:
            return _EMPTY[cls]
        if cls is int:
            return b"%d" % value
        if value is None or cls is bool:
            return _WORDS[value]
        if path == _ORIGIN:
            data, constant = to_json(value), True
        elif _is_record(cls) and isinstance(table := one_level(value), dict):
            parts = (
                b'"%s":%s' % (key.encode(), self.encode(part, f"{path}.{key}"))
                for key, part in table.items()
            )
            data, constant = b"{%s}" % b",".join(parts), cls is Land
        elif cls in (list, tuple, dict) and len(value) > _RUN:
            data, constant = self._collection(value, path), False
        else:
            data, constant = to_json(value), cls not in (list, dict) and _is_frozen(value)
        if constant:
            self._whole[path] = value, data
        return data

    def _collection(self, value: Any, path: str) -> bytes:
        """It is cut into runs of items. A run that is frozen and unchanged keeps its bytes."""
        build, brackets = (dict, b"{%s}") if type(value) is dict else (list, b"[%s]")
        items = list(value.items() if build is dict else value)
        known, runs, parts = self._runs.get(path, {}), {}, []
        for start in range(0, len(items), _RUN):
            run = items[start : start + _RUN]
            before, data = known.get(start, (None, b""))
            if changed := run != before:
                data = to_json(build(run))[1:-1]
            if not changed or _SCALARS.issuperset(map(type, run)) or all(map(_is_frozen, run)):
                runs[start] = run, data
            parts.append(data)
        self._runs[path] = runs
        return brackets % b",".join(parts)


def _is_frozen(value: Any) -> bool:
    """Whether nothing in it can change. Of attrs classes, only frozen ones hash by value."""
    cls = type(value)
    if cls in _SCALARS:
        return True
    if cls is tuple:
        return all(map(_is_frozen, value))
    if not has(cls) or cls.__hash__ in (None, object.__hash__):
        return False
    return all(_is_frozen(getattr(value, field.name)) for field in fields(cls))
