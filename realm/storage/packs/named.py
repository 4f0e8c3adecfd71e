"""A file that a pack names, such as a picture or a sheet, in its folder or its zip."""

import os
import posixpath
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from attrs import frozen

from realm.storage.packs.bundles import Archive


@frozen
class NamedFile:
    """`written` is a path from the top of the pack that wrote it."""

    suffixes: ClassVar[Sequence[str]]
    largest: ClassVar[int]

    folder: Path
    written: str
    archive: Archive | None = None

    @property
    def name(self) -> str:
        """The plainest form of `written`, which is its name in a bundle."""
        return posixpath.normpath(self.written.replace("\\", "/"))

    @property
    def path(self) -> Path:
        """Past any links. It may lead into a zip, so only `read` can open it."""
        if self.archive:
            return self.archive.find(self.folder, self.name) or self.folder / self.name
        return Path(os.path.realpath(self.folder / self.name))

    def read(self) -> bytes:
        return self.archive.read(self.path) if self.archive else self.path.read_bytes()

    def fault(self) -> str | None:
        try:
            path = self.path
            if self._is_outside():
                return "is outside the pack's folder"
            if path.suffix.lower() not in self.suffixes:
                return f"is not one of {', '.join(self.suffixes)}"
            if not (self.archive.find(self.folder, self.name) if self.archive else path.is_file()):
                return "is not a file in the pack"
            if (len(self.read()) if self.archive else path.stat().st_size) > self.largest:
                return f"is larger than {self.largest // 1_000_000} MB"
        except (OSError, ValueError):
            return "cannot be read"
        return None

    def _is_outside(self) -> bool:
        if self.archive:
            return self.name.split("/")[0] in ("", "..")
        return not self.path.is_relative_to(os.path.realpath(self.folder))
