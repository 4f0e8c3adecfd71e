"""The one vocabulary of triggers, conditions and effects.

A trigger sets a context, and an effect has a meaning only in the contexts that list it:

- `sheet`: a standing bonus on a hero, read outside fights too;
- `muster`: a standing bonus or trait, settled when a fight starts;
- `blow`: a change to the one attack being made;
- `fight`: something that happens in a fight;
- `world`: something that happens on the map.
"""

from typing import NamedTuple


class Trigger(NamedTuple):
    contexts: tuple[str, ...]
    doc: str
    # Whether another combatant takes part, for `against` and `to = "other"`.
    other: bool = False


class Term(NamedTuple):
    """`ref` is the kind that its argument names, or `name` for a free word such as a tag."""

    doc: str
    number: bool = False
    ref: str = ""
    # Whether the number may be below zero.
    signed: bool = False


LARGEST = 9999
# Effects whose size is a percentage, or a count of things that the engine makes one by one.
CEILINGS = {"miss": 100, "find": 10, "survey": 20, "delay": 100, "attacks": 20}

_WORLD = ("world",)

TRIGGERS = {
    "always": Trigger(("sheet", "muster"), "For as long as the card is in force."),
    "attack": Trigger(("blow",), "As it makes an attack.", other=True),
    "defend": Trigger(("blow",), "As an attack is made on it.", other=True),
    "fight_start": Trigger(("fight",), "When a fight starts."),
    "hit": Trigger(("fight",), "After an attack of its own causes wounds.", other=True),
    "hurt": Trigger(("fight",), "After an attack wounds it, fatally or not.", other=True),
    "kill": Trigger(("fight",), "After an attack of its own kills.", other=True),
    "death": Trigger(("fight",), "When it dies."),
    "round_end": Trigger(("fight",), "At the end of each round, if it lives."),
    "start": Trigger(_WORLD, "When the game starts."),
    "dawn": Trigger(_WORLD, "At the start of each day after the first."),
    "dusk": Trigger(_WORLD, "At the start of each night."),
    "enter": Trigger(_WORLD, "When the hero arrives in a clearing."),
    "explore": Trigger(_WORLD, "When the hero lays a new region."),
    "rest": Trigger(_WORLD, "When the hero rests."),
    "search": Trigger(_WORLD, "When the hero searches."),
    "victory": Trigger(_WORLD, "When the hero wins a fight."),
    "flee": Trigger(_WORLD, "When the hero gets away from a fight."),
    "level": Trigger(_WORLD, "When the hero gains a level."),
    "discover": Trigger(_WORLD, "When the hero makes a discovery."),
    "quest": Trigger(_WORLD, "When the hero completes a quest."),
}

# `world` conditions suit every rule; in a fight they are judged once, as it starts.
# `muster` conditions suit every rule of a fight; `fight` conditions all of those but `always`.
CONDITIONS = {
    "world": {
        "night": Term("It is night."),
        "in_town": Term("The hero is in Town."),
        "terrain": Term("The hero is in this terrain.", ref="terrain"),
        "has": Term("The hero carries or wears this item.", ref="item"),
        "wielding": Term("The hero has an item with this tag equipped.", ref="name"),
        "done": Term("This quest has been completed.", ref="quest"),
        "marked": Term("A `mark` effect has set this word.", ref="name"),
        "cursed": Term("The hero is under a curse."),
        "gold": Term("Gold in the purse.", number=True),
        "fame": Term("Fame.", number=True),
        "notoriety": Term("Notoriety.", number=True),
        "treasures": Term("Great treasures held.", number=True),
        "discoveries": Term("Discoveries made.", number=True),
        "quests": Term("Quests completed.", number=True),
        "kills": Term("Monsters slain.", number=True),
        "standing": Term("Standing with this faction.", number=True, ref="faction", signed=True),
        "level": Term("The hero's level.", number=True),
        "strength": Term("The hero's Strength.", number=True),
        "agility": Term("The hero's Agility.", number=True),
        "wits": Term("The hero's Wits.", number=True),
        "wounds": Term("The hero's wounds.", number=True),
        "heft": Term("The heft of the hero's weapon.", number=True),
        "worn": Term("The armor printed on the hero's equipped items.", number=True),
        "allies": Term("How many hirelings follow the hero.", number=True),
        "day": Term("The day of the campaign.", number=True),
        "danger": Term("The danger of the hero's clearing.", number=True),
        "ring": Term("How many regions out from Town the hero is.", number=True),
    },
    "muster": {
        "tagged": Term("Whoever has the rule has this tag.", ref="name"),
    },
    "fight": {
        "round": Term("The round of the fight.", number=True),
        "bloodied": Term("It has half its hit points or fewer."),
        "outnumbered": Term("Its side has fewer living members than the other."),
        "against": Term("The other party to the blow has this tag.", ref="name"),
        "against_bloodied": Term("The other party to the blow has half its hit points or fewer."),
        "shot": Term("The blow is a ranged attack."),
    },
}
# These need a trigger with another party.
ABOUT_OTHER = ("against", "against_bloodied", "shot")


def _bonus(doc: str) -> Term:
    return Term(doc, number=True, signed=True)


def _size(doc: str) -> Term:
    return Term(doc, number=True)


EFFECTS = {
    "sheet": {
        "strength": _bonus("More Strength."),
        "agility": _bonus("More Agility."),
        "wits": _bonus("More Wits."),
        "hp": _bonus("More hit points."),
        "heft": _bonus("The hero's weapon counts as this much heavier."),
        "hand": _bonus("A larger hand of gear cards."),
        "cycles": _bonus("More cards may be cycled each turn."),
        "loot": _bonus("Drops count as this many Treasure Classes higher."),
        "sneak": _bonus("The hero can sneak past this much more danger."),
        "notice": _bonus("Counts as more Wits for searching and against traps."),
        "recovery": _bonus("A rest in the wild heals this many more wounds."),
        "charges": _bonus("Each spell has this many more charges."),
        "party": _bonus("This many more hirelings may follow."),
        "discount": _bonus("Goods, healing and hiring cost this many percent less."),
        "wages": _bonus("Each hireling's wage is this much higher."),
        "learning": _bonus("This many percent more experience."),
    },
    "muster": {
        "hp": _bonus("More hit points."),
        "attacks": _bonus("More attacks, though never fewer than one."),
        "damage": _bonus("More damage."),
        "armor": _bonus("More armor."),
        "pierce": _size("Its attacks ignore this much armor."),
        "ranged": Term("It attacks in the ranged step."),
        "melee": Term("It attacks in the melee step, even if it is ranged."),
        "swift": Term("In its step it attacks before opponents that are not swift."),
        "hunter": Term("A foe's attacks must be aimed at a hero, unless a bodyguard applies."),
        "bodyguard": _size("The first attacks on its side each round must be aimed at it."),
        "ambush": _size("In round 1 this much damage to each member of its side is prevented."),
    },
    "blow": {
        "damage": _bonus("The attack does more damage."),
        "armor": _bonus("The target has more armor against the attack."),
        "pierce": _size("The attack ignores this much armor."),
        "miss": _size("The attack misses this many percent of the time."),
        "cap": _size("The attack causes at most this many wounds."),
    },
    "fight": {
        "heal": _size("Heals wounds."),
        "wound": _size("Causes wounds, whatever the armor."),
        "strike": _size("Deals damage, less armor."),
        "poison": _size("Causes wounds at the end of each round; the strongest poison counts."),
        "stun": _size("Takes away its next attacks, up to this many; stuns do not add up."),
        "damage": _bonus("Changes damage for the rest of the fight."),
        "armor": _bonus("Changes armor for the rest of the fight."),
    },
    "world": {
        "gold": _bonus("Gains gold, or loses as much as there is."),
        "pay": _size("Costs gold; a choice is closed to those who cannot pay."),
        "heal": _size("Heals the hero and hirelings."),
        "wound": _size("Wounds the hero, never fatally; a choice that would kill is closed."),
        "xp": _size("Gains experience."),
        "fame": _bonus("Gains fame."),
        "notoriety": _bonus("Gains notoriety."),
        "standing": Term("Changes a faction's standing.", number=True, ref="faction", signed=True),
        "strength": _bonus("Gains Strength for good, up to the level's limit."),
        "agility": _bonus("Gains Agility for good, up to the level's limit."),
        "wits": _bonus("Gains Wits for good, up to the level's limit."),
        "hp": _bonus("Gains hit points for good."),
        "item": Term("Gains this item.", ref="item"),
        "give": Term("Loses this item; a choice takes one for each `give`.", ref="item"),
        "find": _size("Gains a random item of about this Treasure Class, never an Artifact."),
        "treasure": Term("Gains a great treasure that has not been found yet."),
        "draft": Term("Adds a pick of one card from three to the gear deck."),
        "spell": Term("Learns this spell.", ref="spell"),
        "recharge": Term("Restores every spell's charges."),
        "ally": Term("This hireling joins, if there is room.", ref="ally"),
        "boon": Term("Gains this boon or curse.", ref="boon"),
        "cure": Term("Lifts every curse."),
        "quest": Term("Starts this quest.", ref="quest"),
        "mark": Term("Sets a word that the `marked` condition can test.", ref="name"),
        "rumour": Term("Reveals the nemesis's lair, else its weakness, else a site."),
        "survey": _size("Lays this many regions at the nearest unexplored exits."),
        "discovery": _size("Counts as this many discoveries."),
        "home": Term("Carries the hero to Town."),
        "delay": _size("The hero loses this many turns."),
        "days": _bonus("Moves the day limit."),
        "summon": Term("This monster attacks here and now.", ref="monster"),
        "prowler": Term("This monster appears on the map near the hero.", ref="monster"),
        "wager": Term("Plays this tavern game for the usual stake of gold.", ref="game"),
    },
}
