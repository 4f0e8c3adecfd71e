"""Finds a pack's files and reads them, however they were saved."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from realm.storage.faults import quoted
from realm.storage.packs.bundles import Archive
from realm.storage.packs.problems import Place, Report, Source
from realm.storage.text import decode

LARGEST_FILE = 8 << 20
LARGEST_PACK = 32 << 20
MOST_FILES = 5000
MOST_FOLDERS = 2000
DEEPEST_FOLDER = 40

# Notepad and TextEdit add an ending of their own, which the desktop then hides.
_MISNAMED = re.compile(r"([^.#~].*?)\.(?:toml\.txt|toml\.rtf|tml|tmol)", re.IGNORECASE)
# What web pages, word processors and East Asian keyboards put for a space.
_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


class Document(NamedTuple):
    place: Place
    data: dict[str, Any]
    # The (kind, id) of each table that a syntax error hides; None if the whole file is lost.
    broken: list[tuple[str, str]] | None

    @property
    def unnamed_loss(self) -> bool:
        """Whether entries may have been lost whose ids are not known."""
        return self.broken is None or not all(name for _, name in self.broken)


def is_clutter(name: str) -> bool:
    """Hidden files, and the locks and backups of editors and archivers."""
    return name.startswith((".", "#", "~")) or name.endswith("~") or name == "__MACOSX"


def toml_files(folder: Path, report: Report, archive: Archive | None = None) -> list[Path] | None:
    """Every TOML file at any depth, in an order that is the same on every system."""
    found: list[Path] = []
    size = 0
    walk = _walk_zip(folder, archive) if archive else _walk(folder, report)
    for count, (here, files) in enumerate(walk, 1):
        for file in files:
            if file.lower().endswith(".toml") and not is_clutter(file):
                found.append(here / file)
                size += min(_size(here / file, archive), LARGEST_FILE)
            elif (misnamed := _MISNAMED.fullmatch(file)) and f"{misnamed[1]}.toml" not in files:
                message = f"this file is not read; rename it {quoted(misnamed[1] + '.toml')}"
                report.add(Source(here / file).problem(1, 1, message, "warning"))
        for amount, limit, unit in (
            (len(found), MOST_FILES, "files"),
            (count, MOST_FOLDERS, "folders"),
            (len(here.parts) - len(folder.parts), DEEPEST_FOLDER, "levels of folders"),
            (size / (1 << 20), LARGEST_PACK >> 20, "MB of TOML"),
        ):
            if amount > limit:
                refuse(folder, f"the pack is beyond the limit of {limit} {unit}", report)
                return None
    return sorted(found, key=Path.as_posix)


def _walk(folder: Path, report: Report) -> Iterator[tuple[Path, list[str]]]:
    seen: set[Path] = set()

    def unreadable(error: OSError) -> None:
        refuse(Path(error.filename), f"cannot be read: {error.strerror}", report)

    for name, folders, files in os.walk(folder, onerror=unreadable, followlinks=True):
        here = Path(name)
        if here.resolve() in seen:
            folders.clear()
            continue
        seen.add(here.resolve())
        folders[:] = sorted(each for each in folders if not is_clutter(each))
        yield here, files


def _walk_zip(folder: Path, archive: Archive) -> Iterator[tuple[Path, list[str]]]:
    files: dict[Path, list[str]] = {}
    for path in archive.files:
        files.setdefault(path.parent, []).append(path.name)
    for here, names in files.items():
        if here.is_relative_to(folder) and not any(map(is_clutter, here.relative_to(folder).parts)):
            yield here, names


def _size(path: Path, archive: Archive | None) -> int:
    if archive:
        return len(archive.read(path))
    return path.stat().st_size if path.is_file() else 0


def read_bytes(path: Path, archive: Archive | None, most: int = -1) -> bytes:
    if archive:
        return archive.read(path)
    with path.open("rb") as file:
        return file.read(most)


def refuse(path: Path, message: str, report: Report) -> Document:
    source = Source(path)
    report.add(source.problem(1, 1, message))
    return Document(Place(source, ()), {}, None)


def tidied(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Ids and prose count these as spaces already, so no value changes.
    text = text if text.isascii() else _WIDE_SPACE.sub(" ", text)
    # Joining files leaves marks at the starts of lines; old editors end a file with Ctrl-Z.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")


def not_unicode(word: str) -> str:
    return (
        f"the file is not Unicode, so it was read as Windows-1252, which gives {quoted(word)}; "
        "save it as UTF-8"
    )


def read_document(path: Path, report: Report, archive: Archive | None = None) -> Document:
    try:
        if not archive and path.exists() and not path.is_file():
            return refuse(path, "this is not an ordinary file", report)
        raw = read_bytes(path, archive, LARGEST_FILE + 1)
    except OSError as error:
        return refuse(path, f"cannot be read: {error.strerror}", report)
    if len(raw) > LARGEST_FILE:
        message = f"the file is larger than the limit of {LARGEST_FILE >> 20} MB; split it"
        return refuse(path, message, report)
    decoded = decode(raw)
    if decoded is None:
        return refuse(path, "the file is not text in Unicode; save it as UTF-8", report)
    source = Source(path, tidied(decoded.text))
    if ("\0" if decoded.doubtful else "\0\0") in source.text[:4000] or raw.startswith(b"PK\3\4"):
        return refuse(path, "the file is not text; save it as plain text, in UTF-8", report)
    if decoded.doubtful:
        offset, word = decoded.doubtful
        before = tidied(decoded.text[:offset]).split("\n")
        report.doubt(source.problem(len(before), len(before[-1]) + 1, not_unicode(word), "warning"))
    try:
        return Document(Place(source, ()), tomli.loads(source.text), [])
    except (ValueError, RecursionError):
        from realm.storage.packs.syntax import recover

        return Document(Place(source, ()), *recover(source, report))
