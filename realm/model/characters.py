"""Heroes, hirelings and factions."""

from typing import Annotated

from attrs import Factory, frozen

from realm.model.fields import (
    AllyId,
    Copies,
    Count,
    Entry,
    FactionId,
    ItemId,
    Positive,
    Signed,
    SpellId,
    Stat,
    Word,
)
from realm.model.gear import Bearer

STATS = ("strength", "agility", "wits")

Plural = Annotated[
    bool | None, "Whether the name takes a plural verb. Left out, the name's ending decides."
]


@frozen(kw_only=True, repr=False)
class Fighter(Bearer):
    """What monsters and hirelings share."""

    attacks: Annotated[Stat, "Attacks each round."] = 1
    damage: Annotated[Count, "Damage of each attack."]
    armor: Annotated[Count, "Taken off the damage of each attack on it."] = 0
    hp: Annotated[Positive, "Hit points."]
    tags: Annotated[tuple[Word, ...], "Words for conditions and quests, such as `undead`."] = ()
    faction: Annotated[FactionId | None, "The faction that it belongs to."] = None
    plural: Plural = None


@frozen(kw_only=True, repr=False)
class Ally(Fighter):
    """A hireling, who fights and can die."""

    cost: Annotated[Count, "Gold to hire."]
    wage: Annotated[Count, "Gold each dawn; an unpaid hireling leaves."] = 1
    copies: Annotated[Copies, "Copies in the tavern's deck."] = 1


@frozen(kw_only=True, repr=False)
class Hero(Bearer):
    """A character to play."""

    strength: Annotated[Stat, "The most heft that the hero can wield."] = 0
    agility: Annotated[Stat, "One more attack for each point above the weapon's heft."] = 0
    wits: Annotated[Stat, "Governs spells, traps, sneaking and searching."] = 0
    hp: Annotated[Positive, "Hit points."]
    equipped: Annotated[tuple[ItemId, ...], "Starting gear, one item to a slot."] = ()
    bag: Annotated[tuple[ItemId, ...], "Other starting items."] = ()
    spells: Annotated[tuple[SpellId, ...], "Starting spells."] = ()
    allies: Annotated[tuple[AllyId, ...], "Starting hirelings."] = ()
    deck: Annotated[dict[ItemId, Copies], "The hero's ready gear deck."] = Factory(dict)
    plural: Plural = None


@frozen(kw_only=True, repr=False)
class Faction(Entry):
    """A people whose standing sets prices, who will be hired and who attacks."""

    standing: Annotated[Signed, "Its standing towards the heroes at the start."] = 0
    peace: Annotated[Signed, "From this standing up, its monsters attack only a hunter."] = 2
    rival: Annotated[FactionId | None, "Who is pleased when its members are slain."] = None
