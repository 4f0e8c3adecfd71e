"""The columns that a sheet of some kind may have."""

from functools import cache
from typing import Any

from realm.model.content import ENTRY_CLASSES
from realm.storage.packs.drafts import is_collection
from realm.storage.packs.sheets.notation import field_key
from realm.storage.shapes import Field, Shape, fields_of

_WORDS = tuple[str, ...]
STACKING = {"extends": str, "change": bool, "remove": bool, "unset": _WORDS}
_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks")


def fields_of_kind(kind: str) -> dict[str, Field]:
    cls: type = ENTRY_CLASSES[kind]
    return fields_of(cls)


@cache
def columns_of(kind: str) -> dict[str, Any]:
    """The type of each by its heading."""
    fields = fields_of_kind(kind)
    columns = {"id": str, **STACKING, **{key: field.type for key, field in fields.items()}}
    for key, field in fields.items():
        if is_collection(field):
            columns[f"add.{key}"] = field.type
            columns[f"drop.{key}"] = field.type if Shape.of(field.type).is_list else _WORDS
    return columns


def column_key(kind: str, heading: str) -> str:
    """The column that a heading means, if any: `Add keywords` is `add.keywords`."""
    key = field_key(heading)
    dotted = key.replace("_", ".", 1)
    return dotted if key not in columns_of(kind) and dotted in columns_of(kind) else key


def is_note(kind: str, key: str) -> bool:
    return key.startswith("#") or (key in _NOTES and key not in columns_of(kind))
