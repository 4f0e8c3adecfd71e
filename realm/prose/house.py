"""A tavern game's house rules in English."""

from collections.abc import Callable
from typing import Any, get_args

from attrs import fields_dict

from realm.model.content import Content
from realm.model.house import house_rules
from realm.prose.horde import trade_limit

# The rules that the written games lack, for when a setting brings one in.
_ADDED: dict[str, Callable[[Any], str]] = {
    "second_barrier": lambda n: f"The second player starts with {n} extra barrier.",
    "second_energy": lambda n: f"The second player's first turn has {n} extra energy.",
    "singles": lambda names: f"A deck may hold only one {' and one '.join(names)}.",
    "free_steps": lambda n: (
        f"Your first {'move in a turn is' if n == 1 else f'{n} moves in a turn are'} free."
    ),
    "plague": lambda n: f"A turn without a move costs {n} more power, but never your last.",
    "levels": lambda n: f"A deck's levels add up to {n} at most.",
    "least_dodge": lambda n: f"A dodge costs at least {n} PP.",
    "trades": trade_limit,
}


def added_rules(content: Content, game: str) -> list[str]:
    """The rules that its settings add to the written game."""
    settings = getattr(content.settings, game)
    keys = fields_dict(type(settings))
    lines = (_sentence(content, key, getattr(settings, key)) for key in keys)
    return [*filter(None, lines)]


def _sentence(content: Content, key: str, value: Any) -> str | None:
    """Empty for an added rule that is switched off, and None for a number of the written game."""
    if key == "singles":
        value = [content.lanes_card[card].name for card in value]
    return None if key not in _ADDED else _ADDED[key](value) if value else ""


def house_text(content: Content, game: str) -> list[str]:
    """A sentence for each setting that the house changes."""
    known = fields_dict(type(getattr(content.settings, game)))
    lines = []
    for key, value in house_rules(content.settings, game).items():
        if (line := _sentence(content, key, value)) is None:
            meaning = get_args(known[key].type)[-1]
            line = f"{meaning.removesuffix('.')}: {_spelt(value)}."
        lines.append(line)
    return [*filter(None, lines)]


def _spelt(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
