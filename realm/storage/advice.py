"""The likely fix for a value of the wrong form."""

import re
from typing import Any, Literal, Union

import attrs

from realm.model.fields import Name, Range, Ref
from realm.storage.phrases import EXAMPLES
from realm.storage.shapes import Shape, fields_of

_PERCENT = Range(0, 100)
_DICE = re.compile(r"[0-9]* ?d ?[0-9]+.*", re.IGNORECASE)


def sketch(shape: Shape, depth: int = 2) -> str:
    """The form of a value, as in `[["WORD", "WORD"], ...]`."""
    origin = shape.origin
    if origin is str:
        ref = shape.mark(Ref)
        word = ref.kind.partition("|")[0] if ref else "word" if shape.mark(Name) else "text"
        return f'"{word.upper()}"'
    if origin is Literal or origin in EXAMPLES:
        return f'"{EXAMPLES.get(origin) or shape.args[0]}"'
    if origin in (int, bool):
        return "N" if origin is int else "true"
    if origin is Union:
        return sketch(Shape.of(shape.parts()[0]), depth)
    if attrs.has(origin):
        needed = [key for key, field in fields_of(origin).items() if field.required]
        return f"{{ {', '.join(f'{key} = ...' for key in needed[:3]) or '...'} }}"
    if not depth:
        return "..."
    if origin is dict:
        key, value = (sketch(Shape.of(arg), depth - 1) for arg in shape.args)
        return f"{{ {key.strip(chr(34))} = {value}, ... }}"
    parts = [sketch(Shape.of(part), depth - 1) for part in shape.parts()]
    return f"[{', '.join(parts + ['...'] * shape.is_list)}]"


def for_number(value: Any, bounds: Range | None) -> str:
    if isinstance(value, float):
        if value.is_integer():
            return "leave out the decimal point"
        if bounds == _PERCENT and 0 < value < 1:
            return f"write the percentage, {round(100 * value)}"
        return "round it"
    text = value.strip() if isinstance(value, str) else ""
    if text.lstrip("+-").isdecimal():
        return "leave out the quotes"
    if text.endswith("%") and text[:-1].strip().isdecimal():
        return "leave out the quotes and the `%`"
    if isinstance(value, list) or _DICE.fullmatch(text):
        return "write one number, because this one is never rolled"
    return ""


def for_list(value: Any, shape: Shape) -> str:
    item = Shape.of(shape.parts()[0]).origin
    if isinstance(value, dict):
        if attrs.has(item) and item not in EXAMPLES:
            return "put it in square brackets, or double those of its header"
        if value.keys() & {"add", "drop"}:
            return "`add` and `drop` come first, as in `add.keywords`"
    elif shape.is_list and item not in (list, tuple):
        return "put it in square brackets"
    return f"write it as `{sketch(shape)}`"


def for_table(value: Any, shape: Shape) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "give each table a header in single brackets, ending in a word of its own"
    return f"write it as `{sketch(shape)}`"
