"""Finds packs by id, folder or zip, and settles the order in which they load."""

# `Path` raises for a name that is too long or forbidden, where `os.path` answers no.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114

from collections.abc import Iterator, Sequence
from contextlib import suppress
from os.path import exists, isdir, isfile, islink
from pathlib import Path
from typing import NamedTuple
from zipfile import is_zipfile

from realm.model.content import Pack
from realm.storage.faults import LOST, Fault, Invalid, given_twice, listed, quoted
from realm.storage.packs.bundles import Archive, BadZip
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.files import Document, is_clutter, read_document
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.problems import Place, Report, Source
from realm.storage.words import folded

CORE = "core"
MOST_PACKS = 200

_OTHER_ARCHIVES = (".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")


class Folder(NamedTuple):
    path: Path
    pack: Pack
    manifest: Document
    # Whether all that it requires and holds is known.
    sound: bool = True
    # The zip that `path` leads into.
    archive: Archive | None = None

    @property
    def origin(self) -> Path:
        """What stands on the disk: the folder, or the zip."""
        return self.archive.path if self.archive else self.path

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


def _manifests_in(archive: Archive) -> dict[Path, Path]:
    """By folder, the outermost only. A desktop wraps what it zips in a folder or two."""
    found = [
        path
        for path in archive.files
        if path.name.lower() == "pack.toml"
        and not any(map(is_clutter, path.relative_to(archive.path).parts))
    ]
    depth = min((len(path.parts) for path in found), default=0)
    return {path.parent: path for path in found if len(path.parts) == depth}


def _is_zip(path: Path) -> bool:
    return isfile(path) and (path.suffix.lower() == ".zip" or is_zipfile(path))


def _is_archive(path: Path) -> bool:
    return _is_zip(path) or (isfile(path) and path.suffix.lower() in _OTHER_ARCHIVES)


def _why_no_pack(archive: Archive) -> str:
    names = [path.relative_to(archive.path).as_posix() for path in archive.files]
    fix = "zip the folder that holds one, or use `realm bundle`"
    if alike := [name for name in names if name.lower().rpartition("/")[2].startswith("pack.")]:
        fix = f"rename {quoted(alike[0])}"
    elif "xl/workbook.xml" in names:
        fix = "it is a spreadsheet, which a pack names under `sheets` in its pack.toml"
    elif inner := [name for name in names if name.lower().endswith(".zip")]:
        fix = f"unpack it, and name {quoted(inner[0])}"
    return f"the zip has no pack.toml; {fix}"


def _archive_for(path: Path) -> Path | None:
    """The archive that this path names, leads into, or names but for its ending."""
    beside = (each for each in _children(path.parent) if each.name.startswith(f"{path.name}."))
    return next(filter(_is_archive, (path, *path.parents, *beside)), None)


def _unpack(archive: Path) -> str:
    return f"{quoted(archive.name)} is an archive, but not a zip; unpack it"


def _not_a_folder(file: Path) -> str:
    if file.suffix.lower() == ".json":
        return "a pack is a folder, not a JSON file; if this is a save, `realm load` plays it"
    if file.suffix.lower() == ".toml":
        return (
            "a pack is a folder, not one file; put this in a folder with a pack.toml, "
            "or if it is a deck, name it with --deck"
        )
    return "a pack is a folder, not a file; name the folder that holds pack.toml, or a zip of it"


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
        if zipped := next(filter(_is_zip, (path, *path.parents)), None):
            return self._unzip(zipped, path)
        if not isdir(path) and (archive := _archive_for(path)):
            message = f"{_unpack(archive)}, and name the folder that holds pack.toml"
            if _is_zip(archive):
                message = f"no such pack; did you mean {quoted(archive)}?"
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
                fix = f"did you mean {quoted(archive)}?" if _is_zip(archive) else _unpack(archive)
            message = f"the folder has no pack.toml; {fix}"
        elif name and exists(path):
            message = _not_a_folder(path)
        elif islink(path):
            message = "this link leads nowhere; name the folder that holds pack.toml"
        elif str(name).startswith(("http:", "https:")):
            message = "Realm downloads nothing; save the pack, and name its zip or folder"
        else:
            fix = f"name a folder that holds pack.toml, or {listed(self.shipped)}"
            if _manifest_in(Path()):
                fix = "this folder is a pack, and `.` names it"
            beside = [str(each) for each in _children(path.parent) if _manifest_in(each)]
            near = (str(name), [*self.shipped, *beside])
            message = Fault((), "no such pack", fix, near).explained()
        self.report.add(Source(path).problem(1, 1, message))
        return None

    def _unzip(self, file: Path, path: Path) -> Folder | None:
        """`path` is the zip itself, or one of several packs in it."""
        try:
            archive = Archive.at(file)
            homes = list(_manifests_in(archive))
            if len(meant := [home for home in homes if home.is_relative_to(path)]) == 1:
                return self._open(meant[0], archive)
            message = f"name one pack in the zip: {listed(homes[:5])}"
            message = message if homes else _why_no_pack(archive)
        except BadZip as error:
            message = str(error)
        self.report.add(Source(file).problem(1, 1, message))
        return None

    def _required(self, needed: str, by: Folder, place: Place) -> Folder | None:
        if needed in self.known:
            return self.known[needed]
        if needed in self.shipped:
            return self._open(SHIPPED / needed)
        ids: list[str] = []
        matches: list[Folder] = []
        for group in self._siblings(by):
            for sibling in group:
                ids.append(sibling.pack.id)
                if sibling.pack.id == needed:
                    matches.append(sibling)
            if matches:
                break
        exact = [each for each in matches if folded(each.path.name) in (needed, f"{needed}.zip")]
        if exact or len(matches) == 1:
            found = (exact or matches)[0]
            return self._open(found.path, found.archive)
        if matches:
            cause = f"both {matches[0].path} and {matches[1].path} are the pack `{needed}`"
            self.report.error(place, cause, "name the one that you mean with --pack")
        else:
            options = [*self.known, *self.shipped, *ids]
            fix = "put its folder or zip beside this one, or name it with --pack"
            archive = _archive_for(by.origin.resolve().parent / needed)
            if archive and _is_zip(archive):
                fix, options = f"check {quoted(archive.name)}, which does not give it", []
            elif archive:
                fix, options = f"{_unpack(archive)} beside this pack", []
            self.report.fault(place, Fault((), f"no pack `{needed}`", fix, (needed, options)))
        return None

    def _siblings(self, folder: Folder) -> Iterator[Iterator[Folder]]:
        """The packs beside this one: in its own zip, then folders, and then other zips.

        A folder comes before a zip, which may be an old bundle of it.
        """
        beside = _children(folder.origin.resolve().parent)
        if archive := folder.archive:
            yield (self._read(path, Report(), archive) for path in _manifests_in(archive))
        yield (self._read(path, Report()) for path in beside if _manifest_in(path))
        zips = [path for path in beside if path.suffix.lower() == ".zip" and isfile(path)]
        yield (each for path in zips for each in self._zipped(path))

    def _zipped(self, path: Path) -> Iterator[Folder]:
        with suppress(BadZip):
            archive = Archive.at(path)
            yield from (self._read(home, Report(), archive) for home in _manifests_in(archive))

    def _open(self, path: Path, archive: Archive | None = None) -> Folder | None:
        try:
            if archive:
                archive.verify()
        except BadZip as error:
            assert archive
            self.report.add(Source(archive.path).problem(1, 1, str(error)))
            return None
        folder = self._read(path, self.report, archive)
        self.complete &= folder.sound
        first = self.known.setdefault(folder.pack.id, folder)
        if first.path.resolve() != path.resolve():
            cause = f"`{folder.pack.id}` is already the id of the pack at {first.place}"
            self.report.error(folder.place.at("id"), cause, "give each pack its own id")
            return None
        return first

    def _read(self, path: Path, report: Report, archive: Archive | None = None) -> Folder:
        """A faulty manifest is patched up, so that the rest of its pack can be checked."""
        file = _manifests_in(archive)[path] if archive else _manifest_in(path)
        manifest = read_document(file or path / "pack.toml", report, archive)
        keys = [key for key in manifest.data if folded(key) == "pack"]
        for key in keys[1:]:
            report.fault(manifest.place, given_twice(key))
        pack = LOST
        if keys:
            try:
                pack = self.hooks.hook(Pack)(manifest.data[keys[0]], Pack)
                return Folder(path, pack, manifest, archive=archive)
            except Invalid as error:
                for fault in error.faults:
                    report.fault(manifest.place.at(keys[0]), fault)
                pack = error.salvage
        elif manifest.broken == []:
            fix = "start it with `[pack]`, an `id` and a `name`"
            report.error(manifest.place, "the file has no [pack] table", fix)
            tables = {key: each for key, each in manifest.data.items() if isinstance(each, dict)}
            manifest = manifest._replace(data=tables)
        name, requires, sheets = (
            (LOST,) * 3 if pack is LOST else (pack.id, pack.requires, pack.sheets)
        )
        sound = requires is not LOST and all(each is not LOST for each in requires)
        name = folded(path.resolve().name) if name is LOST else name
        pack = Pack(id=name, name="", requires=requires if sound else ())
        # Its sheets are not read, so what they define cannot be judged.
        return Folder(path, pack, manifest, sound and sheets is not LOST and not sheets, archive)
