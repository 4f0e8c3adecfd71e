"""A save as JSON: its layout, its limits and its format version. Nothing here knows a game."""

import codecs
import json
import stat
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from realm.storage.saves.errors import Damaged, Missing, SaveError, reason
from realm.storage.text import decode

Document = dict[str, Any]


def _from_format_1(document: Document) -> Document:
    """Its moves were played under other rules, so undo stops here."""
    history = document.get("history")
    if isinstance(history, dict) and isinstance(history.get("moves"), list):
        history["undoable"] = 0
    return document


FORMAT = 2
# `MIGRATIONS[n]` turns a document of format n into one of format n + 1. A new field of the state
# that has a default needs none. `format` is left as the file gave it.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _from_format_1}

# Half for the most content that packs may hold, and half for the game.
LARGEST = 64 << 20
DEEPEST = 64
TOO_LARGE = f"it is larger than {LARGEST >> 20} MiB, the limit for a save"
_TOO_DEEP = f"it is nested more than {DEEPEST} deep, the limit for a save"


def lay_out(summary: Mapping[str, Any], sections: Mapping[str, bytes]) -> bytes:
    """One JSON object: a first line that the listing can read alone, then a line a section."""
    # The content is most of the bytes, so it is copied only once.
    body, checksum = [], 0
    for key, text in sections.items():
        body += [b'"%s":' % key.encode(), text, b",\n"]
    body[-1] = b"}\n"
    for part in body:
        checksum = zlib.crc32(part, checksum)
    header = json.dumps({"format": FORMAT, "summary": summary, "checksum": checksum})
    return b"".join([header.removesuffix("}").encode(), b",\n", *body])


def read_bytes(path: Path) -> bytes:
    """The bytes of an ordinary file within the size limit."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SaveError(f"{path} is not a save: it is not an ordinary file.")
        if status.st_size > LARGEST:
            raise Damaged(path, TOO_LARGE)
        return path.read_bytes()
    except FileNotFoundError:
        raise Missing(path) from None
    except OSError as error:
        raise SaveError(f"Could not read {path}: {reason(error)}.") from error


def read(path: Path) -> tuple[Document, bool]:
    """The document in today's format, and whether it is still just as it was written."""
    data = read_bytes(path)
    document = _parse(path, data)
    _check_shape(path, document)
    version = _version(path, document)
    untouched = document.get("checksum") == _split(data)[1]
    for older in range(version, FORMAT):
        document = MIGRATIONS[older](document)
    return document, untouched


def read_header(path: Path) -> Document:
    """At least the format and the summary: from the first line alone, if the rest is untouched."""
    line, checksum = _split(read_bytes(path))
    with suppress(ValueError, RecursionError):
        header: Document = json.loads(line.removesuffix(b",") + b"}")
        if header.get("format") in (*MIGRATIONS, FORMAT) and header.get("checksum") == checksum:
            return header
    return read(path)[0]


def _split(data: bytes) -> tuple[bytes, int]:
    """The first line and the checksum of the rest, whatever an editor did to the line ends."""
    line, _, body = data.replace(b"\r\n", b"\n").partition(b"\n")
    return line, zlib.crc32(body)


def _parse(path: Path, data: bytes) -> Any:
    text = data.removeprefix(codecs.BOM_UTF8).strip()
    if not text:
        raise Damaged(path, "it is empty")
    try:
        return json.loads(data)
    except RecursionError:
        cause = _TOO_DEEP
    except UnicodeError:
        cause = _not_unicode(data)
    except json.JSONDecodeError as error:
        ends_early = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        if text.startswith(b"{") and (ends_early or not text.endswith(b"}")):
            cause = "it is cut short"
        else:
            cause = f"it is not JSON at line {error.lineno}, column {error.colno}"
    except ValueError:
        cause = "it holds a number that is far too long"
    raise Damaged(path, cause)


def _not_unicode(data: bytes) -> str:
    decoded = decode(data)
    if not (decoded and decoded.doubtful and decoded.text.lstrip().startswith("{")):
        return "it is not text"
    return f"it is not Unicode, where a word reads as {decoded.doubtful[1]!r}; save it as UTF-8"


def _check_shape(path: Path, document: Any) -> None:
    level = [document]
    for _ in range(DEEPEST + 1):
        below: list[Any] = []
        for value in level:
            if type(value) is dict:
                below += value.values()
            elif type(value) is list:
                below += value
            elif type(value) is int and value.bit_length() > 64:
                raise Damaged(path, "it holds a number of more than 64 bits")
        if not below:
            return
        level = below
    raise Damaged(path, _TOO_DEEP)


def _version(path: Path, document: Any) -> int:
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int:
        raise Damaged(path, "it has no format number, so it is not a Realm save")
    if version > FORMAT:
        raise SaveError(
            f"{path} was saved by a newer version of Realm, in format {version}; this version "
            f"reads up to format {FORMAT}. Upgrade Realm to play it."
        )
    if any(older not in MIGRATIONS for older in range(version, FORMAT)):
        raise Damaged(path, f"there has never been a format {version}")
    return version
