"""The terminal's own saves, packs and hall of fame, for the application."""

from collections.abc import Sequence
from pathlib import Path

from realm.core.errors import RealmError
from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.text import Text
from realm.session.session import Session
from realm.session.starts import tutorial_pack
from realm.storage.packs import load_packs
from realm.storage.saves import fame
from realm.storage.saves.document import Listed, Result
from realm.storage.saves.folders import previous_copy
from realm.storage.saves.listing import list_saves
from realm.storage.saves.reading import read_saved
from realm.storage.saves.store import FileStore
from realm.terminal.ending import closing_words
from realm.web.gallery import Gallery


class FileLibrary:
    def __init__(self, packs: Sequence[str] = ()) -> None:
        """Packs are read for each new game, so that an author's edit needs no restart."""
        self.store = FileStore()
        self._adventure, self._tavern = packs or ("base",), ("tavern", *packs)
        self.gallery = Gallery(self._adventure, self._tavern)

    def saves(self) -> Sequence[Listed]:
        return list_saves()

    def has_sound_copy(self, save: Path) -> bool:
        try:
            read_saved(previous_copy(save))
        except RealmError:
            return False
        return True

    def fame(self) -> Sequence[Result]:
        return fame.best()

    def commemorate(self, session: Session) -> Sequence[Text]:
        return closing_words(session, ranked=True)

    def adventure(self) -> Content:
        return load_packs(self._adventure)

    def is_authored(self) -> bool:
        return tuple(self._adventure) != ("base",)

    def tutorial(self) -> Content:
        return load_packs([tutorial_pack()])

    def tavern(self) -> Content:
        return load_packs(self._tavern)

    def art(self, kind: str, entry: Entry) -> str | None:
        return self.gallery.address(kind, entry)
