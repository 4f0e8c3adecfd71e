"""Putting a site in a folder or a zip, over nothing but an earlier publication."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from realm.storage import disk
from realm.storage.packs.bundles import zipped
from realm.web.publishing.site import INDEX

_SETTINGS = re.compile(rb'<script type="application/json" id="realm-site">(.*?)</script>')
_VERSIONED = re.compile(r"(app|python|game|art)-[0-9a-f]{12}")
_LARGEST_PAGE = 1 << 20
# What a desktop leaves in a folder that has only been looked at.
_TRACES = {".DS_Store", "Thumbs.db", "desktop.ini"}


def is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def earlier_id(target: Path) -> str | None:
    """The id of the game that is published there. Raises if anything else is in the way."""
    try:
        if _is_free(target):
            return None
    except OSError as error:
        raise disk.NotWritten(target, error.strerror or str(error)) from error
    with suppress(OSError, BadZipFile, LookupError, TypeError, ValueError):
        if found := _SETTINGS.search(_page_of(target)):
            return str(json.loads(found[1])["id"])
    raise disk.NotWritten(target, "it exists and is not a published game. Choose another name")


def write_site(target: Path, files: Mapping[str, bytes]) -> None:
    earlier_id(target)
    try:
        with ExitStack() as undo:
            home = target.parent if is_zip(target) else target
            for folder in (*reversed(home.parents), home):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            if is_zip(target):
                disk.write_file(target, zipped(files), None)
            else:
                _write_folder(target, files)
            undo.pop_all()
    except OSError as error:
        raise disk.NotWritten(target, error.strerror or str(error)) from error


def _is_free(target: Path) -> bool:
    if not os.path.lexists(target):
        return True
    if is_zip(target):
        return target.is_file() and not target.stat().st_size
    return target.is_dir() and all(
        each.name in _TRACES or each.name.startswith(".realm-") for each in target.iterdir()
    )


def _page_of(target: Path) -> bytes:
    with ExitStack() as stack:
        if is_zip(target) and target.is_file():
            page = stack.enter_context(ZipFile(target)).open(INDEX)
        elif not is_zip(target) and (target / INDEX).is_file():
            page = (target / INDEX).open("rb")
        else:
            return b""
        return stack.enter_context(page).read(_LARGEST_PAGE)


def _write_folder(target: Path, files: Mapping[str, bytes]) -> None:
    """In place, so that the author's own `.git` or `CNAME` stays.

    The new folders go in beside the old, and then `index.html` turns from one set to the other.
    """
    tops = list(dict.fromkeys(name.partition("/")[0] for name in files))
    with TemporaryDirectory(".new", ".realm-", target, ignore_cleanup_errors=True) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        old.mkdir()
        for name, data in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            disk.write_synced(new / name, data)
        with ExitStack() as undo:
            for top in sorted(tops, key=lambda top: (top == INDEX, top in files)):
                if top == INDEX:
                    disk.rename(new / top, target / top)
                elif _contents(target / top) != _contents(new / top):
                    if os.path.lexists(target / top):
                        _move(target / top, old / top, undo)
                    _move(new / top, target / top, undo)
            undo.pop_all()
        # The site is whole. What cannot be cleared away now is cleared by the next publication.
        with suppress(OSError):
            for each in list(target.iterdir()):
                if _VERSIONED.fullmatch(each.name) and each.name not in tops:
                    disk.rename(each, old / each.name)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    disk.rename(source, target)
    undo.callback(disk.rename, target, source)


def _contents(top: Path) -> dict[Path, bytes]:
    paths = top.rglob("*") if top.is_dir() else [top]
    return {path.relative_to(top): path.read_bytes() for path in paths if path.is_file()}
