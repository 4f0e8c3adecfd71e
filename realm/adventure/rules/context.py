"""Whom and what a rule is about."""

from typing import NamedTuple

from realm.adventure.heroes.hero import Adventurer

# Each role's name, with the identity of whoever fills it.
Roles = tuple[tuple[str, str], ...]


class Context(NamedTuple):
    """Goes with a trigger to its conditions, its effects, and the rules that those set off."""

    hero: Adventurer
    # The clearing, if it is not wherever the hero stands at the moment.
    at: str = ""
    # The card of the other party: the traveller, site, trap, quest or monster.
    other: str = ""
    roles: Roles = ()

    @property
    def place(self) -> str:
        return self.at or self.hero.place
