"""What an adventure reports outside fights. A `hero` is the id of a hero's card.

Where an event is about a hireling, `identity` is its `Hireling.id`.
"""

from typing import Literal

from realm.core.events import Event, Revealing, event
from realm.core.records import frozen

Fate = Literal["kept", "unfit", "excess"]
Way = Literal["walk", "explore", "flee", "sneak", "home"]
Parting = Literal["dismissed", "unpaid", "escorted", "leaderless", "no_room"]
Failure = Literal["late", "escort_lost", "abandoned"]


# Time and the campaign


@event
class ChapterOpened(Revealing):
    type = "chapter"
    index: int
    nemesis: str | None


@event
class Dawn(Revealing):
    type = "dawn"
    day: int


@event
class Dusk(Event):
    type = "dusk"


@event
class OmenStruck(Event):
    type = "omen"
    nemesis: str
    index: int


@event
class LairRevealed(Revealing):
    type = "lair"
    nemesis: str
    clearing: str


@event
class WeaknessRevealed(Revealing):
    type = "weakness"
    nemesis: str
    weakness: str


@event
class NemesisSlain(Event):
    type = "nemesis_slain"
    nemesis: str


@event
class Ended(Event):
    type = "end"
    reason: Literal["goals", "death", "time", "story"]
    score: int


# The map


@event
class Moved(Event):
    type = "move"
    hero: str
    clearing: str
    way: Way


@event
class Stayed(Event):
    """`creep` is the first turn of a sneak, and `wait` a turn lost to a delay."""

    type = "stay"
    hero: str
    to: Literal["rest", "hunt", "search", "creep", "wait"]


@event
class RegionLaid(Revealing):
    type = "region"
    region: int
    card: str
    # False where directions or a survey laid it.
    explored: bool


@event
class Shortcut(Event):
    type = "shortcut"
    lowered: list[str]


@event
class SecretFound(Revealing):
    type = "secret"
    hero: str
    # Where its hidden path leads, if it has one.
    path: str | None


@event
class Prowled(Revealing):
    """`origin` is None for a monster that has only now appeared."""

    type = "prowl"
    foes: tuple[str, ...]
    origin: str | None
    clearing: str


# Encounters


@frozen
class Reveal:
    card: str
    danger: int
    fate: Fate


@event
class Deal(Revealing):
    type = "deal"
    clearing: str
    terrain: str
    danger: int
    revealed: list[Reveal]


@event
class Quiet(Event):
    type = "quiet"
    clearing: str


@event
class Foes(Event):
    """What became of monsters: `met` in place of a deal, `spared` for their faction's peace,
    `avoided` by sneaking, or `left` in the clearing after a fight."""

    type = "foes"
    foes: tuple[str, ...]
    clearing: str
    fate: Literal["met", "spared", "avoided", "left"]


@event
class Spotted(Event):
    type = "spotted"
    danger: int
    limit: int


@event
class TrapMet(Event):
    type = "trap"
    hero: str
    card: str
    wits: int
    avoided: bool


@event
class SiteFound(Revealing):
    type = "site"
    card: str
    clearing: str
    rumoured: bool


@event
class Met(Event):
    """A traveller or a quest's lead."""

    type = "meet"
    hero: str
    card: str


@event
class Passed(Event):
    """`card` is the traveller or the lead that was declined, or None for drops."""

    type = "pass"
    hero: str
    card: str | None


@event
class Chose(Event):
    type = "choice"
    hero: str
    card: str
    choice: str
    # None where nothing was left to luck.
    lucky: bool | None

    def reveals(self) -> bool:
        return self.lucky is not None


@event
class Plundered(Event):
    type = "hoard"
    card: str


# Effects


@event
class Triggered(Event):
    """A rule of this entry fires; its effects follow."""

    type = "trigger"
    hero: str
    kind: str
    card: str


@event
class CutOff(Event):
    """A rule of this entry was left out, since it would not come to an end.

    Where `kind` is `effect`, `card` is the verb of effects that were too much for one move.
    """

    type = "cut_off"
    kind: str
    card: str


@event
class Changed(Event):
    """A number changed by `amount`; `faction` goes with `standing`."""

    type = "change"
    hero: str
    what: Literal[
        "gold", "xp", "fame", "notoriety", "discoveries", "standing", "strength", "agility", "wits",
        "hp", "days", "delay",
    ]  # fmt: skip
    amount: int
    faction: str | None = None


@event
class Health(Event):
    """A hero or hireling (by card id) gained wounds, or healed if `wounds` is below 0."""

    type = "health"
    who: str
    wounds: int
    identity: str | None = None


@event
class Gained(Event):
    type = "gain"
    hero: str
    # An item, spell, ally, boon or perk, or the kind of a duel's cards.
    kind: str
    card: str
    drawn: bool = False
    identity: str | None = None

    def reveals(self) -> bool:
        return self.drawn


@event
class Lost(Event):
    type = "lose"
    hero: str
    kind: Literal["item", "boon"]
    card: str


@event
class Used(Event):
    type = "use"
    hero: str
    kind: Literal["item", "spell"]
    card: str


@event
class Recharged(Event):
    type = "recharge"
    hero: str


@event
class Exhausted(Event):
    """An effect found nothing left to give."""

    type = "exhausted"
    what: Literal["rumour", "treasure", "find", "draft"]


# Gear and levels


@event
class Loot(Event):
    type = "loot"
    hero: str
    item: str
    class_: str
    drop: str


@event
class Drew(Revealing):
    type = "draw"
    hero: str
    cards: list[str]


@event
class Handled(Event):
    """`outgrown` is an item put away because the hero's Strength fell below its heft."""

    type = "gear"
    hero: str
    item: str
    how: Literal["equipped", "unequipped", "outgrown", "cycled", "drafted", "received"]


@event
class LevelGained(Event):
    type = "level"
    hero: str
    level: int


@event
class Offered(Revealing):
    """Perks or stats for a level, items for a draft, or spells to study."""

    type = "offer"
    hero: str
    for_: Literal["level", "draft", "study"]
    cards: tuple[str, ...]


# Town, hirelings and quests


@event
class Paid(Event):
    """`card` is the ware or hireling, and None for the healer, a rumour or wages."""

    type = "pay"
    hero: str
    for_: Literal["ware", "hireling", "healer", "rumour", "wages"]
    card: str | None
    gold: int


@event
class Sold(Event):
    type = "sell"
    hero: str
    item: str
    gold: int


@event
class Parted(Event):
    type = "part"
    hero: str
    ally: str
    why: Parting
    identity: str | None = None


@event
class QuestBegan(Revealing):
    type = "quest"
    card: str
    clearing: str | None
    last_day: int | None


@event
class QuestAdvanced(Event):
    type = "quest_step"
    card: str
    progress: int


@event
class QuestDone(Event):
    type = "quest_done"
    card: str


@event
class QuestFailed(Event):
    type = "quest_failed"
    card: str
    why: Failure
