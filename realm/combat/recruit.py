"""What a combatant brings to a fight, before the rules of both sides are applied."""

from typing import Literal

from attrs import frozen

from realm.model.gear import Target
from realm.model.rules import Effects, Power

Role = Literal["hero", "ally", "monster"]


@frozen
class Trick:
    """A spell (`cast`) or an item (`use`) that replaces a hero's attacks for a round."""

    verb: Literal["cast", "use"]
    card: str
    charges: int
    target: Target
    effects: Effects


@frozen
class Recruit:
    """Its powers and tricks hold plain numbers, and no `world` condition is left in them.

    A hero's `hp` already counts the hero's own `hp` bonuses, which the character sheet adds.
    """

    card: str
    role: Role
    hp: int
    wounds: int
    attacks: int
    damage: int
    armor: int
    tags: tuple[str, ...] = ()
    powers: tuple[Power, ...] = ()
    tricks: tuple[Trick, ...] = ()
    # Whether a quest needs it alive.
    escort: bool = False
    # Wounds beyond its own hit points, which return as far as the fight lends it more.
    spared: int = 0
    # Who it is outside the fight, if anybody.
    identity: str | None = None
