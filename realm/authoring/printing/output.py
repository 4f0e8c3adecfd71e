"""Writes a PDF whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from realm.core.errors import RealmError


def check_target(path: Path) -> None:
    """Refuse a path that cannot take a PDF, or whose file would be a loss."""
    if not path.parent.is_dir():
        raise RealmError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.is_file():
        with path.open("rb") as file:
            if file.read(5) not in (b"%PDF-", b""):
                raise RealmError(f"{path} exists and is not a PDF. Choose another name.")
    elif path.exists():
        raise RealmError(f"{path} is not a file. Name one, such as cards.pdf.")


def write_pdf(path: Path, pdf: bytes) -> None:
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".realm-cards-{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(pdf)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise RealmError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
