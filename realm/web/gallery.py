"""The packs' own pictures."""

from collections.abc import Sequence

from realm.model.fields import Entry
from realm.storage.packs.art import Art, gallery
from realm.storage.packs.loading import read_packs


class Gallery:
    """A save may name any file as art, so only what the packs on the disk name is served."""

    def __init__(self, *stacks: Sequence[str]) -> None:
        self._unread = list(stacks)
        self._found: dict[tuple[str, str], Art] = {}

    def show(self, found: dict[tuple[str, str], Art]) -> None:
        """These, in place of all that it has read or would read."""
        self._unread, self._found = [], found

    def address(self, kind: str, entry: Entry) -> str | None:
        while (kind, entry.id) not in self._found and self._unread:
            self._found = gallery(read_packs(self._unread.pop(0))) | self._found
        return f"art/{kind}/{entry.id}" if self.file(kind, entry.id) else None

    def file(self, kind: str, key: str) -> Art | None:
        """Checked each time, since the file may have become a link to another."""
        art = self._found.get((kind, key))
        return art if art and not art.fault() else None
