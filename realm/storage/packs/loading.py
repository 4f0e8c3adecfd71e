"""Reads a stack of packs from start to finish, gathering every problem."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from realm.model.content import Content, Pack
from realm.storage.faults import Fault, Trail
from realm.storage.packs.building import build
from realm.storage.packs.files import read_document, toml_files
from realm.storage.packs.folders import Finder, Folder
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.marks import kept_apart
from realm.storage.packs.memory import Memory, NotingScope
from realm.storage.packs.pace import paced
from realm.storage.packs.problems import PackError, Place, Report
from realm.storage.packs.stacking import Stack
from realm.storage.scope import Scope


class Loaded(NamedTuple):
    """`content` is None if a pack or a whole file is missing; errors leave parts of it `LOST`."""

    content: Content | None
    folders: list[Folder]
    stack: Stack
    report: Report
    # The ids of the packs that were named, and not only required.
    asked: Collection[str] = ()

    def note(self, fault: Fault) -> None:
        """Report a fault whose path starts with a kind and an id."""
        place = self.stack.locate(fault.path) if fault.path else None
        if place and fault.rival and (rival := self.stack.locate(fault.rival)):
            if self.folders.index(self.folder_of(rival)) > self.folders.index(
                self.folder_of(place)
            ):
                rival, place = place, rival
            self.report.error(place, f"{fault.cause}, defined at {rival}", fault.fix)
        elif place:
            if fault.in_key and len(fault.path) > 2:
                self.report.fault(
                    place._replace(path=place.path[:-1]), fault._replace(path=place.path[-1:])
                )
            else:
                self.report.fault(place, fault._replace(path=()))
        else:
            self.report.fault(self.folders[-1].manifest.place, fault)

    def folder_of(self, place: Place) -> Folder:
        holders = [each for each in self.folders if place.source.path.is_relative_to(each.path)]
        # The innermost, since one pack's zip may lie in another's folder.
        return max(holders, key=lambda each: len(each.path.parts))

    def author(self, path: Trail) -> Pack:
        """The pack that wrote what stands at `(kind, id, field, ...)`."""
        place = self.stack.locate(path)
        return (self.folder_of(place) if place else self.folders[-1]).pack

    def owns(self, kind: str, key: str) -> bool:
        """Whether a pack that was named adds or changes the entry."""
        draft = self.stack.drafts[kind][key]
        return draft is not None and self.folder_of(draft.place).pack.id in self.asked

    def playable(self) -> Content:
        self.report.tell_doubts()
        if self.content is None or self.report.failed:
            raise PackError(self.report.problems)
        return self.content


def read_packs(
    packs: Sequence[str | Path], with_tests: bool = False, memory: Memory | None = None
) -> Loaded:
    """Only the named packs' story tests are ever read: a later pack may well outdate the rest."""
    report = Report()
    stack = Stack(report)
    scope = (NotingScope if memory else Scope)({}, stack.removed, as_typed=True)
    hooks = PackHooks(scope)
    finder = Finder(hooks, report)
    folders = finder.settle(packs)
    stack.partial = not finder.complete
    read = memory.document if memory else read_document
    for folder in folders:
        paths = toml_files(folder.path, report, folder.archive)
        manifest = folder.manifest.place.source.path
        documents = [read(path, report, folder.archive) for path in paths or () if path != manifest]
        if folder.pack.sheets:
            from realm.storage.packs.sheets.reading import read_sheets
            from realm.storage.packs.sheets.restating import without_restated

            documents += (without_restated(each, stack) for each in read_sheets(folder, report))
        stack.partial |= paths is None or any(d.unnamed_loss for d in (folder.manifest, *documents))
        stack.lay(folder.pack.id, folder.manifest, documents)
    if stack.too_large:
        return Loaded(None, folders, stack, report)
    scope.partial = stack.partial
    loaded = Loaded(None, folders, stack, report, finder.asked)
    stack.drafts["test"] = {
        key: draft
        for key, draft in stack.drafts["test"].items()
        if with_tests and loaded.owns("test", key)
    }
    tables = {
        kind: {name: draft and draft.fields for name, draft in drafts.items()}
        for kind, drafts in stack.drafts.items()
    }
    # Where entries were written is no part of the content, or of a save.
    content, faults = build(
        [evolve(each.pack, sheets={}, backs={}) for each in folders], tables, hooks, memory
    )
    loaded = loaded._replace(content=content)
    for fault in faults:
        loaded.note(fault)
    if scope.partial:
        return loaded._replace(content=None)
    if report.failed:
        return loaded
    return loaded._replace(content=paced(kept_apart(content, loaded.author), loaded.author))
