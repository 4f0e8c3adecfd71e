"""What the application needs of the place where it runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.text import Text
from realm.session.session import Session
from realm.storage.saves.document import Listed, Result
from realm.storage.saves.protocol import SaveStore


class Library(Protocol):
    @property
    def store(self) -> SaveStore: ...

    def saves(self) -> Sequence[Listed]:
        """Newest first. The store opens each by its `path`."""

    def has_sound_copy(self, save: Path) -> bool:
        """Whether a damaged save's previous copy could be played."""

    def fame(self) -> Sequence[Result]: ...

    def commemorate(self, session: Session) -> Sequence[Text]:
        """Keep a finished game's result, and say what was kept."""

    def adventure(self) -> Content: ...

    def is_authored(self) -> bool:
        """Whether the adventure is somebody's own pack, which is what its visitor has come for."""

    def tutorial(self) -> Content: ...

    def tavern(self) -> Content: ...

    def art(self, kind: str, entry: Entry) -> str | None:
        """The address of an entry's own picture, if it has one."""
