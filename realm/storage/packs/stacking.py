"""Lays each pack's tables over those of the packs before it."""

from collections.abc import Iterable, Iterator
from typing import Any

from realm.model.content import ENTRY_CLASSES, KINDS
from realm.storage.faults import (
    Fault,
    Invalid,
    described,
    given_twice,
    indefinite,
    listed,
    nearest,
    quoted,
)
from realm.storage.packs.drafts import DIRECTIVES, Draft, Merger
from realm.storage.packs.files import Document
from realm.storage.packs.problems import Place, Report
from realm.storage.packs.sizes import Sizes
from realm.storage.shapes import SETTINGS_CLASSES, fields_of
from realm.storage.words import as_word, folded

SETTINGS = "settings"
TABLES = (*KINDS, SETTINGS)
MOST_ENTRIES = 100_000

_WAYS = {"remove": bool, "change": bool, "extends": str}
_KINDS = f"and KIND is {listed(TABLES)}"

Key = tuple[str, str]


def _is_list_of_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


class Stack:
    def __init__(self, report: Report) -> None:
        self.report = report
        # None stands for an entry that exists but is too broken to judge.
        self.drafts: dict[str, dict[str, Draft | None]] = {kind: {} for kind in TABLES}
        self.removed: dict[Key, str] = {}
        # Whether a pack or a file could not be read, so that any id might have been in it.
        self.partial = False
        self.sizes = Sizes()
        self.too_large = False

    def lay(self, pack: str, manifest: Document, others: Iterable[Document]) -> None:
        written: dict[Key, Draft] = {}
        for document in (manifest, *others):
            for key, draft in self._tables(document, document is manifest):
                if key[0] == SETTINGS:
                    self._settle(key[1], draft, written)
                elif key in written:
                    self._clash(key, draft, written[key], "rename one")
                else:
                    written[key] = draft
            for kind, name in document.broken or ():
                if kind in self.drafts and name:
                    self.drafts[kind][name] = None
        if len(written) > MOST_ENTRIES:
            cause = f"the pack is beyond the limit of {MOST_ENTRIES} entries"
            self.report.error(manifest.place, cause)
            self.partial = True
            return
        heirs: dict[Key, Draft] = {}
        leaving = []
        for key, draft in written.items():
            if key[0] == SETTINGS:
                continue
            way = self._way(draft)
            if self._fits(key, draft, way):
                if way == "remove":
                    leaving.append(key)
                elif way == "extends":
                    self.drafts[key[0]][key[1]], heirs[key] = None, draft
                else:
                    base = self.drafts[key[0]][key[1]] if way else Draft(draft.place, {}, {})
                    self._put(key, draft, base)
        while heirs:
            self._inherit(next(iter(heirs)), heirs)
        # Last, so that a pack can extend an entry and remove it too.
        for kind, name in leaving:
            del self.drafts[kind][name]
            self.sizes.forget(kind, name)
            self.removed[kind, name] = f"the pack `{pack}` removes it, so change this entry too"
        self._one_town(written)

    def _one_town(self, written: dict[Key, Draft]) -> None:
        """`[settlement.town]` and `[settings.town]` share three fields, as last written."""
        card, rules = self.drafts["settlement"].get("town"), self.drafts[SETTINGS].get("town")
        if card and rules:
            own = written.get(("settlement", "town"))
            for key in ("name", "text", "faction"):
                source, copy = (card, rules) if own and key in own.fields else (rules, card)
                if key in source.fields:
                    copy.fields[key] = source.fields[key]

    def locate(self, path: tuple[Any, ...]) -> Place | None:
        """Where `(kind, id, field, ...)` was written."""
        draft = self.drafts[path[0]].get(path[1])
        return draft and draft.origin(path[2:])

    def wrote(self, kind: str, name: str, key: str) -> bool:
        """Whether the entry's latest table sets this field, rather than inheriting it."""
        draft = self.drafts[kind].get(name)
        if draft is None:
            return False
        origin = draft.origin((key,))
        return origin.source is draft.place.source and origin.path[:2] == draft.place.path

    def _tables(self, document: Document, is_manifest: bool) -> Iterator[tuple[Key, Draft]]:
        for word, entries in self._headed(document.place, document.data, "KIND").items():
            kind, place = folded(word), document.place.at(word)
            if kind == "pack":
                if not is_manifest:
                    cause = "[pack] belongs in the pack.toml at the top of the folder"
                    self.report.error(place, cause, "keep one pack beside another, not inside it")
                continue
            if kind not in TABLES:
                guess = nearest(kind, TABLES)
                fix = f"did you mean `{guess}`?" if guess else f"an entry is [KIND.ID], {_KINDS}"
                if kind == "cards":
                    guess, fix = None, "a player's deck file belongs outside the pack's folder"
                elif kind in SETTINGS_CLASSES and not guess:
                    fix = f"did you mean [{SETTINGS}.{kind}]?"
                fault = Fault((word,), f"no kind {quoted(word)}", fix, in_key=True)
                self.report.fault(document.place, fault)
                if guess is None:
                    self.partial |= kind != "cards"
                    continue
                kind = guess
            for name, table in self._headed(place, entries, kind).items():
                draft = self._draft(place.at(name), kind, table)
                try:
                    yield (kind, as_word(name)), draft
                except Invalid as error:
                    self.report.error(draft.place, *error.faults[0][1:3])

    def _headed(self, place: Place, data: dict[str, Any], kind: str) -> dict[str, dict[str, Any]]:
        """The tables in this data. Anything else lacks a header, or has the wrong one."""
        strays = [key for key, value in data.items() if not isinstance(value, dict)]
        doubled = [key for key in strays if _is_list_of_tables(data[key])]
        for key in doubled:
            fix = f"write each entry as [{key if kind == 'KIND' else kind}.ID]"
            self.report.error(place.at(key, 0), "an entry takes single brackets", fix)
        if bare := [key for key in strays if key not in doubled]:
            cause = "this field belongs to no entry"
            homes = (k for k, cls in SETTINGS_CLASSES.items() if folded(bare[0]) in fields_of(cls))
            name = next(homes, "ID") if kind == SETTINGS else "ID"
            self.report.error(place.at(bare[0]), cause, f"write [{kind}.{name}] above it")
        self.partial |= bool(strays)
        return {key: value for key, value in data.items() if isinstance(value, dict)}

    def _draft(self, place: Place, kind: str, table: dict[str, Any]) -> Draft:
        fields: dict[str, Any] = {}
        cls: type | None = ENTRY_CLASSES.get(kind)
        known = fields_of(cls) if cls else {}
        for key, value in table.items():
            word = folded(key)
            # Read as it was meant, a misspelt `extends` brings no errors for missing fields.
            if known and word not in known and word not in DIRECTIVES:
                guess = nearest(word, [*known, *DIRECTIVES]) or ""
                if type(value) is _WAYS.get(guess) and guess not in table:
                    fault = Fault((key,), f"no field {quoted(key)}", f"did you mean `{guess}`?")
                    self.report.fault(place, fault._replace(in_key=True))
                    word = guess
            if word == "remove" and isinstance(value, dict):
                cause = "`remove` takes away a whole entry"
                self.report.error(place.at(key), cause, "to shorten a list, write `drop.FIELD`")
                continue
            if word in fields:
                self.report.fault(place, given_twice(key))
            fields[word] = value
        return Draft(place, fields, {})

    def _clash(self, key: Key, draft: Draft, first: Draft, fix: str) -> None:
        cause = f"the {key[0]} `{key[1]}` is already defined at {first.place}"
        self.report.error(draft.place, cause, fix)

    def _way(self, draft: Draft) -> str:
        """Which of `extends`, `change` and `remove` the table uses, if any."""
        ways = []
        for way, form in _WAYS.items():
            value = draft.fields.get(way, False)
            if way in draft.fields and not isinstance(value, form):
                wanted = "`true`" if form is bool else "an id in quotes"
                cause = f"expected {wanted}, not {described(value)}"
                self.report.fault(draft.place, Fault((way,), cause))
            if value is not False:
                ways.append(way)
        if len(ways) > 1:
            self.report.error(draft.place, f"a table takes only one of {listed(ways, 'and')}")
        elif ways == ["remove"] and len(draft.fields) > 1:
            self.report.error(draft.place, "an entry that is removed takes no other fields")
        return ways[0] if ways else ""

    def _fits(self, key: Key, draft: Draft, way: str) -> bool:
        """Whether the id is free for a new entry, or taken for a change."""
        kind, name = key
        entries = self.drafts[kind]
        if way in ("change", "remove"):
            if name not in entries and not self.partial:
                cause = f"no earlier pack has {indefinite(kind)} `{name}` to {way}"
                fix = self.removed.get(key, "list the pack that has it in `requires`")
                self.report.fault(draft.place, Fault((), cause, fix, (name, entries)))
            return name in entries
        if first := entries.get(name):
            self._clash(key, draft, first, "rename this one, or write `change = true` to alter it")
        return not first

    def _put(self, key: Key, draft: Draft, base: Draft | None) -> None:
        kind, name = key
        if base is None or self.too_large:
            self.drafts[kind][name] = None
        elif not base.fields and DIRECTIVES.keys().isdisjoint(draft.fields):
            self.drafts[kind][name] = draft
        else:
            cls = SETTINGS_CLASSES[name] if kind == SETTINGS else ENTRY_CLASSES[kind]
            merger = Merger(base, draft.place, cls, self.report)
            self.drafts[kind][name] = merger.merged(draft.fields)
        if whole := self.drafts[kind][name]:
            self.sizes.count(kind, name, whole.fields)
            if limit := self.sizes.passed:
                cause = f"with this entry the packs are beyond the limit of {limit} for a save"
                fix = "shorten or split them; what an entry inherits counts again in full"
                self.report.error(draft.place, cause, fix)
                self.too_large = self.partial = True

    def _inherit(self, key: Key, heirs: dict[Key, Draft]) -> None:
        """Resolve this heir and the line of those it descends from."""
        kind, line = key[0], {}
        while key in heirs:
            draft = line[key] = heirs.pop(key)
            if not isinstance(draft.fields["extends"], str):
                return
            key = (kind, folded(draft.fields["extends"]))
        place, entries = draft.place.at("extends"), self.drafts[kind]
        if key in line:
            names = [name for _, name in line]
            cycle = " -> ".join([*names[names.index(key[1]) :][:20], key[1]])
            self.report.error(place, f"entries extend each other in a cycle: {cycle}")
        elif key[1] not in entries and not self.partial:
            cause = f"no {kind} {quoted(key[1])} to extend"
            fix = self.removed.get(
                key, f"name another {kind}, of this pack or one that it requires"
            )
            # An heir's id is often much like its parent's, and is no use as a suggestion.
            for _, name in line:
                del entries[name]
            self.report.fault(place, Fault((), cause, fix, (key[1], entries)))
        base = entries.get(key[1])
        for heir, draft in reversed(line.items()):
            self._put(heir, draft, base)
            base = entries[heir[1]]

    def _settle(self, name: str, draft: Draft, written: dict[Key, Draft]) -> None:
        """Settings always exist, so their table is always a change."""
        if name not in SETTINGS_CLASSES:
            fix = f"they are {listed(SETTINGS_CLASSES, 'and')}"
            fault = Fault((), f"no settings `{name}`", fix, (name, SETTINGS_CLASSES))
            self.report.fault(draft.place, fault)
            return
        if (way := self._way(draft)) in ("extends", "remove"):
            self.report.error(draft.place.at(way), f"settings take no `{way}`", "set their fields")
        for field in draft.fields:
            first = written.setdefault((SETTINGS, f"{name}.{field}"), draft)
            if first is not draft and field not in DIRECTIVES:
                cause = f"this pack already sets it at {first.place.at(field)}"
                self.report.error(draft.place.at(field), cause, "keep one")
        base = self.drafts[SETTINGS].get(name, Draft(draft.place, {}, {}))
        self._put((SETTINGS, name), draft, base)
