"""A cattrs converter that coerces nothing, drops nothing and reports every fault with its path."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import repeat
from types import NoneType
from typing import Any, Literal, Union

import attrs
from cattrs import Converter

from realm.core.games import GAMES, game_class
from realm.core.stored import GameState
from realm.model.fields import Range
from realm.storage import advice
from realm.storage.codec import Pieces
from realm.storage.faults import (
    LOST,
    Fault,
    Invalid,
    expected,
    given_twice,
    invalid,
    listed,
    nearest,
    not_text,
    quoted,
)
from realm.storage.phrases import EXAMPLES, PARSERS
from realm.storage.shapes import TAG, Field, Shape, family_of, fields_of, is_tagged
from realm.storage.words import refuse_unsafe
from realm.world.land import Land

Hook = Callable[[Any, Any], Any]

_FORMS = {int: "a whole number", bool: "`true` or `false`", str: "text", list: "a list"}


def _gather(faults: list[Fault], error: Invalid, key: str | int) -> Any:
    faults.extend(fault.under(key) for fault in error.faults)
    return error.salvage


def within(key: str, read: Hook, value: Any) -> Any:
    """Read the value of a key, and name the key in its faults."""
    try:
        return read(value, None)
    except Invalid as error:
        raise Invalid([fault.under(key) for fault in error.faults]) from None


class StrictHooks:
    """Makes the structure hook for each shape of annotation."""

    def __init__(self) -> None:
        self.converter = Converter()
        self.converter.register_structure_hook_factory(lambda _: True, self.make)
        # cattrs looks up plain classes before it asks any factory.
        for plain in (int, bool, str):
            self.converter.register_structure_hook(plain, self.make(plain))

    def hook(self, annotation: Any) -> Hook:
        return self.converter.get_structure_hook(annotation)

    def make(self, annotation: Any) -> Hook:
        shape = Shape.of(annotation)
        makers: dict[Any, Callable[[Shape], Hook]] = {
            int: self.number,
            bool: self.truth,
            str: self.text,
            Literal: self.choice,
            Union: self.either,
            list: self.sequence,
            tuple: self.sequence,
            dict: self.mapping,
            Any: lambda _shape: lambda value, _: value,
            Land: self.land,
            **dict.fromkeys(PARSERS, self.phrase),
        }
        if shape.origin in makers:
            return makers[shape.origin](shape)
        if attrs.has(shape.origin):
            return self.family(shape) if is_tagged(shape.origin) else self.record(shape)
        raise TypeError(f"{annotation} cannot be stored")

    def number(self, shape: Shape) -> Hook:
        bounds = shape.mark(Range)

        def hook(value: Any, _: Any) -> int:
            if type(value) is not int:
                raise expected("a whole number", value, advice.for_number(value, bounds))
            if bounds and not bounds.low <= value <= bounds.high:
                raise expected(f"a number from {bounds.low} to {bounds.high}", value)
            return value

        return hook

    def truth(self, shape: Shape) -> Hook:
        def hook(value: Any, _: Any) -> bool:
            if type(value) is not bool:
                raise expected("`true` or `false`, without quotes", value)
            return value

        return hook

    def text(self, shape: Shape) -> Hook:
        def hook(value: Any, _: Any) -> str:
            if type(value) is not str:
                raise not_text(value)
            refuse_unsafe(value)
            return value

        return hook

    def spelling(self, word: str) -> str:
        """The form in which keys and fixed words are compared."""
        return word

    def choice(self, shape: Shape) -> Hook:
        words = {self.spelling(arg): arg for arg in shape.args if isinstance(arg, str)}

        def hook(value: Any, _: Any) -> Any:
            if type(value) is str:
                word = self.spelling(value)
                if word in words:
                    return words[word]
                raise invalid(f"{quoted(value)} is not {listed(shape.args)}", near=(word, words))
            if any(type(value) is type(arg) and value == arg for arg in shape.args):
                return value
            raise expected(listed(shape.args), value)

        return hook

    def phrase(self, shape: Shape) -> Hook:
        parse = lru_cache(maxsize=1024)(PARSERS[shape.origin])

        def hook(value: Any, _: Any) -> Any:
            if type(value) is not str:
                raise expected(f'text such as "{EXAMPLES[shape.origin]}"', value)
            return parse(value)

        return hook

    def either(self, shape: Shape) -> Hook:
        """The arms of a union differ in how they are written, so the value picks its arm."""
        optional = NoneType in shape.args
        arms = [(_written_as(Shape.of(arm)), self.hook(arm)) for arm in shape.parts()]

        def hook(value: Any, _: Any) -> Any:
            if value is None and optional:
                return None
            for forms, arm in arms:
                if type(value) in forms:
                    return arm(value, None)
            if len(arms) > 1:
                raise expected(
                    " or ".join(_FORMS.get(forms[0], "a table") for forms, _ in arms), value
                )
            return arms[0][1](value, None)

        return hook

    def check_size(self, value: Any) -> None:
        """Refuse a list or table that is too long; a game's state has no such limit."""

    def sequence(self, shape: Shape) -> Hook:
        hooks = [self.hook(part) for part in shape.parts()]
        build, any_length = shape.origin, shape.is_list

        def hook(value: Any, _: Any) -> Any:
            if type(value) is not list and type(value) is not tuple:
                raise expected("a list", value, advice.for_list(value, shape))
            if not any_length and len(value) != len(hooks):
                raise invalid(f"expected a list of {len(hooks)}, not of {len(value)}")
            self.check_size(value)
            items: list[Any] = []
            faults: list[Fault] = []
            for read, item in zip(repeat(hooks[0]) if any_length else hooks, value, strict=False):
                try:
                    items.append(read(item, None))
                except Invalid as error:
                    items.append(_gather(faults, error, len(items)))
            if faults:
                raise Invalid(faults, build(items))
            return build(items)

        return hook

    def mapping(self, shape: Shape) -> Hook:
        read_key, read_value = map(self.hook, shape.args)

        def hook(value: Any, _: Any) -> Any:
            if type(value) is not dict:
                raise expected("a table", value, advice.for_table(value, shape))
            self.check_size(value)
            table: dict[Any, Any] = {}
            whole = True
            faults: list[Fault] = []
            for written, item in value.items():
                try:
                    key = read_key(written, None)
                except Invalid as error:
                    faults += [f._replace(in_key=True).under(written) for f in error.faults]
                    key = error.salvage
                if key is LOST:
                    key, whole = written, False
                elif key in table:
                    faults.append(given_twice(written))
                try:
                    table[key] = read_value(item, None)
                except Invalid as error:
                    table[key] = _gather(faults, error, written)
            if faults:
                raise Invalid(faults, table if whole else LOST)
            return table

        return hook

    def land(self, shape: Shape) -> Hook:
        read = self.hook(Pieces)
        return lambda value, _: Land.of(*attrs.astuple(read(value, None), recurse=False))

    def family(self, shape: Shape) -> Hook:
        """A record whose tag names its class."""
        members = family_of(shape.origin)
        read_tag = self.choice(Shape(Literal, tuple(members), ()))
        reader = cache(lambda tag: self.record(Shape.of(members[tag])))

        def hook(value: Any, _: Any) -> Any:
            if type(value) is not dict:
                raise expected("a table", value)
            rest = dict(value)
            return reader(within(TAG, read_tag, rest.pop(TAG, None)))(rest, None)

        return hook

    def state_of(self, game: Any) -> Hook:
        if game not in GAMES:
            raise invalid(f"there is no game {quoted(game)}")
        return self.hook(game_class(game).state_class)

    def fields(self, cls: type) -> dict[str, Field]:
        return fields_of(attrs.resolve_types(cls, include_extras=True))

    def salvage(self, cls: type, given: dict[str, Any]) -> Any:
        """What later checks get of a record with faults."""
        return LOST

    def misplaced(self, key: str, value: Any, fields: dict[str, Field]) -> str:
        """Where a key belongs that is well spelt, but is no field."""
        return ""

    def record(self, shape: Shape) -> Callable[..., Any]:
        cls = shape.origin
        fields = self.fields(cls)
        needed = {key: f for key, f in fields.items() if f.required}
        inner = {key for key, field in fields.items() if field.type == GameState}
        # Filled as keys are met, which spares unused fields and lets a class contain itself.
        readers: dict[str, tuple[str, Hook]] = {}

        def hook(value: Any, _: Any, **given: Any) -> Any:
            if type(value) is not dict:
                pairs = ", ".join(f"{key} = ..." for key in needed or ["key"])
                raise expected("a table", value, f"write `{{ {pairs} }}`")
            faults: list[Fault] = []
            for written, item in value.items():
                if written in readers:
                    alias, read = readers[written]
                elif key := self._meant(written, fields, value, faults):
                    field = fields[key]
                    alias, read = readers[key] = field.attribute.alias or key, self.hook(field.type)
                else:
                    continue
                try:
                    if alias in inner:
                        read = self.state_of(value.get("game"))
                    given[alias] = read(item, None)
                except Invalid as error:
                    given[alias] = _gather(faults, error, written)
            for key, field in needed.items():
                if field.attribute.alias not in given:
                    faults.append(Fault((), f"`{key}` is missing", _asked(field), in_key=True))
                    given[field.attribute.alias or key] = LOST
            if faults:
                raise Invalid(faults, self.salvage(cls, given))
            return cls(**given)

        return hook

    def _meant(
        self, written: str, fields: dict[str, Field], table: dict[str, Any], faults: list[Fault]
    ) -> str | None:
        """The field for a key. A misspelt key stands for the nearest, to avoid a second fault."""
        if written in fields:
            return written
        key = self.spelling(written)
        if key in fields:
            if sum(self.spelling(other) == key for other in table) > 1:
                faults.append(given_twice(written))
            return key
        guess = None
        if not (fix := self.misplaced(key, table[written], fields)):
            absent = [each for each in fields if each not in table]
            guess = nearest(key, absent) or nearest(key, fields)
            fix = f"did you mean `{guess}`?" if guess else f"the fields are {listed(fields, 'and')}"
        faults.append(Fault((written,), f"no field {quoted(written)}", fix, in_key=True))
        return None if guess in table else guess


def _asked(field: Field) -> str:
    return field.doc and f"add it ({field.doc})"


def _written_as(shape: Shape) -> tuple[type, ...]:
    if shape.origin is Literal:
        return tuple(map(type, shape.args))
    if shape.origin in (list, tuple):
        return list, tuple
    if shape.origin in PARSERS:
        return (str,)
    return (dict,) if attrs.has(shape.origin) else (shape.origin,)


@cache
def strict_converter() -> Converter:
    """Reads game states, options and model values exactly. `structure` raises `Invalid`."""
    return StrictHooks().converter
