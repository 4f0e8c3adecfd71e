"""Copies of entries in which conditions and effects name other things."""

from collections.abc import Callable
from typing import Any

from attrs import evolve, fields, has

from realm.model.checks import Trail
from realm.model.rules import AnyOf, Condition, Effect

Naming = Callable[[Trail, Condition | Effect], str]


def renamed(value: Any, naming: Naming, path: Trail = ()) -> Any:
    """`naming` gives each phrase's `ref`, from its written path."""
    if isinstance(value, Condition | Effect):
        ref = value.ref and naming(path, value)
        return value if ref == value.ref else evolve(value, ref=ref)
    if isinstance(value, AnyOf):
        return AnyOf(tuple(renamed(option, naming, path) for option in value.options))
    if type(value) is tuple:
        return tuple(renamed(part, naming, (*path, at)) for at, part in enumerate(value))
    if type(value) is dict:
        return {key: renamed(part, naming, (*path, key)) for key, part in value.items()}
    if not has(type(value)):
        return value
    parts = {
        each.alias: renamed(getattr(value, each.name), naming, (*path, each.name.strip("_")))
        for each in fields(type(value))
        if each.init
    }
    return type(value)(**parts)
