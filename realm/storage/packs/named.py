"""A file that a pack names, such as a picture or a sheet, in its folder or its zip."""

import os
import posixpath
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from glob import escape
from pathlib import Path, PureWindowsPath
from typing import ClassVar
from unicodedata import normalize

from attrs import frozen

from realm.storage.faults import quoted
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
            if PureWindowsPath(self.written).anchor:
                return "is a whole path, which holds on one computer alone"
            if path.suffix.lower() not in self.suffixes:
                return f"is not one of {', '.join(self.suffixes)}"
            if not self.archive and (other := self._other_case()):
                return f"differs in letter case from {quoted(other)}, which matters on some systems"
            if not (self.archive.find(self.folder, self.name) if self.archive else path.is_file()):
                return "is not a file in the pack"
            if (len(self.read()) if self.archive else path.stat().st_size) > self.largest:
                return f"is larger than {self.largest // 1_000_000} MB"
        except (OSError, ValueError):
            return "cannot be read"
        return None

    def hint(self) -> str:
        """For a file that is not there: the one that was probably meant."""
        with suppress(OSError, ValueError):
            if not (self.archive or self._is_outside() or self.path.exists()):
                folder, name = posixpath.split(self.name)
                if self.path.with_name(f"{name}.txt").is_file():
                    return f"an editor has saved it as {quoted(name + '.txt')}, so rename that"
                like = escape(name)
                for found in sorted([*self.folder.glob(like), *self.folder.glob(f"*/{like}")]):
                    return f"did you mean {quoted(found.relative_to(self.folder).as_posix())}?"
                files = sorted(self.path.parent.iterdir())
                usable = [each.name for each in files if each.suffix.lower() in self.suffixes]
                for near in get_close_matches(name, usable, 1):
                    return f"did you mean {quoted(posixpath.join(folder, near))}?"
        return ""

    def _is_outside(self) -> bool:
        # One that climbs out and back in breaks when the folder is renamed or zipped.
        if self.name.split("/")[0] in (("", "..") if self.archive else ("..",)):
            return True
        return not (self.archive or self.path.is_relative_to(os.path.realpath(self.folder)))

    def _other_case(self) -> str | None:
        """A file of this name but for its case. Windows and macOS take the two for one."""
        wanted = normalize("NFC", self.name)
        found = [self.folder]
        for part in wanted.casefold().split("/"):
            inside = (each for folder in found if folder.is_dir() for each in folder.iterdir())
            found = [each for each in inside if normalize("NFC", each.name).casefold() == part]
        names = (normalize("NFC", each.relative_to(self.folder).as_posix()) for each in found)
        return min((name for name in names if name != wanted), default=None)
