"""The packs as they last were when they could be played."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from realm.model.content import Content
from realm.storage.packs.art import art_faults, gallery
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.folders import Folder
from realm.storage.packs.loading import Loaded, read_packs
from realm.storage.packs.memory import Memory, Stamp, stamp
from realm.storage.packs.problems import PackError, Problem, Report
from realm.web.library import FileLibrary


class EditedLibrary(FileLibrary):
    def __init__(self, packs: Sequence[str]) -> None:
        """Raises `PackError` if they cannot be played."""
        super().__init__(packs)
        self.names, self._memory = packs, Memory()
        self.problems: list[Problem] = []
        # Those to watch.
        self.folders: list[Path] = []
        self._for_tavern: tuple[Loaded, Content] | None = None
        loaded = read_packs(packs, memory=self._memory)
        self._take(loaded, loaded.playable())

    def reload(self) -> bool:
        """Read what has changed. False if it has a slip, and then the last packs stay."""
        loaded = read_packs(self.names, memory=self._memory)
        if loaded.content is None or loaded.report.failed:
            self.problems = loaded.report.problems
            self.folders = list(dict.fromkeys([*self.folders, *_paths(_editable(loaded))]))
            return False
        self._take(loaded, loaded.content)
        return True

    def adventure(self) -> Content:
        return self._content

    def tavern(self) -> Content:
        if any(pack.id == "tavern" for pack in self._content.packs[:2]):
            return self._content
        if not self._for_tavern or self._for_tavern[0] is not self.loaded:
            # While there is a slip, any earlier reading serves.
            with suppress(*[PackError] if self._for_tavern else []):
                content = read_packs(self._tavern, memory=self._memory).playable()
                self._for_tavern = self.loaded, content
        assert self._for_tavern
        return self._for_tavern[1]

    def _take(self, loaded: Loaded, content: Content) -> None:
        editable = _editable(loaded)
        # The named folders. Those that they require are watched too, but are somebody else's.
        self.own = [each.pack for each in editable if each.pack.id in loaded.asked]
        self.folders = _paths(editable)
        self.loaded, self._content = loaded._replace(asked={p.id for p in self.own}), content
        pictures = gallery(loaded)
        self.gallery.show(pictures)
        self.pictures: list[Stamp] = [
            None if art.fault() else stamp(art.path) for art in pictures.values()
        ]
        # A report of their own, since a missing picture does not stop play.
        noted = loaded._replace(report=Report())
        for fault in art_faults(loaded):
            noted.note(fault)
        self.problems = [*loaded.report.problems, *noted.report.problems]


def _editable(loaded: Loaded) -> list[Folder]:
    shipped = SHIPPED.resolve()
    return [
        folder
        for folder in loaded.folders
        if not folder.archive and not folder.path.resolve().is_relative_to(shipped)
    ]


def _paths(folders: Sequence[Folder]) -> list[Path]:
    return [folder.path.resolve() for folder in folders]
