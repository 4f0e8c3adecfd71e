"""A state's `clone`, written from its annotations so that no new field is left out."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self, get_args, get_origin

from attrs import fields


class Cloneable:
    """For attrs classes. Lists, dicts and whatever has a `clone` are copied; the rest is shared.

    A field with `init=False` is derived, and starts afresh from its plain default.
    """

    __slots__ = ()

    def clone(self) -> Self:
        twin: Self = _cloner(self.__class__)(self)  # type: ignore[arg-type]
        return twin


@cache
def _cloner(cls: Any) -> Callable[[Any], Any]:
    # Compiled, as attrs does with `__init__`: bots clone for every move that they try.
    lines = ["def clone(it):", "twin = new(cls)"]
    for field in fields(cls):
        value = _copy(field.type, f"it.{field.name}") if field.init else repr(field.default)
        lines.append(f"twin.{field.name} = {value}")
    scope: dict[str, Any] = {"cls": cls, "new": object.__new__, "cloner": _cloner}
    exec("\n    ".join([*lines, "return twin"]), scope)
    cloner: Callable[[Any], Any] = scope["clone"]
    return cloner


def _copy(hint: Any, value: str) -> str:
    """An expression for a copy of the value."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (list, dict):
        if (each := _copy(parts[-1], "each")) == "each":
            return f"{value}.copy()"
        if origin is list:
            return f"[{each} for each in {value}]"
        return f"{{key: {each} for key, each in {value}.items()}}"
    if parts[1:] == (type(None),) and (copied := _copy(parts[0], value)) != value:
        return f"(None if {value} is None else {copied})"
    if getattr(hint, "clone", None) is Cloneable.clone:
        return f"cloner({value}.__class__)({value})"
    return f"{value}.clone()" if hasattr(hint, "clone") else value
