"""What a session needs of a place that keeps saves."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Protocol

from realm.storage.saves.document import LARGEST, TOO_LARGE
from realm.storage.saves.encoder import Encoder
from realm.storage.saves.errors import SaveError, WriteFailed
from realm.storage.saves.names import checked_name
from realm.storage.saves.writing import Saved, encode


class Slot(Protocol):
    """One save, which is this session's alone until `close`. Its name is the stem of `path`."""

    path: Path

    @property
    def address(self) -> str:
        """What `SaveStore.open` takes to find it."""

    def is_called(self, name: str) -> bool: ...

    def write(self, data: bytes) -> None:
        """Replace the save whole, or raise `SaveError` and leave it as it was."""

    def delete(self) -> None: ...

    def close(self) -> None: ...


class Opened(NamedTuple):
    saved: Saved
    slot: Slot
    # Whether the game comes from the slot's previous copy.
    recovered: bool = False


class SaveStore(Protocol):
    """Each method raises `SaveError`. A new save is as private as the save at `like`."""

    def open(self, name: str | Path, previous: bool) -> Opened:
        """A save or its previous copy; `reading.decode` turns the bytes into a game."""

    def create(self, name: str, like: Path | None) -> Slot:
        """A slot of just this name, which no save may have."""

    def claim(self, stem: str, like: Path | None) -> Slot:
        """A slot with a free name that is made from any text."""


def write(slot: Slot, saved: Saved, encoder: Encoder) -> None:
    data = encode(saved, encoder)
    # A save that would not load must not replace one that does.
    if len(data) > LARGEST:
        raise WriteFailed(slot.path, TOO_LARGE)
    slot.write(data)


def keep_checkpoint(
    saved: Saved, store: SaveStore, name: str, label: str, like: Path | None
) -> Path:
    """Keep a position as the save `NAME@LABEL`."""
    if saved.history.ironman:
        raise SaveError("An ironman game has no checkpoints.")
    with closing(store.create(f"{name}@{checked_name(label)}", like)) as slot:
        write(slot, saved._replace(checkpoint=True), Encoder())
    return slot.path
