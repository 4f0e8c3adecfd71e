"""attrs classes that are completed at their first use.

There are hundreds, attrs compiles methods for each, and the first prompt needs a part of them.
"""

from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any

from attrs import define, fields

__all__ = ["deferred", "frozen"]

_DEFINING = RLock()


def deferred(cls: Any, methods: Iterable[str] = (), **options: bool) -> Any:
    """`attrs.define` with these options. `methods` are those of `_METHODS` that it is to have."""
    # A base with slots brings its own way of pickling, which knows nothing of these fields.
    options["getstate_setstate"] = inherits = hasattr(cls, "__setstate__")
    pending = _Pending(cls, [name for name in methods if name not in vars(cls)], options)
    cls.__attrs_attrs__ = pending
    # An unpickled record may be compared before any is built.
    for name in ("__init__", *pending.methods):
        setattr(cls, name, pending.first_call(name))
    return pending.complete() if inherits else cls


class _Pending:
    """Stands for the fields of a class, until attrs puts the real ones in its place."""

    def __init__(self, cls: Any, methods: list[str], options: dict[str, bool]) -> None:
        self._cls, self.methods, self._options = cls, methods, options

    def complete(self) -> Any:
        cls = self._cls
        with _DEFINING:
            if vars(cls)["__attrs_attrs__"] is self:
                # Without slots, attrs completes the class and does not make another.
                define(cls, slots=False, init=True, repr=False, eq=False, **self._options)
                for name in self.methods:
                    setattr(cls, name, _METHODS[name](cls))
        return cls

    def first_call(self, name: str) -> Callable[..., Any]:
        return lambda *args, **kwargs: getattr(self.complete(), name)(*args, **kwargs)

    def __get__(self, *_: object) -> Any:
        return self.complete().__attrs_attrs__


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


def _frozen(cls: Any = None, *, eq: bool = True, repr: bool = True, kw_only: bool = False) -> Any:
    methods = ("__eq__", "__hash__") * eq + ("__repr__",) * repr
    declare = partial(deferred, methods=methods, frozen=True, kw_only=kw_only)
    return declare(cls) if cls else declare


if TYPE_CHECKING:
    # Type checkers know an attrs class only by its decorator.
    from attrs import frozen
else:
    frozen = _frozen
