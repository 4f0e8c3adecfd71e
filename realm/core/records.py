"""attrs classes that are completed at their first use.

There are hundreds, attrs compiles methods for each, and the first prompt needs a part of them.
Annotations that are text, as `from __future__ import annotations` leaves them, are evaluated then.
"""

import sys
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from inspect import get_annotations
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, get_origin

import attrs
from attrs import NOTHING, Factory, field, fields, fields_dict

__all__ = ["declared", "default_of", "deferred", "define", "frozen", "hint_of", "is_record"]

_DEFINING = RLock()
_FIELD: Any = type(field())
_FACTORY: Any = Factory

# By the name of each field: its annotation, and what the class's body assigns to it.
Declared = dict[str, tuple[Any, Any]]


def deferred(cls: Any, methods: Iterable[str] = (), **options: Any) -> Any:
    """`attrs.define` with these options. `methods` are those of `_METHODS` that it is to have."""
    if options.pop("frozen", False):
        # Under attrs' `frozen`, `__init__` writes to `__dict__`, and every read is then slow.
        options |= {"on_setattr": attrs.setters.frozen, "auto_detect": False}
        cls.__setattr__ = cls.__delattr__ = _refuse
        cls.__setstate__ = _fill
    pending = _Pending(cls, [name for name in methods if name not in vars(cls)], options)
    cls.__attrs_attrs__ = _PENDING[cls] = pending
    # A record that was unpickled or restored may be used before any is built.
    for name in ("__init__", *pending.methods):
        setattr(cls, name, pending.first_call(name))
    return cls


def _refuse(*_: object) -> NoReturn:
    raise attrs.exceptions.FrozenInstanceError


def _fill(record: object, state: dict[str, object]) -> None:
    for name, value in state.items():
        object.__setattr__(record, name, value)


class _Pending:
    """Stands for the fields of a class, until attrs puts the real ones in its place."""

    def __init__(self, cls: Any, methods: list[str], options: dict[str, Any]) -> None:
        self._cls, self.methods, self._options = cls, methods, options

    @cached_property
    def own(self) -> Declared:
        """Its defaults are taken off the class, as attrs takes them. Hold `_DEFINING`."""
        body = vars(self._cls)
        own = {
            name: (hint, body.get(name, NOTHING))
            for name, hint in get_annotations(self._cls).items()
            if not _is_class_variable(hint)
        }
        for name in own.keys() & body.keys():
            delattr(self._cls, name)
        return own

    def complete(self) -> Any:
        cls = self._cls
        with _DEFINING:
            if vars(cls)["__attrs_attrs__"] is self:
                these = {
                    name: given if isinstance(given, _FIELD) else field(default=given)
                    for name, (_, given) in self.own.items()
                }
                hints = {name: _evaluated(hint, cls) for name, (hint, _) in self.own.items()}
                cls.__annotations__ = get_annotations(cls) | hints
                # Without slots, attrs completes the class and does not make another.
                options: dict[str, Any] = {"slots": False, "init": True, **self._options}
                attrs.define(cls, these=these, repr=False, eq=False, **options)
                if "on_setattr" in options:
                    cls.__setattr__ = _refuse
                _add_methods(cls, self.methods)
        return cls

    def first_call(self, name: str) -> Callable[..., Any]:
        return lambda *args, **kwargs: getattr(self.complete(), name)(*args, **kwargs)

    def __get__(self, *_: object) -> Any:
        return self.complete().__attrs_attrs__


_PENDING: dict[type, _Pending] = {}


def is_record(cls: Any) -> bool:
    """`attrs.has`, which does not complete the class."""
    return cls in _PENDING or attrs.has(cls)


@cache
def declared(cls: type) -> Declared:
    """The fields of a class and its bases, without completing it. An annotation may be text."""
    if cls not in _PENDING:
        return {each.name: (each.type, each.default) for each in fields(cls)}
    found: Declared = {}
    with _DEFINING:
        for base in reversed(cls.__mro__):
            if base in _PENDING:
                found |= _PENDING[base].own
            elif "__attrs_attrs__" in vars(base):
                found |= declared(base)
    return found


def hint_of(cls: type, name: str) -> Any:
    """A field's annotation, evaluated."""
    owner = next(base for base in cls.__mro__ if name in get_annotations(base))
    return _evaluated(declared(cls)[name][0], owner)


def _evaluated(hint: Any, cls: type) -> Any:
    return _value_in(cls.__module__, hint) if isinstance(hint, str) else hint


@cache
def _value_in(module: str, text: str) -> Any:
    # As `get_annotations` does it, but for one field and not for all.
    return eval(text, vars(sys.modules[module]))


def _is_class_variable(hint: Any) -> bool:
    return hint.startswith("ClassVar[") if isinstance(hint, str) else get_origin(hint) is ClassVar


def default_of(cls: type, name: str) -> Any:
    """`NOTHING` for a field that has none."""
    default = declared(cls)[name][1]
    if type(default) is _FIELD:
        default = fields_dict(cls)[name].default
    return default.factory() if type(default) is _FACTORY else default


def _equality(cls: type) -> Callable[[object, object], Any]:
    key = attrgetter("__class__", *(each.name for each in fields(cls) if each.eq))
    return lambda one, other: key(one) == key(other) if type(other) is type(one) else NotImplemented


def _hash(cls: type) -> Callable[[object], int]:
    key = attrgetter("__class__", *(f.name for f in fields(cls) if f.eq and f.hash is not False))
    return lambda record: hash(key(record))


def _repr(cls: type) -> Callable[[object], str]:
    def shown(record: object) -> str:
        parts = (f"{each.name}={getattr(record, each.name)!r}" for each in fields(cls) if each.repr)
        return f"{type(record).__name__}({', '.join(parts)})"

    return shown


# These are as quick as the ones that attrs would compile.
_METHODS: dict[str, Callable[[type], Any]] = {
    "__eq__": _equality,
    "__hash__": _hash,
    "__repr__": _repr,
}


def _add_methods(cls: type, names: Iterable[str]) -> None:
    for name in names:
        setattr(cls, name, _METHODS[name](cls))


def _frozen(cls: Any = None, *, eq: bool = True, repr: bool = True, kw_only: bool = False) -> Any:
    methods = ("__eq__", "__hash__") * eq + ("__repr__",) * repr
    declare = partial(deferred, methods=methods, frozen=True, kw_only=kw_only)
    return declare(cls) if cls else declare


def _define(cls: Any = None, *, slots: bool = False) -> Any:
    """`slots` is for what every move reads. attrs must then make a new class, and so at once."""
    if cls is None:
        return partial(_define, slots=slots)
    cls.__hash__ = None
    methods = [name for name in ("__eq__", "__repr__") if name not in vars(cls)]
    if not slots:
        return deferred(cls, methods)
    cls = attrs.define(cls, eq=False, repr=False)
    _add_methods(cls, methods)
    return cls


if TYPE_CHECKING:
    # Type checkers know an attrs class only by its decorator.
    from attrs import define, frozen
else:
    define, frozen = _define, _frozen
