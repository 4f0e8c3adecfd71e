"""Changes as an add-on pack: its text, the proof that it loads as meant, and its folder."""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from realm.authoring import lint
from realm.authoring.show import as_toml
from realm.authoring.story.testing import failures
from realm.authoring.tuning.knobs import Address, Changes, edited, edits_of, value_at
from realm.core.errors import RealmError
from realm.model.checks import finder
from realm.model.content import KINDS, Content
from realm.model.rules import AnyOf, Condition, Effect, leaves
from realm.storage.codec import as_written, stored
from realm.storage.disk import NotWritten, writable_status, write_file, write_folder
from realm.storage.faults import printable
from realm.storage.packs.data import content_lines
from realm.storage.packs.files import is_clutter
from realm.storage.packs.loading import Loaded, read_packs

MANIFEST = "pack.toml"
_SEAL = "# Written by `realm tune`, which replaces this file only while it is unedited ({}).\n"
_OUTDATED = "This story test plays out differently with the new numbers."
_phrases = finder(lambda cls: cls in (Condition, AnyOf, Effect))


class AddOn:
    """The packs that were named, and any version of them."""

    def __init__(self, packs: Sequence[str], bot: str, wins: int) -> None:
        self.packs = tuple(packs)
        self.loaded = read_packs(packs)
        self.content = self.loaded.playable()
        named = [each for each in self.content.packs if each.id in self.loaded.asked]
        self.requires = [each.id for each in named]
        self.name = f"{named[-1].name}, tuned to {wins}%"
        self.id = f"{named[-1].id[:30].rstrip('-')}-{bot}-{wins}"
        while any(each.id == self.id for each in self.content.packs):
            self.id += "-again"

    def check_folder(self, folder: Path) -> None:
        """Refuse, before any long work, a folder that is not free for a tuning."""
        try:
            cause = self._objection(folder.resolve())
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "no folder can have that name"
        if cause:
            raise NotWritten(folder, cause)

    def _objection(self, folder: Path) -> str | None:
        for each in self.loaded.folders:
            if folder.is_relative_to(each.origin.resolve()):
                return f"it is part of the pack `{each.pack.id}`. Name a new folder beside that"
        if home := next((each for each in folder.parents if (each / MANIFEST).exists()), None):
            return f"it lies inside the pack at {home}. Name a new folder beside that"
        standing = next(each for each in (folder, *folder.parents) if each.exists())
        if not standing.is_dir():
            return f"{standing.name} is a file, not a folder"
        for path in sorted(folder.iterdir()) if standing == folder else ():
            if not is_clutter(path.name) and not (path.name == MANIFEST and _is_sealed(path)):
                return f"it holds {path.name}, which is not an unedited tuning. Name a new folder"
        writable_status(standing)
        writable_status(folder / MANIFEST)
        return None

    def text(
        self,
        changes: Changes,
        preface: Iterable[str] = (),
        notes: Sequence[str] = (),
        outdated: Iterable[str] = (),
    ) -> str:
        """`notes` has a comment for each change, and `outdated` names story tests."""
        content, tables, marks = self._edited(changes), [], set()
        by_entry: dict[Address, list[Address]] = {}
        for address in edits_of(changes):
            by_entry.setdefault(address[:2], []).append(address)
        told = {
            change.knob.addresses[0]: note for change, note in zip(changes, notes, strict=False)
        }
        for (kind, key), addresses in by_entry.items():
            entry = value_at(content, (kind, key))
            parts = list(dict.fromkeys(_part(entry, address[2:]) for address in addresses))
            marks |= _own_marks([value_at(entry, part) for part in parts])
            lines = [_comment(told[address]) for address in addresses if address in told]
            lines += [f"[{kind}.{key}]", *(["change = true"] if kind != "settings" else [])]
            tables.append("\n".join([*lines, *_fields(f"{kind}.{key}", entry, parts)]))
        tables += [f"# {_OUTDATED}\n[test.{key}]\nremove = true" for key in outdated]
        head: dict[str, Any] = {"id": self.id, "name": self.name, "requires": self.requires}
        head |= {"shares": sorted(marks)} if marks else {}
        blocks = [*map(_comment, preface), "\n".join(["[pack]", *_pairs(head)]), *tables]
        return _sealed("\n" + "\n\n".join(blocks) + "\n")

    def _edited(self, changes: Changes) -> Content:
        content = self.content
        for address, value in edits_of(changes).items():
            content = edited(content, address, value)
        return content

    def version(self, changes: Changes) -> Content | None:
        """The packs as the add-on would load, unless `check` would find something new in them."""
        if not changes:
            return self.content
        with TemporaryDirectory(prefix="realm-tune-") as folder:
            Path(folder, MANIFEST).write_text(self.text(changes), "utf-8")
            loaded = read_packs([*self.packs, Path(folder)])
        if loaded.content is None or loaded.report.failed or _warnings(loaded) - self._warned:
            return None
        content, meant = loaded.content, self._edited(changes)
        tables = ("settings", *KINDS)
        return content if all(getattr(content, k) == getattr(meant, k) for k in tables) else None

    @cached_property
    def _warned(self) -> set[object]:
        return _warnings(self.loaded)

    def outdated(self, changes: Changes) -> list[str]:
        """The named packs' story tests that pass only without the changes."""
        content, tuned = read_packs(self.packs, with_tests=True).content, self._edited(changes)
        tests = content.test if content and changes else {}
        broken = [key for key, test in tests.items() if list(failures(tuned, test))]
        return [key for key in broken if not list(failures(self.content, tests[key]))]

    def check_unchanged(self) -> None:
        if content_lines(read_packs(self.packs).playable()) != content_lines(self.content):
            raise RealmError("The packs were edited during the run, so nothing was written.")

    def write(self, folder: Path, text: str) -> None:
        self.check_folder(folder)
        if (folder / MANIFEST).exists():
            write_file(folder / MANIFEST, text.encode(), None)
        else:
            write_folder(folder, {MANIFEST: text.encode()})

    def loads_alone(self, folder: Path) -> bool:
        """Whether `requires` finds the very packs that were tuned, as shipped or as neighbours."""
        loaded = read_packs([folder])
        found, meant = ([f.path.resolve() for f in each.folders] for each in (loaded, self.loaded))
        return not loaded.report.failed and found[:-1] == meant


def _warnings(loaded: Loaded) -> set[object]:
    """One that only quotes another number is the same warning."""
    assert loaded.content
    faults = lint.warnings(loaded.content, loaded.stack.wrote)
    return {(fault.path, re.sub(r"\d+", "", fault.cause)) for fault in faults}


def _sealed(body: str) -> str:
    return _SEAL.format(hashlib.sha256(body.encode()).hexdigest()[:8]) + body


def _is_sealed(path: Path) -> bool:
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    return text == _sealed(text.partition("\n")[2])


def _comment(text: str) -> str:
    lines = textwrap.wrap(printable(re.sub(r"\s+", " ", text)), 98, break_on_hyphens=False)
    return "\n".join(f"# {line}" for line in lines)


def _part(entry: Any, path: Address) -> Address:
    """The least that a pack can replace: one key of a table, or else a whole field."""
    return path[:2] if isinstance(value_at(entry, path[:1]), dict) else path[:1]


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {as_toml(value)}" for key, value in table.items()]


def _fields(table: str, entry: Any, parts: Sequence[Address]) -> Iterator[str]:
    below = []
    for part in parts:
        key, value = ".".join(str(each).rstrip("_") for each in part), value_at(entry, part)
        key, written = f"add.{key}" if part[1:] else key, as_written(value)
        if isinstance(written, dict):
            below += ["", f"[{table}.{key}]", *_pairs(written)]
        elif isinstance(written, list) and isinstance(written[0], dict):
            below += [line for row in written for line in ("", f"[[{table}.{key}]]", *_pairs(row))]
        else:
            yield f"{key} = {as_toml(stored(value))}"
    if below:
        yield "# A pack replaces a list or a choice whole, so the rest of it is copied here."
    yield from below


def _own_marks(parts: list[Any]) -> set[str]:
    """A pack that both sets and tests a mark would get one of its own, unless it shares it."""
    lists = tuple(part for part in parts if not isinstance(part, int))
    found = [phrase for _, phrase in _phrases(lists, ())]
    conditions = leaves(each for each in found if not isinstance(each, Effect))
    made = {each.ref for each in found if isinstance(each, Effect) and each.verb == "mark"}
    return made & {each.ref for each in conditions if each.word == "marked"}
