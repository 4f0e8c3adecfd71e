"""What a combatant brings to a fight, before the rules of both sides are applied."""

from operator import attrgetter
from typing import Literal

from attrs import field

from realm.core.records import frozen
from realm.model.rules import Conditions, Effects, Power
from realm.model.steps import Step, Target

Role = Literal["hero", "ally", "monster"]
TrickVerb = Literal["cast", "use", "act"]
# The charges of an action that can be used freely.
ENDLESS = 999
_SOURCE, _CARD = attrgetter("source"), attrgetter("card")


@frozen
class Trick:
    """A spell (`cast`), an item (`use`), or an action or ground (`act`), in place of attacks."""

    verb: TrickVerb
    card: str
    charges: int
    target: Target
    effects: Effects
    conditions: Conditions = ()
    only: Conditions = ()
    most: int | None = None
    steps: tuple[Step, ...] = ()
    tags: tuple[str, ...] = ()
    free: bool = False
    cooldown: int = 0
    cost: tuple[tuple[str, int], ...] = ()
    chance: int = 100
    windup: int = 0

    @property
    def typed(self) -> Literal["cast", "use"]:
        return "cast" if self.verb == "cast" else "use"

    @property
    def signs(self) -> tuple[str, ...]:
        """The tags that a `targeted` rule sees."""
        return (*self.tags, "magic") if self.verb == "cast" else self.tags

    @property
    def plain(self) -> bool:
        """Whether it is always open while it has charges, and does nothing but its effects."""
        limits = self.conditions or self.only or self.most or self.cooldown or self.cost
        return not (limits or self.steps or self.free or self.target in ("allies", "all"))

    def all_effects(self) -> Effects:
        return self.effects + tuple(e for step in self.steps for e in step.do + step.else_)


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
    # The tags that its attacks carry.
    blow: tuple[str, ...] = ()
    # What it has of each counter that a trick costs.
    counters: tuple[tuple[str, int], ...] = ()
    _hash: int = field(default=0, init=False, eq=False, repr=False)

    def __hash__(self) -> int:
        """Recruits are keys, and the names of their rules tell them apart well enough."""
        if not self._hash:
            sources = *map(_SOURCE, self.powers), *map(_CARD, self.tricks)
            numbers = self.hp, self.wounds, self.attacks, self.damage, self.armor
            key = self.card, self.identity, numbers, self.blow, sources
            object.__setattr__(self, "_hash", hash(key))
        return self._hash


@frozen
class StatusCard:
    """A status entry. All that ends it early is among its powers, but for `shake`."""

    rounds: int | None = None
    powers: tuple[Power, ...] = ()
    shake: int = 0
    resist: int = 0
    immune: tuple[str, ...] = ()
    side: Literal["own", "turned", "absent"] = "own"
    shape: str | None = None
    then: Effects = ()
    bound: bool = False
    focus: int = 0
    after: Effects = ()


@frozen
class Supply:
    """The entries that a fight's effects name, by id."""

    statuses: dict[str, StatusCard] = field(factory=dict, hash=False)
    monsters: dict[str, Recruit] = field(factory=dict, hash=False)
    actions: dict[str, Trick] = field(factory=dict, hash=False)


NO_SUPPLY = Supply()
