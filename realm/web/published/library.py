"""The site's packs, and the terminal's own kind of saves in a folder that the page keeps."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.text import Text
from realm.session.session import Session
from realm.storage.saves.document import read_bytes
from realm.storage.saves.folders import PREVIOUS, SUFFIX
from realm.storage.saves.reading import decode
from realm.storage.saves.store import FileStore
from realm.web.library import FileLibrary
from realm.web.published.bundle import Bundle
from realm.web.published.game import Game


class SiteLibrary(FileLibrary):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.store = game, FileStore(game.content("adventure"))
        # While one is open, new games are played with its packs.
        self.bundle: Bundle | None = None

    def adventure(self) -> Content:
        return self.bundle.adventure if self.bundle else self.game.content("adventure")

    def is_authored(self) -> bool:
        return self.adventure().packs[-1].id != "base"

    def tutorial(self) -> Content:
        return self.game.content("tutorial")

    def tavern(self) -> Content:
        return self.bundle.tavern if self.bundle else self.game.content("tavern")

    def art(self, kind: str, entry: Entry) -> str:
        """The host puts an address in its place, once it knows whose picture this is."""
        return f"{kind}/{entry.id}"

    def commemorate(self, session: Session) -> Sequence[Text]:
        from realm.terminal.ending import commemorate

        rank, _, troubles = commemorate(session)
        lines: list[Text] = [[("bad", trouble)] for trouble in troubles]
        return [*lines, f"That is number {rank} in the hall of fame."] if rank else lines

    def take_in(self, file: Path, called: str) -> str:
        """Keep a save that can be played, under a name that no other has, and give that name."""
        data = read_bytes(file)
        decode(data, Path(called))
        stem = called.removesuffix(".txt").removesuffix(PREVIOUS).removesuffix(SUFFIX)
        with closing(self.store.claim(stem, None)) as slot:
            slot.write(data)
        return slot.path.stem
