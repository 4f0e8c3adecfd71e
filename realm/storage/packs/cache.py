"""Keeps the shipped packs, once read and checked, as JSON in the user's cache folder.

Reading them takes longer than all the rest of the start. The cache is only data, and is only
an aid: if it is stale, damaged or cannot be written, the packs are read as any others are.
"""

import json
import marshal
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from realm.model.content import Content, memo_key
from realm.storage.disk import NotWritten, write_file
from realm.storage.packs.data import content_lines, late_keys, restored

_FACTS = f"{__name__}.facts"
_PACKAGE = Path(__file__).parents[2]
# A wheel carries the packs inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "content"


def cache_folder() -> Path:
    return Path(os.environ.get("REALM_CACHE") or user_cache_path("realm", appauthor=False))


def cached(names: Sequence[str | Path], read: Callable[[], Content]) -> Content:
    """What `read` gives for these packs."""
    # Taken before the packs are read, so that an edit meanwhile leaves the cache stale.
    stamp = _stamp(names)
    if stamp is None:
        return read()
    # Each installation has files of its own, or two would keep replacing each other's.
    installation = zlib.crc32(os.fsencode(_PACKAGE))
    path = cache_folder() / f"{'+'.join(map(str, ('core', *names)))}.{installation:08x}.cache"
    with suppress(OSError, ValueError), path.open("rb") as file:
        seal, body = file.readline(), file.read()
        if int(seal) == zlib.crc32(body, stamp):
            return unpacked(body)
    content = read()
    body = packed(content)
    with suppress(OSError, NotWritten):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, b"%d\n%s" % (zlib.crc32(body, stamp), body), None)
    return content


def packed(content: Content) -> bytes:
    """Its first line is what a start would otherwise read every card or class to learn."""
    from realm.adventure.game import FACTS

    facts = {memo_key(fact): fact(content) for fact in (*FACTS, late_keys)}
    return b"%s\n%s" % (json.dumps(facts).encode(), content_lines(content))


def unpacked(body: bytes) -> Content:
    """It checks nothing, so it is not for anybody's files."""
    facts, _, lines = body.partition(b"\n")
    content = restored(lines)
    content.memo.update(json.loads(facts))
    content.memo[_FACTS] = facts
    return content


def repacked(content: Content) -> bytes | None:
    """What it was `unpacked` from, if it was. No entry has to be restored for this."""
    facts = content.memo.get(_FACTS)
    return facts and b"%s\n%s" % (facts, content_lines(content))


def _stamp(names: Sequence[str | Path]) -> int | None:
    """A number that changes with any source; None unless every name is a shipped id."""
    with suppress(OSError):
        if {each.name for each in SHIPPED.iterdir() if each.is_dir()}.issuperset(names):
            return zlib.crc32(marshal.dumps(list(_sources()), 0))
    return None


def _sources() -> Iterator[tuple[str, int, int]]:
    """The path, size and time of each pack file, and of the code that gives it meaning."""
    code = (_PACKAGE / name for name in ("model", "storage", "adventure"))
    folders = [str(each) for each in (SHIPPED, *code)]
    for folder in folders:
        with os.scandir(folder) as entries:
            for entry in entries:
                if not entry.is_dir():
                    status = entry.stat()
                    yield entry.path, status.st_size, status.st_mtime_ns
                elif entry.name != "__pycache__":
                    folders.append(entry.path)
