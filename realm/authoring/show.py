"""An entry after inheritance, with the place that each field came from."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rich.cells import cell_len

from realm.core.errors import RealmError
from realm.model.content import KINDS
from realm.prose.kinds import words_of
from realm.storage.codec import as_written
from realm.storage.faults import Fault, quoted
from realm.storage.packs.loading import Loaded
from realm.storage.packs.problems import Place
from realm.storage.packs.stacking import SETTINGS, TABLES
from realm.storage.shapes import fields_of
from realm.storage.words import folded

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else as_toml(key)


def as_toml(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {as_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return json.dumps(value, ensure_ascii=False)


class Origin(NamedTuple):
    pack: str
    # The table in which the value is written, which may be that of an ancestor.
    entry: str
    file: str
    line: int


class Shown(NamedTuple):
    kind: str
    id: str
    fields: dict[str, Any]
    # A merged list has several; a field at its default has none.
    origins: dict[str, list[Origin]]

    def to_data(self) -> dict[str, Any]:
        origins = {key: [each._asdict() for each in found] for key, found in self.origins.items()}
        return {**self._asdict(), "origins": origins}

    def lines(self) -> Iterator[str]:
        """Valid TOML, so that an author can copy it."""
        yield f"[{self.kind}.{_key(self.id)}]"
        written = {
            key: f"# {key} is left out" if value is None else f"{key} = {as_toml(value)}"
            for key, value in self.fields.items()
        }
        width = max((n for n in map(cell_len, written.values()) if n <= 40), default=0)
        for key, line in written.items():
            note = ", then ".join(map(self._worded, self.origins[key])) or "default"
            gap = " " * (width - cell_len(line))
            yield line if self.fields[key] is None else f"{line}{gap}  # {note}"

    def _worded(self, origin: Origin) -> str:
        heir = "" if origin.entry == f"{self.kind}.{self.id}" else f" ({origin.entry})"
        return f"{origin.pack}/{origin.file}:{origin.line}{heir}"


def origin(loaded: Loaded, place: Place) -> Origin:
    folder = loaded.folder_of(place)
    file = place.source.path.relative_to(folder.path).as_posix()
    line, _ = place.source.find(place.path[:3], in_key=True)
    entry = ".".join(folded(str(key)) for key in place.path[:2])
    return Origin(folder.pack.id, entry, file, line)


def _shown(loaded: Loaded, kind: str, name: str) -> Shown:
    content, draft = loaded.playable(), loaded.stack.drafts[kind][name]
    assert draft is not None
    entry: Any = getattr(content.settings, name) if kind == SETTINGS else content.table(kind)[name]
    cls: type = type(entry)
    shown = Shown(kind, name, {}, {})
    for key, field in fields_of(cls).items():
        shown.fields[key] = as_written(getattr(entry, field.attribute.name))
        places = [place for path, place in draft.origins.items() if path[0] == key and path[1:]]
        places += [draft.origin((key,))] if key in draft.fields else []
        shown.origins[key] = list(dict.fromkeys(origin(loaded, place) for place in places))
    return shown


def filled(head: str, items: Iterable[str], width: int = 80) -> str:
    """The items after the head, on as many lines as they need. None is broken."""
    lines = [head]
    for item in items:
        if cell_len(f"{lines[-1]} {item}") > width:
            lines.append(" ")
        lines[-1] += f" {item}"
    return "\n".join(lines)


def catalogue(loaded: Loaded) -> dict[str, list[str]]:
    loaded.playable()
    return {kind: list(drafts) for kind, drafts in loaded.stack.drafts.items() if drafts}


def kind_named(typed: str) -> str | None:
    """The kind that this word names, in the singular or the plural."""
    word = folded(typed)
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    plurals = (kind for kind in KINDS if words_of(kind).plural == word)
    return next((form for form in forms if form in TABLES), None) or next(plurals, None)


def entries_named(loaded: Loaded, typed: str) -> list[Shown]:
    """Every entry that `ID`, `KIND.ID` or a name stands for; one id may serve several kinds."""
    word, content = folded(typed).replace(" ", "."), loaded.playable()
    keys = [(kind, name) for kind, names in catalogue(loaded).items() for name in names]
    found = [key for key in keys if word in (key[1], ".".join(key))] or [
        (kind, name)
        for kind, name in keys
        if kind != SETTINGS and folded(content.table(kind)[name].name).replace(" ", ".") == word
    ]
    if found:
        return [_shown(loaded, *key) for key in found]
    options = [".".join(key) if "." in word else key[1] for key in keys]
    fix = "`realm show` lists the entries, and --pack adds a pack of your own"
    raise RealmError(Fault((), f"no entry {quoted(typed)}", fix, (word, options)).explained())
