"""Items, spells, keywords and the other cards that lend a hero rules."""

from typing import Annotated, Literal

from attrs import frozen

from realm.model.fields import Copies, Count, Entry, ItemId, Positive, Stat, Word
from realm.model.rules import (
    FightEffects,
    KeywordUse,
    LootClass,
    Rules,
    WorldConditions,
    WorldEffects,
)

WEAPON = "weapon"

Target = Literal["foe", "foes", "friend", "side", "self"]


@frozen(kw_only=True, repr=False)
class Keyword(Entry):
    """Rules under a name. If they use `X`, a card gives the keyword a number."""

    rules: Annotated[Rules, "What it does."]


@frozen(kw_only=True, repr=False)
class Bearer(Entry):
    """A card with keywords and rules."""

    keywords: Annotated[tuple[KeywordUse, ...], "Keywords, such as `charge 1`."] = ()
    rules: Annotated[Rules, "Rules of its own."] = ()


@frozen(kw_only=True, repr=False)
class Item(Bearer):
    """Gear. An item with a slot counts while equipped; one without counts while carried."""

    class_: Annotated[LootClass, "Treasure Class and rarity, such as `4M`."]
    slot: Annotated[Word | None, "Where it is equipped: one of the `slots` setting."] = None
    heft: Annotated[Stat, "The Strength that it takes to equip."] = 0
    damage: Annotated[Count, "A weapon's damage."] = 0
    armor: Annotated[Count, "The armor that it adds."] = 0
    tags: Annotated[tuple[Word, ...], "Words for the `wielding` condition."] = ()
    price: Annotated[Count | None, "Its price in gold. Left out: set by its class."] = None
    market: Annotated[
        Copies | None, "Copies in Town's market deck. Left out: one if Basic, else none."
    ] = None
    great: Annotated[bool, "A great treasure: one of a kind, and never in a gear deck."] = False
    field: Annotated[WorldEffects, "What using it up does outside a fight."] = ()
    fight: Annotated[FightEffects, "What using it up does in place of a round's attacks."] = ()
    target: Annotated[Target, "Whom `fight` reaches; the player picks a foe or friend."] = "self"


@frozen(kw_only=True, repr=False)
class Spell(Entry):
    """Magic with charges, which rest restores."""

    wits: Annotated[Stat, "The Wits that it takes to cast."] = 1
    charges: Annotated[Positive, "Casts between rests."] = 1
    price: Annotated[Count, "Its price in gold."] = 10
    market: Annotated[Copies, "Copies in Town's market deck."] = 0
    field: Annotated[WorldEffects, "What it does outside a fight."] = ()
    fight: Annotated[FightEffects, "What it does in place of a round's attacks."] = ()
    target: Annotated[Target, "Whom `fight` reaches; the player picks a foe or friend."] = "foe"


@frozen(kw_only=True, repr=False)
class Perk(Bearer):
    """A talent that a new level may offer."""

    if_: Annotated[WorldConditions, "It is offered only while these hold."] = ()


@frozen(kw_only=True, repr=False)
class Boon(Bearer):
    """A blessing or a curse."""

    turns: Annotated[Positive | None, "How long it lasts. Left out: for good."] = None
    curse: Annotated[bool, "Whether `cure` and a healer lift it."] = False


@frozen(kw_only=True, repr=False)
class GearDeck(Entry):
    """A ready deck that any hero may take in place of their own."""

    cards: Annotated[dict[ItemId, Copies], "Copies of each item."]
