"""A save's JSON, changed at random."""

import json
from collections.abc import Iterator
from typing import Any

from realm.core.rng import Rng


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each (container, key) in some JSON data."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate(save: dict[str, Any], rng: Rng) -> None:
    """One change, most often of a kind that keeps the types right."""
    section = rng.choice(["state"] * 7 + ["content", "history", "options"])
    spots = [(save, section), *places(save[section])]
    # By field first, or the cards in the decks would take nearly every change.
    fields: dict[str, list[tuple[Any, Any]]] = {}
    for holder, key in spots:
        fields.setdefault(key if isinstance(key, str) else "", []).append((holder, key))
    holder, key = rng.choice(rng.choice(list(fields.values())))
    old = holder[key]
    alike = [other[at] for other, at in spots if type(other[at]) is type(old)]
    choices: list[Any] = [rng.choice(alike), rng.choice([None, "", "stowaway", 1.5, [], {}, True])]
    if type(old) is int:
        choices += [old + 1, old - 1, 0, -1, 1000, 2**62]
    elif type(old) is bool:
        choices += [not old] * 3
    elif type(old) is list:
        choices += [old[1:], old + old[:1], old[::-1], []]
    elif type(old) is dict:
        choices += [dict(list(old.items())[1:])]
    holder[key] = json.loads(json.dumps(rng.choice(choices)))
