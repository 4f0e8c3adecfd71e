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


class _Node:
    """A key as it was written, with the offsets of the key and its value."""

    __slots__ = ("children", "key", "repeats", "value")

    def __init__(self, offset: int) -> None:
        self.key = self.value = offset
        self.children: dict[str | int, _Node] = {}
        # Whether it is a `[[list]]` of tables.
        self.repeats = False

    def open(self, key: str | int, offset: int) -> "_Node":
        if key not in self.children:
            self.children[key] = _Node(offset)
        return self.children[key]

    def child(self, key: str | int) -> "_Node | None":
        if key in self.children or isinstance(key, int):
            return self.children.get(key)
        alike = (each for each in self.children if folded(str(each)) == folded(key))
        return self.children.get(next(alike, key))


class Positions:
    """Keys are matched as written, or else as packs match them, whatever their letter case."""

    def __init__(self, text: str) -> None:
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._tokens = [(t[0], t.start()) for t in _TOKEN.finditer(text) if t[0][0] != "#"]
        self._tokens.append(("", len(text)))
        self._next = 0
        self._root = table = _Node(0)
        while token := self._skip("\n"):
            if token == "[":
                table = self._header()
            else:
                self._pair(table)
        # A pack with a warning in every file keeps the positions of them all.
        self._tokens.clear()

    def find(self, path: Trail, in_key: bool = False) -> tuple[int, int]:
        """Where the path is written, or else the nearest table that holds it."""
        node = self._root
        for key in path:
            if (child := node.child(key)) is None:
                in_key = True
                break
            node = child
        offset = node.key if in_key else node.value
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _skip(self, *tokens: str) -> str:
        while self._tokens[self._next][0] in tokens:
            self._next += 1
        return self._tokens[self._next][0]

    def _key(self, node: _Node, end: str) -> _Node:
        while self._skip(".") != end:
            if node.repeats:
                node = node.children[len(node.children) - 1]
            word, offset = self._tokens[self._next]
            if word[0] in "\"'":
                word = tomli.loads(f"key = {word}")["key"]
            node = node.open(word, offset)
            self._next += 1
        return node

    def _header(self) -> _Node:
        first = self._next
        offset = self._tokens[first][1]
        self._skip("[")
        repeats = self._next - first == 2
        node = self._key(self._root, "]")
        self._skip("]")
        if repeats:
            node.repeats = True
            node = node.open(len(node.children), offset)
        node.key = node.value = offset
        return node

    def _pair(self, table: _Node) -> None:
        node = self._key(table, "=")
        self._next += 1
        self._value(node)

    def _value(self, node: _Node) -> None:
        token, node.value = self._tokens[self._next]
        self._next += 1
        if token in ("[", "{"):
            while self._skip(",", "\n") not in ("]", "}"):
                if token == "[":
                    self._value(node.open(len(node.children), self._tokens[self._next][1]))
                else:
                    self._pair(node)
            self._next += 1
        else:
            while self._tokens[self._next][0] not in (",", "]", "}", "\n", ""):
                self._next += 1
