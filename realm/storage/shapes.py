"""Reads the annotations of attrs classes, for the converter, the schema and the reference."""

from functools import cache
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, Union, get_args, get_origin

import attrs

from realm.core.records import declared, hint_of
from realm.model.fields import Entry
from realm.model.settings import Settings

T = TypeVar("T")

# The key that says which class of a family a record is.
TAG = "kind"


class Field(NamedTuple):
    key: str
    attribute: "attrs.Attribute[Any]"

    @property
    def type(self) -> Any:
        return self.attribute.type

    @property
    def required(self) -> bool:
        return self.attribute.default is attrs.NOTHING

    @property
    def default(self) -> Any:
        default: Any = self.attribute.default
        return default.factory() if hasattr(default, "factory") else default

    @property
    def doc(self) -> str:
        return Shape.of(self.type).mark(str) or ""


class Shape(NamedTuple):
    """An annotation taken apart: `tuple[int, ...]` has the origin `tuple`."""

    origin: Any
    args: tuple[Any, ...]
    marks: tuple[Any, ...]

    @classmethod
    def of(cls, annotation: Any) -> "Shape":
        marks: tuple[Any, ...] = ()
        if get_origin(annotation) is Annotated:
            annotation, marks = annotation.__origin__, annotation.__metadata__
        origin = get_origin(annotation) or annotation
        return cls(Union if origin is UnionType else origin, get_args(annotation), marks)

    def mark(self, kind: type[T]) -> T | None:
        """The outermost mark of this kind."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)

    def parts(self) -> list[Any]:
        """The items of a list or the arms of a union, which inherit its marks."""
        marks = [mark for mark in self.marks if not isinstance(mark, str)]
        parts = [arg for arg in self.args if arg is not ... and arg is not NoneType]
        return [Annotated[(part, *marks)] for part in parts] if marks else parts

    @property
    def is_list(self) -> bool:
        """Whether it holds any number of items, where a pair holds just two."""
        return self.origin is list or (self.origin is tuple and self.args[-1] is ...)


@cache
def fields_of(cls: type) -> dict[str, Field]:
    """The written fields by key. An entry's id is the name of its table, not a field in it."""
    found = (Field(each.name.strip("_"), each) for each in attrs.fields(cls) if each.init)
    return {f.key: f for f in found if not (f.key == "id" and issubclass(cls, Entry))}


def is_tagged(cls: type) -> bool:
    """Whether it is of a family, whose base declares `kind` as a class variable."""
    declared = (get_annotations(each).get(TAG) for each in cls.__mro__)
    return not issubclass(cls, Entry) and ClassVar in map(get_origin, declared)


def family_of(cls: type) -> dict[str, type]:
    """The class and its subclasses by their tags. Where attrs remade one, the newer counts."""
    found = {vars(cls)[TAG]: cls} if TAG in vars(cls) else {}
    subclasses: list[type] = cls.__subclasses__()
    for subclass in subclasses:
        found |= family_of(subclass)
    return found


SETTINGS_CLASSES: dict[str, type] = {
    key: Shape.of(hint_of(Settings, key)).origin for key in declared(Settings)
}
