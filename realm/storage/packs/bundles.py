"""Zip files, read into memory and never unpacked, so that no name in one becomes a real path."""

import re
import stat
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from realm.core.errors import RealmError
from realm.storage.faults import quoted

LARGEST_BUNDLE = 64 << 20
MOST_MEMBERS = 10_000
LONGEST_NAME = 1000

_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_ABSOLUTE = re.compile("/|[A-Za-z]:")
# Windows writes names in its country's code page, and does not say which.
_CODE_PAGES = (437, 850, 852, 857, 866, 737, 775, 862, 720, 874, 932, 936, 949, 950, 1250, 1252)


class BadZip(RealmError):
    """The cause, worded to follow the file's name."""


class Archive:
    """Each file has a path as if the zip were a folder: `fen.zip/fen/pack.toml`."""

    def __init__(self, path: Path, raw: bytes, largest: int = LARGEST_BUNDLE) -> None:
        self.path = path
        too_many = BadZip(f"the zip is beyond the limit of {MOST_MEMBERS} files")
        if len(raw) > largest:
            raise BadZip(f"the zip is larger than the limit of {largest >> 20} MB")
        # Counted by their marks, since zipfile would first list a million of them.
        if raw.count(b"PK\1\2") > 2 * MOST_MEMBERS:
            raise too_many
        try:
            self._zip = ZipFile(BytesIO(raw))
        except _DAMAGE:
            raise BadZip("the zip is damaged or cut short; get a fresh copy") from None
        members = self._zip.infolist()
        if len(members) > MOST_MEMBERS:
            raise too_many
        if sum(member.file_size for member in members) > largest:
            raise BadZip(f"the zip unpacks to more than the limit of {largest >> 20} MB")
        self._members: dict[str, ZipInfo] = {}
        self._caseless: dict[str, str] = {}
        self._read: dict[str, bytes] = {}
        for member in members:
            self._admit(member)

    @classmethod
    def at(cls, path: Path) -> "Archive":
        try:
            if path.stat().st_size > LARGEST_BUNDLE:
                raise BadZip(f"the zip is larger than the limit of {LARGEST_BUNDLE >> 20} MB")
            return cls(path, path.read_bytes())
        except OSError as error:
            raise BadZip(f"cannot be read: {error.strerror}") from None

    def _admit(self, member: ZipInfo) -> None:
        written, is_unicode = _name_of(member)
        parts = _parts(written)
        for unsafe, cause in (
            (len(written) > LONGEST_NAME, f"has a name of more than {LONGEST_NAME} characters"),
            (parts and _ABSOLUTE.match(written), "is an absolute path; zip the folder again"),
            (".." in parts, "climbs out of the zip; zip the folder again"),
            (stat.S_ISLNK(member.external_attr >> 16), "is a link; zip the file itself"),
            (member.flag_bits & _ENCRYPTED, "is encrypted; zip it again with no password"),
            (
                member.compress_type not in (ZIP_STORED, ZIP_DEFLATED),
                "is compressed in an unusual way; zip it again with Deflate",
            ),
        ):
            if unsafe:
                raise BadZip(f"{quoted(written)} {cause}")
        if not parts or written.endswith("/") or "__MACOSX" in parts or parts[-1][:2] == "._":
            return
        name = "/".join(parts)
        # In an unknown code page, what looks like a capital may be half of another letter.
        key = name.lower() if is_unicode else name
        if key in self._caseless or name in self._members:
            raise BadZip(f"{quoted(name)} is in the zip twice; keep one")
        self._members[name], self._caseless[key] = member, name

    @cached_property
    def files(self) -> list[Path]:
        return [self.path / name for name in sorted(self._members)]

    def verify(self) -> None:
        """Raise `BadZip` if any file is damaged."""
        for path in self.files:
            self.read(path)

    def read(self, path: Path) -> bytes:
        name = path.relative_to(self.path).as_posix()
        if name not in self._read:
            member = self._members[name]
            try:
                with self._zip.open(member) as file:
                    # Asked for a length, zipfile inflates no more than that.
                    self._read[name] = file.read(member.file_size + 1)
            except _DAMAGE:
                cause = "is damaged, or larger than the zip says; get a fresh copy"
                raise BadZip(f"{quoted(name)} {cause}") from None
        return self._read[name]

    def find(self, folder: Path, name: str) -> Path | None:
        """The file that a pack in this folder means by a name."""
        spellings = [name := normalize("NFC", name)]
        for page in () if name.isascii() else _CODE_PAGES:
            with suppress(UnicodeError, LookupError):
                spellings.append(name.encode(f"cp{page}").decode("cp437"))
        for spelling in spellings:
            whole = "/".join([*folder.relative_to(self.path).parts, *_parts(spelling)])
            if found := whole if whole in self._members else self._caseless.get(whole.lower()):
                return self.path / found
        return None


def _parts(name: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]


def _name_of(member: ZipInfo) -> tuple[str, bool]:
    """With whether it is known to be read rightly. macOS writes UTF-8 and does not say so."""
    name, is_unicode = member.orig_filename, bool(member.flag_bits & _UTF_8)
    if not is_unicode:
        with suppress(UnicodeError):
            name, is_unicode = name.encode("cp437").decode(), True
    return normalize("NFC", name).replace("\\", "/").replace("\0", "?"), is_unicode


def zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """The same files give the same bytes: no time, owner or system is recorded."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = comment
        for name, data in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()
