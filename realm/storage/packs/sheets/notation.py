"""A field's value as the text of one cell. The field's type says how the text is read.

    swift, tough 1                          a list
    wits: 2, agility: 1                     a table
    when: dusk; do: heal 1, gold 2          a record, and in a list one to a line
    pray: [text: Kneel; do: heal 1]         square brackets hold one within another
    "Well, well", Hm                        quotes hold any of these signs

Values are what TOML would give, so the loader checks both alike.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple, Union

import attrs

from realm.storage.faults import Invalid, invalid, quoted
from realm.storage.packs.sheets.scalars import read_number, read_truth
from realm.storage.phrases import PARSERS
from realm.storage.shapes import Shape, fields_of
from realm.storage.words import as_prose, folded

# Spreadsheets curl quotes as they are typed.
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"|[“„]([^“”„]*+)[”“]')
_KEY = re.compile(r"([^:=,;\[\]\n]*+)[:=]")
_OPENING = re.compile(r"\[\s*(?:\]$|;|\w+\s*[:=])")
_EMPTY = re.compile(r"\[\s*\]")
_SPACE = re.compile(r"[^\S\n]*")
_HOW_TO_QUOTE = 'text that holds `;`, `]` or a line break goes in "quotes"'


class _Form(NamedTuple):
    """What a type can be written as. A union has both a plain form and a compound one."""

    plain: type | None = None
    compound: Literal["list", "table", "record", ""] = ""
    # The type of a list's items or a table's values, or a record's class.
    inner: Any = None


@cache
def _form(annotation: Any) -> _Form:
    shape = Shape.of(annotation)
    if shape.origin is Union:
        arms = [_form(arm) for arm in shape.parts()]
        compound = next((arm for arm in arms if arm.compound), _Form())
        return compound._replace(plain=next((arm.plain for arm in arms if arm.plain), None))
    if shape.origin is Literal:
        return _Form(type(shape.args[0]))
    if shape.origin in (tuple, list, dict):
        is_table = shape.origin is dict
        return _Form(None, "table" if is_table else "list", shape.args[is_table])
    if attrs.has(shape.origin) and shape.origin not in PARSERS:
        return _Form(None, "record", shape.origin)
    return _Form(shape.origin if shape.origin in (int, bool) else str)


def is_text(annotation: Any) -> bool:
    form = _form(annotation)
    return bool(form.compound) or form.plain is str


def field_key(heading: str) -> str:
    """`Max danger` is `max_danger`."""
    return re.sub("[ -]+", "_", folded(heading))


def _field_form(cls: type, key: str) -> _Form:
    # The loader names a field that does not exist.
    field = fields_of(cls).get(key)
    return _form(field.type if field else str)


def _plain(form: _Form, text: str) -> Any:
    if form.plain is int:
        return read_number(text)
    return read_truth(text) if form.plain is bool else text


def _unquoted(found: re.Match[str]) -> str:
    return found[2] if found[1] is None else found[1].replace('""', '"')


def _in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _is_quoted_cell(form: _Form, text: str) -> bool:
    """A cell of text keeps its quotes, unless what they hold could not stand without them."""
    found = _QUOTED.fullmatch(text) if text.startswith('"') else None
    return found is not None and _cell_needs_quotes(form, _unquoted(found))


def _cell_needs_quotes(form: _Form, text: str) -> bool:
    return not text or bool(form.compound and _OPENING.match(text)) or _is_quoted_cell(form, text)


def read_cell(annotation: Any, text: str) -> Any:
    """Raises `Invalid`."""
    form = _form(annotation)
    if form.plain and not (form.compound and _OPENING.match(text)):
        return _plain(form, text[1:-1].replace('""', '"') if _is_quoted_cell(form, text) else text)
    reader = _Reader(text)
    value = reader.field(form._replace(plain=None), "")
    if reader.peek():
        raise reader.stuck("the value has ended")
    return value


class _Reader:
    """`ends` is the signs that end a value, because something around it uses them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def peek(self) -> str:
        """The next sign after any spaces, or nothing at the end."""
        space = _SPACE.match(self.text, self.at)
        assert space
        self.at = space.end()
        return self.text[self.at : self.at + 1]

    def stuck(self, cause: str, fix: str = "") -> Invalid:
        rest = self.text[self.at :].strip().partition("\n")[0][:30]
        return invalid(f"{cause} at {quoted(rest) if rest else 'the end of the cell'}", fix)

    def field(self, form: _Form, ends: str) -> Any:
        """A whole cell, or a field of a record: a list here needs no brackets."""
        if form.compound == "list" and (empty := _EMPTY.match(self.text, self.skipped())):
            self.at = empty.end()
            return []
        if form.compound == "list" and _form(form.inner).compound and not form.plain:
            return self.compound(form, ends)
        return self.item(form, ends)

    def skipped(self) -> int:
        self.peek()
        return self.at

    def item(self, form: _Form, ends: str) -> Any:
        if not form.compound or (form.plain and self.peek() != "["):
            return _plain(form, self.words(ends))
        if self.peek() != "[":
            return self.compound(form, ends)
        self.at += 1
        value = self.compound(form, "]")
        if self.peek() != "]":
            raise self.stuck("a closing `]` is missing")
        self.at += 1
        return value

    def words(self, ends: str) -> str:
        start = self.skipped()
        if found := _QUOTED.match(self.text, start):
            self.at = found.end()
            if self.peek() in ends:
                return _unquoted(found)
            self.at = start
        while self.text[self.at : self.at + 1] not in ends:
            self.at += 1
        text = self.text[start : self.at].strip()
        if text.startswith('"') and text.count('"') % 2:
            self.at = start
            raise self.stuck("a quote is not closed", 'within quotes, write one as `""`')
        return text

    def parts(self, separators: str, ends: str) -> Iterator[str]:
        """Stop before each part, and give the signs that end it."""
        while (sign := self.peek()) not in ends:
            if sign in separators:
                self.at += 1
                continue
            yield separators + ends
            if self.peek() not in separators + ends:
                raise self.stuck(f"expected `{separators[0]}`")

    def compound(self, form: _Form, ends: str) -> Any:
        if form.compound == "record":
            return self.record(form.inner, ends)
        inner = _form(form.inner)
        if form.compound == "table":
            table: dict[str, Any] = {}
            for stops in self.parts(",\n", ends):
                key = self.key(table, "expected `name: value`", "")
                table[key] = self.member(inner, stops, ends)
            return table
        return [self.member(inner, stops, ends) for stops in self.parts(",\n", ends)]

    def member(self, form: _Form, stops: str, ends: str) -> Any:
        if form.compound and not form.plain and self.peek() != "[":
            # Without brackets it takes the commas for itself, and runs to the end of the line.
            return self.compound(form, ends + "\n")
        return self.item(form, stops)

    def record(self, cls: type, ends: str) -> dict[str, Any]:
        record: dict[str, Any] = {}
        for stops in self.parts(";\n", ends):
            example = next(iter(fields_of(cls)))
            cause = f"expected a field and its value, such as `{example}: ...`,"
            key = field_key(self.key(record, cause, _HOW_TO_QUOTE if record else ""))
            record[key] = self.field(_field_form(cls, key), stops)
        return record

    def key(self, taken: dict[str, Any], cause: str, fix: str) -> str:
        found = _KEY.match(self.text, self.at)
        if not found or not (key := folded(found[1]).strip('"')):
            raise self.stuck(cause, fix)
        if key in taken or field_key(key) in taken:
            raise self.stuck(f"{quoted(key)} is given twice")
        self.at = found.end()
        return key


def write_cell(annotation: Any, value: Any) -> str | int:
    """`value` is as a sound pack wrote it."""
    form = _form(annotation)
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        text = as_prose(value)
        return _in_quotes(text) if _cell_needs_quotes(form, text) else text
    if not value:
        return "[]"
    if form.compound == "list" and _form(form.inner).compound == "record":
        inner = _form(form.inner)
        return "\n".join(
            _item(inner, each, "") if form.plain or not each else _compound(inner, each)
            for each in value
        )
    is_long = form.compound == "table" and _form(form.inner).compound == "record"
    return _compound(form, value, "\n" if is_long else ", ")


def _compound(form: _Form, value: Any, joint: str = ", ") -> str:
    if form.compound == "record":
        fields = ((folded(key), each) for key, each in value.items())
        return "; ".join(f"{key}: {_field(_field_form(form.inner, key), v)}" for key, v in fields)
    inner = _form(form.inner)
    if form.compound == "table":
        return joint.join(f"{folded(key)}: {_item(inner, v, ',')}" for key, v in value.items())
    return joint.join(_item(inner, each, ",") for each in value)


def _field(form: _Form, value: Any) -> str:
    is_bare = form.compound == "list" and not form.plain and value
    return _compound(form, value) if is_bare else _item(form, value, "")


def _item(form: _Form, value: Any, signs: str) -> str:
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, str):
        text = as_prose(value)
        is_clear = text[:1] not in '["“„' and not any(sign in text for sign in f"{signs};]\n")
        return text if is_clear else _in_quotes(text)
    # `[]` alone is an empty list, so a record with no fields shows its semicolon.
    return f"[{_compound(form, value) or ';' * (form.compound == 'record')}]"
