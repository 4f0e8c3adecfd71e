"""A pack as one zip file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from attrs import evolve

from realm.authoring.check import checked
from realm.storage.disk import Kind, NotWritten, check_target, write_file
from realm.storage.faults import quoted
from realm.storage.packs.art import backs_of, gallery
from realm.storage.packs.bundles import Archive, BadZip, zipped
from realm.storage.packs.files import read_bytes, toml_files
from realm.storage.packs.folders import Folder, shipped_ids
from realm.storage.packs.loading import Loaded
from realm.storage.packs.named import NamedFile
from realm.storage.packs.problems import PackError, Report
from realm.storage.packs.sheets.reading import sheets_of

_COMMENT = b"A pack for Realm."
BUNDLE = Kind("a bundle", rb"PK\x03\x04.*%s\Z" % re.escape(_COMMENT))
_PAPERS = re.compile(
    r"(readme|licen[cs]es?|copying|notice|credits)([-_][\w-]+)?(\.(md|txt|rst))?", re.IGNORECASE
)


class Bundled(NamedTuple):
    files: list[str]
    size: int
    # The packs that it requires and that do not come with Realm.
    needs: list[str]


def bundle(pack: str | Path, target: Path) -> Bundled:
    check_target(target, BUNDLE)
    loaded = checked([pack])
    if loaded.report.failed:
        raise PackError(loaded.report.problems)
    folder = next(each for each in loaded.folders if each.pack.id in loaded.asked)
    named = [each for each in _named_files(loaded, folder) if each.folder == folder.path]
    files = {
        path.relative_to(folder.path).as_posix(): read_bytes(path, folder.archive)
        for path in [*(toml_files(folder.path, Report(), folder.archive) or ()), *_papers(folder)]
    } | {each.name: each.read() for each in named}
    files = dict(sorted((normalize("NFC", name), data) for name, data in files.items()))
    try:
        data = zipped(files, _COMMENT)
        archive = Archive(target, data)
    except BadZip as error:
        raise NotWritten(target, str(error)) from None
    except UnicodeError:
        raise NotWritten(target, "a file's name is not Unicode; rename it") from None
    for each in named:
        if fault := evolve(each, folder=target, archive=archive).fault():
            raise NotWritten(target, f"in a bundle, {quoted(each.written)} {fault}")
    write_file(target, data, BUNDLE)
    others = [each.pack.id for each in loaded.folders if each is not folder]
    return Bundled(list(files), len(data), [each for each in others if each not in shipped_ids()])


def _named_files(loaded: Loaded, folder: Folder) -> Iterator[NamedFile]:
    yield from gallery(loaded).values()
    yield from backs_of(folder).values()
    yield from (sheet for _, sheet, _ in sheets_of(folder))


def _papers(folder: Folder) -> list[Path]:
    """The licence and the README. A link is left out, since it may lead to anything."""
    if folder.archive:
        found = [each for each in folder.archive.files if each.parent == folder.path]
    else:
        found = [each for each in folder.path.iterdir() if each.is_file() and not each.is_symlink()]
    return [each for each in found if _PAPERS.fullmatch(each.name)]
