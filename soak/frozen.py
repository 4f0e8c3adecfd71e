"""The saves and packs that released versions made. Nothing writes them again."""

import zlib
from pathlib import Path

import tomli

from tests.helpers import ROOT

LIST = ROOT / "tests" / "frozen.toml"


def frozen_saves() -> list[Path]:
    return sorted(
        [*ROOT.glob("saves/sample-format-?.json"), *ROOT.glob("tests/**/*-format-?.json")]
    )


def frozen_packs() -> list[Path]:
    """Each is a folder or a bundle."""
    return sorted(ROOT.glob("tests/storage/packs/samples/*"))


def name_of(sample: Path) -> str:
    return sample.relative_to(ROOT).as_posix()


def listed_sums() -> dict[str, int]:
    return tomli.loads(LIST.read_text("utf-8"))


def checksum(sample: Path) -> int:
    """Of a file, or of a folder's files in order. Git may have changed the ends of lines."""
    files = [sample] if sample.is_file() else sorted(filter(Path.is_file, sample.rglob("*")))
    return zlib.crc32(b"".join(file.read_bytes() for file in files).replace(b"\r", b""))
