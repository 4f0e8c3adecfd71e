"""Finds packs by id or folder, and settles the order in which they load."""

# `Path` raises for a name that is too long or forbidden, where `os.path` answers no.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114

from collections.abc import Iterator, Sequence
from os.path import exists, isdir, isfile, islink
from pathlib import Path
from typing import NamedTuple

from realm.model.content import Pack
from realm.storage.faults import LOST, Fault, Invalid, given_twice, listed, quoted
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.files import Document, is_clutter, read_document
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.problems import Place, Report, Source
from realm.storage.words import folded

CORE = "core"
MOST_PACKS = 200

_ARCHIVES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")


class Folder(NamedTuple):
    path: Path
    pack: Pack
    manifest: Document
    # Whether all that it requires is known.
    sound: bool = True

    @property
    def place(self) -> Place:
        return self.manifest.place.at("pack")


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(each for each in folder.iterdir() if not is_clutter(each.name))
    except (OSError, ValueError):
        return []


def _manifest_in(folder: Path) -> Path | None:
    return next((each for each in _children(folder) if each.name.lower() == "pack.toml"), None)


def _pack_around(file: Path) -> Path | None:
    return next((folder for folder in file.parents if _manifest_in(folder)), None)


def _is_archive(path: Path) -> bool:
    from zipfile import is_zipfile

    return isfile(path) and (path.suffix.lower() in _ARCHIVES or is_zipfile(path))


def _archive_for(path: Path) -> Path | None:
    """The archive that this path names, leads into, or names but for its ending."""
    beside = (each for each in _children(path.parent) if each.name.startswith(f"{path.name}."))
    return next(filter(_is_archive, (path, *path.parents, *beside)), None)


def _unpack(archive: Path) -> str:
    return f"{quoted(archive.name)} is an archive; unpack it"


def _not_a_folder(file: Path) -> str:
    if file.suffix.lower() == ".json":
        return "a pack is a folder, not a JSON file; if this is a save, `realm load` plays it"
    if file.suffix.lower() == ".toml":
        return (
            "a pack is a folder, not one file; put this in a folder with a pack.toml, "
            "or if it is a deck, name it with --deck"
        )
    return "a pack is a folder, not a file; name the folder that holds pack.toml"


def shipped_ids() -> list[str]:
    return [folder.name for folder in _children(SHIPPED) if _manifest_in(folder)]


class Finder:
    def __init__(self, hooks: PackHooks, report: Report) -> None:
        self.hooks = hooks
        self.report = report
        self.shipped = shipped_ids()
        self.known: dict[str, Folder] = {}
        # Whether every pack was found; if not, what they define cannot be judged.
        self.complete = True
        # The ids of the packs that were asked for, and not only required.
        self.asked: set[str] = set()

    def settle(self, names: Sequence[str | Path]) -> list[Folder]:
        """Core, then the packs as named, each after what it requires."""
        named = [self._named(name) for name in (CORE, *names)]
        self.asked = {folder.pack.id for folder in named[1:] if folder}
        order: dict[str, Folder] = {}
        for folder in named:
            if folder:
                self._visit(folder, order, [])
            else:
                self.complete = False
        return list(order.values())

    def _visit(self, folder: Folder, order: dict[str, Folder], chain: list[str]) -> None:
        if folder.pack.id in order:
            return
        chain = [*chain, folder.pack.id]
        for index, needed in enumerate(folder.pack.requires):
            place = folder.place.at("requires", index)
            if needed in chain:
                cycle = " -> ".join([*chain[chain.index(needed) :], needed])
                self.report.error(place, f"packs require each other in a cycle: {cycle}")
            elif len(self.known) > MOST_PACKS:
                self.report.error(place, f"the stack is beyond the limit of {MOST_PACKS} packs")
            elif found := self._required(needed, folder, place):
                self._visit(found, order, chain)
                continue
            self.complete = False
        order[folder.pack.id] = folder

    def _named(self, name: str | Path) -> Folder | None:
        # A shipped id wins, so that a stray folder cannot stand in for it; `./base` is a folder.
        if isinstance(name, str) and folded(name) in self.shipped:
            return self._open(SHIPPED / folded(name))
        path = Path(name)
        if path.name.lower() == "pack.toml":
            path = path.parent
        if name and _manifest_in(path):
            return self._open(path)
        if not isdir(path) and (archive := _archive_for(path)):
            message = f"{_unpack(archive)}, and name the folder that holds pack.toml"
        elif (path.suffix.lower() == ".toml" or isfile(path)) and (home := _pack_around(path)):
            message = f"this is one file of a pack; name its folder, {quoted(home)}"
        elif name and isdir(path):
            children = _children(path)
            inner = [str(each) for each in children if _manifest_in(each)]
            alike = [each.name for each in children if each.name.lower().startswith("pack.")]
            fix = "`realm new DIR` starts a pack"
            if alike or inner:
                fix = f"rename {quoted(alike[0])}" if alike else f"did you mean {listed(inner)}?"
            elif home := _pack_around(path):
                fix = f"it is part of a pack, so name {quoted(home)}"
            elif archive := next(filter(_is_archive, children), None):
                fix = _unpack(archive)
            message = f"the folder has no pack.toml; {fix}"
        elif name and exists(path):
            message = _not_a_folder(path)
        elif islink(path):
            message = "this link leads nowhere; name the folder that holds pack.toml"
        elif str(name).startswith(("http:", "https:")):
            message = "Realm downloads nothing; save the pack, unpack it, and name its folder"
        else:
            fix = f"name a folder that holds pack.toml, or {listed(self.shipped)}"
            if _manifest_in(Path()):
                fix = "this folder is a pack, and `.` names it"
            beside = [str(each) for each in _children(path.parent) if _manifest_in(each)]
            near = (str(name), [*self.shipped, *beside])
            message = Fault((), "no such pack", fix, near).explained()
        self.report.add(Source(path).problem(1, 1, message))
        return None

    def _required(self, needed: str, by: Folder, place: Place) -> Folder | None:
        if needed in self.known:
            return self.known[needed]
        if needed in self.shipped:
            return self._open(SHIPPED / needed)
        siblings = list(self._siblings(by.path))
        matches = [path for pack_id, path in siblings if pack_id == needed]
        exact = [path for path in matches if folded(path.name) == needed]
        if exact or len(matches) == 1:
            return self._open((exact or matches)[0])
        if matches:
            cause = f"both {matches[0]} and {matches[1]} are the pack `{needed}`"
            self.report.error(place, cause, "name the one that you mean with --pack")
        else:
            options = [*self.known, *self.shipped, *(pack_id for pack_id, _ in siblings)]
            fix = "put its folder beside this one, or name it with --pack"
            if archive := _archive_for(by.path.resolve().parent / needed):
                fix, options = f"{_unpack(archive)} beside this pack", []
            self.report.fault(place, Fault((), f"no pack `{needed}`", fix, (needed, options)))
        return None

    def _siblings(self, folder: Path) -> Iterator[tuple[str, Path]]:
        """Each pack beside this one, by id; by its folder's name if the id cannot be read."""
        for path in _children(folder.resolve().parent):
            if _manifest_in(path):
                yield self._read(path, Report()).pack.id, path

    def _open(self, path: Path) -> Folder | None:
        folder = self._read(path, self.report)
        self.complete &= folder.sound
        first = self.known.setdefault(folder.pack.id, folder)
        if first.path.resolve() != path.resolve():
            cause = f"`{folder.pack.id}` is already the id of the pack at {first.place}"
            self.report.error(folder.place.at("id"), cause, "give each pack its own id")
            return None
        return first

    def _read(self, path: Path, report: Report) -> Folder:
        """A faulty manifest is patched up, so that the rest of its pack can be checked."""
        manifest = read_document(_manifest_in(path) or path / "pack.toml", report)
        keys = [key for key in manifest.data if folded(key) == "pack"]
        for key in keys[1:]:
            report.fault(manifest.place, given_twice(key))
        pack = LOST
        if keys:
            try:
                return Folder(path, self.hooks.hook(Pack)(manifest.data[keys[0]], Pack), manifest)
            except Invalid as error:
                for fault in error.faults:
                    report.fault(manifest.place.at(keys[0]), fault)
                pack = error.salvage
        elif manifest.broken == []:
            fix = "start it with `[pack]`, an `id` and a `name`"
            report.error(manifest.place, "the file has no [pack] table", fix)
            tables = {key: each for key, each in manifest.data.items() if isinstance(each, dict)}
            manifest = manifest._replace(data=tables)
        name, requires = (LOST, LOST) if pack is LOST else (pack.id, pack.requires)
        sound = requires is not LOST and all(each is not LOST for each in requires)
        name = folded(path.resolve().name) if name is LOST else name
        return Folder(
            path, Pack(id=name, name="", requires=requires if sound else ()), manifest, sound
        )
