"""House rules: a second table of settings for a tavern game, which holds only what differs."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar, get_args

from attrs import asdict

from realm.core.records import declared, frozen, hint_of

T = TypeVar("T")

Variant = Literal["plain", "house"]
VariantOption = Annotated[Variant, "The written rules (plain, the default) or the house rules."]


def changes_to(settings: type) -> Callable[[type[T]], type[T]]:
    """Give a class every field of a game's settings, each of them optional."""

    def build(cls: type[T]) -> type[T]:
        cls.__annotations__ = {}
        for name in declared(settings):
            shape, *marks = get_args(hint_of(settings, name))
            cls.__annotations__[name] = Annotated[(shape | None, *marks)]
            setattr(cls, name, None)
        return frozen(cls, kw_only=True)

    return build


def house_rules(settings: Any, game: str) -> dict[str, Any]:
    """Of all the `Settings`, those that the house changes for a game, with their values."""
    table = getattr(settings, f"{game}_house", None)
    written = asdict(table, recurse=False) if table else {}
    return {key: value for key, value in written.items() if value is not None}
