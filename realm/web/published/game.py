"""The packs of a site, checked by its author's Realm, as one file."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal
from zipfile import ZipFile

from realm.model.content import Content
from realm.storage.packs.cache import packed, unpacked

Use = Literal["adventure", "tavern", "tutorial"]
_ABOUT = "about.json"


def game_files(
    title: str, stacks: Mapping[Use, Content], art: Mapping[str, str]
) -> dict[str, bytes]:
    """What `Game` reads from a zip. `art` has the address of each picture, by `KIND/ID`."""
    files: dict[str, bytes] = {use: packed(content) for use, content in stacks.items()}
    return files | {_ABOUT: json.dumps({"title": title, "art": art}).encode()}


class Game:
    def __init__(self, path: Path) -> None:
        self._path = path
        about = json.loads(self._read(_ABOUT))
        self.title: str = about["title"]
        self.art: dict[str, str] = about["art"]
        self.content = cache(self._content)

    def _content(self, use: Use) -> Content:
        return unpacked(self._read(use))

    def _read(self, name: str) -> bytes:
        with ZipFile(self._path) as archive:
            return archive.read(name)
