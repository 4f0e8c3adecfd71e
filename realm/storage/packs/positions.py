"""The line and column of each table, key and value in valid TOML, which tomli does not keep."""

import re
from bisect import bisect_right

import tomli

from realm.storage.faults import Trail
from realm.storage.words import folded

_TOKEN = re.compile(
    r'''\#[^\n]*
    | """(?:[^"\\]|\\.|"(?!""))*+"{3,5}
    | \'\'\'.*?\'{3,5}
    | "(?:[^"\\]|\\.)*+"
    | '[^']*'
    | [\[\]{}=,.\n]
    | [^\s\[\]{}=,.\#"']+''',
    re.VERBOSE | re.DOTALL,
)


class Positions:
    """Keys are matched as packs match them, whatever their letter case."""

    def __init__(self, text: str) -> None:
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._tokens = [(t[0], t.start()) for t in _TOKEN.finditer(text) if t[0][0] != "#"]
        self._tokens.append(("", len(text)))
        self._next = 0
        self._keys: dict[Trail, int] = {}
        self._values: dict[Trail, int] = {}
        # How many times each `[[list]]` has been opened.
        self._opened: dict[Trail, int] = {}
        table: Trail = ()
        while token := self._skip("\n"):
            if token == "[":
                table = self._header()
            else:
                self._pair(table)

    def find(self, path: Trail, in_key: bool = False) -> tuple[int, int]:
        """Where the path is written, or else the nearest table that holds it."""
        path = tuple(folded(key) if isinstance(key, str) else key for key in path)
        while path and path not in self._keys:
            path, in_key = path[:-1], True
        offset = self._keys.get(path, 0)
        if not in_key:
            offset = self._values.get(path, offset)
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _skip(self, *tokens: str) -> str:
        while self._tokens[self._next][0] in tokens:
            self._next += 1
        return self._tokens[self._next][0]

    def _key(self, path: Trail, end: str) -> Trail:
        while self._skip(".") != end:
            if path in self._opened:
                path = (*path, self._opened[path] - 1)
            word, offset = self._tokens[self._next]
            if word[0] in "\"'":
                word = tomli.loads(f"key = {word}")["key"]
            path = (*path, folded(word))
            self._keys.setdefault(path, offset)
            self._next += 1
        return path

    def _header(self) -> Trail:
        first = self._next
        offset = self._tokens[first][1]
        self._skip("[")
        is_list = self._next - first == 2
        path = self._key((), "]")
        self._skip("]")
        if is_list:
            self._opened[path] = self._opened.get(path, 0) + 1
            path = (*path, self._opened[path] - 1)
        self._keys[path] = offset
        return path

    def _pair(self, table: Trail) -> None:
        path = self._key(table, "=")
        self._next += 1
        self._value(path)

    def _value(self, path: Trail) -> None:
        token, self._values[path] = self._tokens[self._next]
        self._keys.setdefault(path, self._values[path])
        self._next += 1
        if token in ("[", "{"):
            index = 0
            while self._skip(",", "\n") not in ("]", "}"):
                if token == "[":
                    self._value((*path, index))
                    index += 1
                else:
                    self._pair(path)
            self._next += 1
        else:
            while self._tokens[self._next][0] not in (",", "]", "}", "\n", ""):
                self._next += 1
