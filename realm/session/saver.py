"""Which slot of its store a session is saved in, and how that changes."""

from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

from realm.storage.saves.encoder import Encoder
from realm.storage.saves.errors import SaveError
from realm.storage.saves.protocol import SaveStore, Slot, keep_checkpoint, write
from realm.storage.saves.writing import Saved, summarise


class Saver:
    def __init__(self, store: SaveStore | None = None) -> None:
        self.error: str | None = None
        self._given = store
        # The last slot, which still names the save once it is closed.
        self._last: Slot | None = None
        self._slot: Slot | None = None
        self._encoder = Encoder()

    @cached_property
    def _store(self) -> SaveStore:
        if self._given is not None:
            return self._given
        from realm.storage.saves.store import FileStore

        return FileStore()

    @property
    def path(self) -> Path | None:
        return self._last.path if self._last else None

    @property
    def address(self) -> str:
        return self._last.address if self._last else ""

    def begin(self, saved: Saved, name: str | None) -> None:
        self._take(self._new_slot(saved, name, None))
        self.autosave(saved)

    def open(self, name_or_file: str | Path, previous: bool) -> Saved:
        saved, slot, recovered = self._store.open(name_or_file, previous)
        if not (recovered or saved.checkpoint):
            self._take(slot)
            return saved
        slot.close()
        stem = f"{slot.path.stem}-recovered" if recovered else slot.path.stem.replace("@", "-")
        self._take(self._store.claim(stem, slot.path))
        saved = saved._replace(checkpoint=False)
        self.autosave(saved)
        return saved

    def autosave(self, saved: Saved) -> None:
        if self._slot:
            try:
                write(self._slot, saved, self._encoder)
                self.error = None
            except KeyboardInterrupt:
                # The move is played, and the player may leave without making another.
                self.autosave(saved)
                raise
            except SaveError as error:
                self.error = f"{error} Any earlier save is safe and you can play on."
                # A front end that brings its own store has no `export`.
                if self._given is None:
                    self.error += " To save elsewhere, type `export FILE`."

    def save(self, saved: Saved, name: str | None) -> Path:
        if self._slot and (name is None or self._slot.is_called(name)):
            write(self._slot, saved, self._encoder)
            self.error = None
            return self._slot.path
        return self._move(saved, self._new_slot(saved, name, self.path))

    def save_to(self, saved: Saved, typed: str | Path) -> Path:
        from realm.storage.saves.store import create_at

        return self._move(saved, create_at(typed, self._name(saved), self.path))

    def checkpoint(self, saved: Saved, label: str) -> Path:
        return keep_checkpoint(saved, self._store, self._name(saved), label, self.path)

    def save_upgraded(self, before: Saved, after: Saved) -> None:
        """The next move replaces the previous copy, so the old packs get a checkpoint."""
        if self.path and not before.history.ironman:
            with closing(self._store.claim(f"{self.path.stem}@before-upgrade", self.path)) as slot:
                write(slot, before._replace(checkpoint=True), self._encoder)
        self.save(after, None)

    def branch(self, stem: str) -> "Saver":
        """Another, for a copy of the game under a fresh name. It has yet to write."""
        saver = Saver(self._given)
        saver._take(self._store.claim(stem, self.path))
        return saver

    def close(self) -> None:
        if self._slot:
            self._slot.close()
        self._slot = None

    def _name(self, saved: Saved) -> str:
        return self.path.stem if self.path else _stem(saved)

    def _new_slot(self, saved: Saved, name: str | None, like: Path | None) -> Slot:
        if name is None:
            return self._store.claim(_stem(saved), like)
        return self._store.create(name, like)

    def _take(self, slot: Slot) -> None:
        self.close()
        self._slot = self._last = slot
        self.error = None

    def _move(self, saved: Saved, slot: Slot) -> Path:
        try:
            write(slot, saved, self._encoder)
        except BaseException:
            slot.close()
            raise
        # Left behind, an ironman's old save would be a checkpoint.
        if self._slot and saved.history.ironman:
            with suppress(OSError, SaveError):
                self._slot.delete()
        self._take(slot)
        return slot.path


def _stem(saved: Saved) -> str:
    summary = summarise(saved)
    return "-".join(summary.heroes) if summary.campaign else summary.game
