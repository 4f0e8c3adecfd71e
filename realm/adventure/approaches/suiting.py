"""Which approaches, routs and defeats suit a monster."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from realm.model.content import Content, derived


@derived
def nemeses(content: Content) -> frozenset[str]:
    return frozenset(nemesis.monster for nemesis in content.nemesis.values())


@derived
def _index(content: Content) -> Callable[[str, str], list[Any]]:
    @cache
    def find(kind: str, monster: str) -> list[Any]:
        card, entries = content.monster[monster], getattr(content, kind).values()
        found = [entry for entry in entries if entry.suits(card, nemeses(content))]
        return sorted(found, key=lambda entry: (monster not in entry.monsters, not entry.tags))

    return find


def suiting(content: Content, kind: str, monster: str) -> list[Any]:
    """The entries of a kind that name the monster, then those for its tags, then those for all."""
    return _index(content)(kind, monster)


def greatest(content: Content, foes: Sequence[str]) -> str:
    return max(foes, key=lambda foe: (foe in nemeses(content), content.monster[foe].danger))


def danger_of(content: Content, foes: Sequence[str]) -> int:
    return sum(content.monster[foe].danger for foe in foes)
