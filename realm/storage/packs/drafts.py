"""An entry's fields as written, merged with what it inherits, and the place of each."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from realm.storage.advice import for_list, for_table
from realm.storage.faults import Fault, Trail, described, given_twice, listed, quoted
from realm.storage.packs.hooks import LONGEST_LIST
from realm.storage.packs.problems import Place, Report
from realm.storage.shapes import Field, Shape, fields_of
from realm.storage.words import folded

# The keys that say how a table stacks, which every kind has.
DIRECTIVES = {
    "extends": "Start from a copy of this other entry of the same kind.",
    "change": "Alter the entry that an earlier pack gave this id.",
    "remove": "Take away the entry that an earlier pack gave this id.",
    "unset": "Inherited fields to put back to their defaults.",
    "drop": "Items to take out of inherited lists, or keys out of inherited tables.",
    "add": "Items to append to inherited lists, or keys to set in inherited tables.",
}


class Draft(NamedTuple):
    place: Place
    fields: dict[str, Any]
    # Where fields, and the items of merged fields, were written, if not plainly under `place`.
    origins: dict[Trail, Place]

    def origin(self, path: Trail) -> Place:
        keys = tuple(folded(key) if isinstance(key, str) else key for key in path[:2])
        for size in (2, 1):
            if keys[:size] in self.origins:
                return self.origins[keys[:size]].at(*path[size:])
        return self.place.at(*path)


def is_collection(field: Field) -> bool:
    shape = Shape.of(field.type)
    return shape.is_list or shape.origin is dict


def _alike(value: Any) -> Any:
    """A value with its spelling evened out, for `drop` to match."""
    if isinstance(value, str):
        return folded(value).replace(" ", "")
    if isinstance(value, list):
        return [_alike(item) for item in value]
    if isinstance(value, dict):
        return {folded(key): _alike(item) for key, item in value.items()}
    return value


class Merger:
    """Lays one table over a draft: `unset`, then plain fields, then `drop`, then `add`."""

    def __init__(self, base: Draft, place: Place, cls: type, report: Report) -> None:
        self.place = place
        self.known = fields_of(cls)
        self.report = report
        self.fields = dict(base.fields)
        self.origins: dict[Trail, Place] = {(key,): base.place.at(key) for key in base.fields}
        self.origins.update(base.origins)

    def merged(self, table: dict[str, Any]) -> Draft:
        for index, key in enumerate(self._directive(table, "unset", list)):
            if field := self._field(key, self.place.at("unset", index)):
                self._forget(field.key)
        for key, value in table.items():
            if key not in DIRECTIVES:
                self._forget(key)
                self.fields[key], self.origins[key,] = value, self.place.at(key)
        for directive, act in (("drop", self._drop), ("add", self._add)):
            for key, value in self._directive(table, directive, dict).items():
                place = self.place.at(directive, key)
                field = self._field(key, place)
                if field is None:
                    continue
                if not is_collection(field):
                    self.report.error(place, f"`{field.key}` is not a list", "just set it")
                elif (items := self._items(field)) is not None:
                    act(field, items, value, place)
        return Draft(self.place, self.fields, self.origins)

    def _directive(self, table: dict[str, Any], key: str, form: type) -> Any:
        value = table.get(key, form())
        if not isinstance(value, form):
            example = '["loot"]' if form is list else '{ keywords = ["swift"] }'
            cause = f"`{key}` cannot be {described(value)}"
            self.report.error(self.place.at(key), cause, f"write it as `{key} = {example}`")
            return form()
        return value

    def _field(self, key: Any, place: Place) -> Field | None:
        word = folded(key) if isinstance(key, str) else described(key)
        if word not in self.known:
            fix = f"the fields are {listed(self.known, 'and')}"
            fault = Fault((), f"no field {quoted(word)}", fix, (word, self.known), in_key=True)
            self.report.fault(place, fault)
        return self.known.get(word)

    def _forget(self, key: str) -> None:
        value = self.fields.pop(key, None)
        self.origins.pop((key,), None)
        if isinstance(value, list | dict):
            for part in range(len(value)) if isinstance(value, list) else value:
                self.origins.pop((key, part), None)

    def _items(self, field: Field) -> dict[Any, tuple[Any, Place]] | None:
        """The field's items so far with their places, by index or key; None if it is at fault."""
        form = list if Shape.of(field.type).is_list else dict
        value = self.fields.get(field.key, form())
        if not isinstance(value, form) or len(value) > LONGEST_LIST:
            return None
        draft = Draft(self.place, self.fields, self.origins)
        return {_key(key): (item, draft.origin((field.key, key))) for key, item in _pairs(value)}

    def _store(self, field: Field, items: dict[Any, tuple[Any, Place]], place: Place) -> None:
        self._forget(field.key)
        if Shape.of(field.type).is_list:
            items = dict(enumerate(items.values()))
            self.fields[field.key] = [item for item, _ in items.values()]
        else:
            self.fields[field.key] = {key: item for key, (item, _) in items.items()}
        self.origins[field.key,] = place
        self.origins.update({(field.key, key): origin for key, (_, origin) in items.items()})

    def _add(
        self, field: Field, items: dict[Any, tuple[Any, Place]], value: Any, place: Place
    ) -> None:
        is_list = Shape.of(field.type).is_list
        if not isinstance(value, list if is_list else dict):
            form = "a list" if is_list else "a table"
            fix = (for_list if is_list else for_table)(value, Shape.of(field.type))
            self.report.error(place, f"expected {form}, not {described(value)}", fix)
            return
        spellings: dict[str, str] = {}
        for key in () if is_list else value:
            if spellings.setdefault(folded(key), key) != key:
                self.report.fault(place, given_twice(key))
        start = len(items)
        for key, item in _pairs(value):
            items[start + key if is_list else folded(key)] = item, place.at(key)
        self._store(field, items, place)

    def _drop(
        self, field: Field, items: dict[Any, tuple[Any, Place]], value: Any, place: Place
    ) -> None:
        if not isinstance(value, list) or len(value) > LONGEST_LIST:
            fix = "list what to take out, in square brackets"
            self.report.error(place, f"expected a short list, not {described(value)}", fix)
            return
        is_list = Shape.of(field.type).is_list
        names = {key: item if is_list else key for key, (item, _) in items.items()}
        forms = {key: _alike(name) for key, name in names.items()}
        for index, unwanted in enumerate(value):
            form = _alike(unwanted)
            matches = [key for key in items if forms[key] == form]
            if not matches:
                words = [name for name in names.values() if isinstance(name, str)]
                word = unwanted if isinstance(unwanted, str) else "such item"
                cause = f"`{field.key}` has no {quoted(word)} to drop"
                self.report.fault(place.at(index), Fault((), cause, near=(word, words)))
            for key in matches:
                del items[key]
        self._store(field, items, place)


def _pairs(value: Any) -> Iterable[tuple[Any, Any]]:
    return value.items() if isinstance(value, dict) else enumerate(value)


def _key(key: str | int) -> str | int:
    return folded(key) if isinstance(key, str) else key
