"""Guesses at what a player meant."""

from collections.abc import Iterable

# Comparing is quadratic, and nothing that a player means is longer.
_LONGEST = 80


def nearest(typed: str, names: Iterable[str], count: int = 3, cutoff: float = 0.6) -> list[str]:
    """The names most like what was typed: those that contain it, then near misses."""
    from difflib import get_close_matches

    typed = typed[:_LONGEST].casefold()
    by_folded = {name.casefold(): name for name in names}
    holding = [name for name in by_folded if typed in (name if len(typed) > 2 else name[:2])]
    holding.sort(key=lambda name: (not name.startswith(typed), len(name)))
    found = dict.fromkeys([*holding, *get_close_matches(typed, by_folded, count, cutoff)])
    return [by_folded[name] for name in found][:count]


def either(names: Iterable[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} or {last}" if most else last


def quoted(typed: str) -> str:
    return f'"{typed[:40]}..."' if len(typed) > 40 else f'"{typed}"'


def unknown(kind: str, typed: str, names: Iterable[str]) -> str:
    """Say that there is no such thing, and what there is."""
    names = list(names)
    problem = f"There is no {kind} {quoted(typed)}."
    if close := nearest(typed, names):
        return f"{problem} Did you mean {either(close)}?"
    if not names:
        return f"{problem} There are none to choose from."
    if len(names) > 16:
        return f"{problem} The nearest is {either(nearest(typed, names, cutoff=0))}."
    return f"{problem} Choose {either(names)}."
