"""The image files that entries name as their `art`."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from realm.model.content import KINDS
from realm.storage.faults import LOST, Fault, quoted
from realm.storage.packs.loading import Loaded

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_IMAGE = 4_000_000


class Art(NamedTuple):
    """`written` is a path from the top of the pack that wrote it."""

    folder: Path
    written: str

    @property
    def path(self) -> Path:
        """Past any links."""
        return Path(os.path.realpath(self.folder / self.written))

    def fault(self) -> str | None:
        try:
            path = self.path
            if not path.is_relative_to(os.path.realpath(self.folder)):
                return "is outside the pack's folder"
            if path.suffix.lower() not in IMAGE_SUFFIXES:
                return f"is not one of {', '.join(IMAGE_SUFFIXES)}"
            if not path.is_file():
                return "is not a file in the pack"
            if path.stat().st_size > LARGEST_IMAGE:
                return f"is larger than {LARGEST_IMAGE // 1_000_000} MB"
        except (OSError, ValueError):
            return "cannot be read"
        return None


def gallery(loaded: Loaded) -> dict[tuple[str, str], Art]:
    """By kind and id, sound or not."""
    found = {}
    for kind in KINDS if loaded.content else ():
        assert loaded.content
        for key, entry in loaded.content.table(kind).items():
            # An entry with an error may be `LOST`, or have fields that are.
            written = None if entry is LOST else entry.art
            if type(written) is not str or not written:
                continue
            if place := loaded.stack.locate((kind, key, "art")):
                found[kind, key] = Art(loaded.folder_of(place).path, written)
    return found


def art_faults(loaded: Loaded) -> Iterator[Fault]:
    for (kind, key), art in gallery(loaded).items():
        if fault := art.fault():
            fix = "give the path of an image, from the folder that holds pack.toml"
            yield Fault((kind, key, "art"), f"{quoted(art.written)} {fault}", fix)
