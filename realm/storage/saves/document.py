"""A save as JSON: its layout, its limits and its format version. Nothing here knows a game."""

import codecs
import json
import stat
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from realm.storage.saves.errors import Damaged, Missing, SaveError, reason

Document = dict[str, Any]

FORMAT = 2
# Half for the most content that packs may hold, and half for the game.
LARGEST = 64 << 20
DEEPEST = 64
TOO_LARGE = f"it is larger than {LARGEST >> 20} MiB, the limit for a save"
_TOO_DEEP = f"it is nested more than {DEEPEST} deep, the limit for a save"


class Summary(NamedTuple):
    """A save's first line. `day` and `campaign` are None in a game that has none."""

    game: str
    heroes: list[str]
    day: int | None
    campaign: str | None
    moves: int
    outcome: str | None
    ironman: bool
    checkpoint: bool
    # ISO 8601, in UTC.
    saved: str


class Listed(NamedTuple):
    """A file with its summary, or else with what is wrong with it."""

    name: str
    path: Path
    summary: Summary | None
    problem: str | None


class Result(NamedTuple):
    """A line of the hall of fame."""

    heroes: Sequence[str]
    campaign: str
    difficulty: str
    outcome: str
    score: int
    days: int
    seed: int
    ironman: bool = False
    # As 2031-05-17; the hall fills it in.
    date: str = ""
    # The save's id, which its copies and checkpoints share.
    id: str = ""


class Line(NamedTuple):
    """The line after the first, which never changes, with its part of the checksum."""

    data: bytes
    checksum: int


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def line_of(key: str, text: bytes) -> Line:
    data = b'"%s":%s,\n' % (key.encode(), text)
    return Line(data, zlib.crc32(data))


def lay_out(summary: Summary, constant: Line, sections: Mapping[str, bytes]) -> bytes:
    """One JSON object: a first line that the listing can read alone, then a line a section."""
    rest = _lines(sections)
    checksum = zlib.crc32(rest, constant.checksum)
    header = json.dumps({"format": FORMAT, "summary": summary._asdict(), "checksum": checksum})
    return b"".join([header.removesuffix("}").encode(), b",\n", constant.data, rest])


def emptied(data: bytes, key: str, constant: Line) -> bytes | None:
    """With an empty table in place of its second line, if that is this one."""
    first, _, rest = data.partition(b"\n")
    if not rest.startswith(constant.data):
        return None
    return b"%s\n%s%s" % (first, line_of(key, b"{}").data, rest[len(constant.data) :])


def _lines(sections: Mapping[str, bytes]) -> bytes:
    lines = (b"%s:%s" % (json.dumps(key).encode(), text) for key, text in sections.items())
    return b",\n".join(lines) + b"}\n"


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


def parse(data: bytes, path: Path) -> Document:
    """The document, in any format up to today's. `path` names it in errors."""
    document: Document = _parse(path, data)
    _check_shape(path, document)
    _check_version(path, document)
    return document


def is_untouched(document: Document, data: bytes) -> bool:
    """Whether it holds just what was written, however an editor has laid it out."""
    if document.get("checksum") == _split(data)[1]:
        return True
    sections = {
        key: json.dumps(value, separators=(",", ":")).encode()
        for key, value in document.items()
        if key not in ("format", "summary", "checksum")
    }
    return document.get("checksum") == zlib.crc32(_lines(sections))


def read_header(path: Path) -> Document:
    """At least the format and the summary: from the first line alone, if the rest is untouched."""
    data = read_bytes(path)
    line, checksum = _split(data)
    with suppress(ValueError, RecursionError):
        header: Document = json.loads(line.removesuffix(b",") + b"}")
        if header.get("format") in range(1, FORMAT + 1) and header.get("checksum") == checksum:
            return header
    return parse(data, path)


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
    from realm.storage.text import decode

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


def _check_version(path: Path, document: Any) -> None:
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int:
        raise Damaged(path, "it has no format number, so it is not a Realm save")
    if version > FORMAT:
        raise SaveError(
            f"{path} was saved by a newer version of Realm, in format {version}; this version "
            f"reads up to format {FORMAT}. Upgrade Realm to play it."
        )
    if version < 1:
        raise Damaged(path, f"there has never been a format {version}")
