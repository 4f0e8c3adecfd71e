"""A friend's bundle, opened by the player."""

from contextlib import chdir
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from realm.model.content import Content
from realm.storage.packs.art import art_faults, gallery
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.loading import Loaded, read_packs
from realm.storage.saves.names import allowed


def with_sound_art(loaded: Loaded) -> Content:
    """The content; or raise `PackError`, for a picture that cannot be shown too."""
    for fault in art_faults(loaded):
        loaded.note(fault)
    return loaded.playable()


class Bundle:
    def __init__(self, data: bytes, called: str) -> None:
        """Raises `PackError`, whose problems call the file what the player does."""
        self._data, self.key = data, sha256(data).hexdigest()[:12]
        stem = "".join(filter(allowed, called))[:60].removesuffix(".zip").strip(". ")
        self._file = Path(f"{stem or 'bundle'}.zip")
        loaded = self._read()
        self.adventure = with_sound_art(loaded)
        self.pack = self.adventure.packs[-1]
        self.art = {f"{kind}/{key}": art for (kind, key), art in gallery(loaded).items()}

    @cached_property
    def tavern(self) -> Content:
        return self._read("tavern").playable()

    def _read(self, *beneath: str) -> Loaded:
        if not SHIPPED.exists():
            unpack_archive(SHIPPED.with_suffix(".zip"), SHIPPED)
        with TemporaryDirectory() as folder, chdir(folder):
            self._file.write_bytes(self._data)
            return read_packs([*beneath, self._file])
