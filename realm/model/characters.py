"""Heroes, hirelings and factions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error
from realm.model.facts import SOME, Fact
from realm.model.fields import (
    AllyId,
    Copies,
    Count,
    Entry,
    FactionId,
    ItemId,
    Positive,
    Ref,
    Signed,
    SpellId,
    Stat,
    Traits,
    Word,
)
from realm.model.gear import Bearer, Talents, deck_flaws

STATS = ("strength", "agility", "wits")

Plural = Annotated[
    bool | None, "Whether the name takes a plural verb. Left out, the name's ending decides."
]

Pronouns = Annotated[
    Literal["she", "he", "they", "it"] | None, "How a scene speaks of it, when it fills a role."
]


@frozen(kw_only=True, repr=False, eq=False)
class Fighter(Bearer):
    """What monsters and hirelings share."""

    attacks: Annotated[Stat, "Attacks each round."] = 1
    damage: Annotated[Count, "Damage of each attack."]
    armor: Annotated[Count, "Taken off the damage of each attack on it."] = 0
    hp: Annotated[Positive, "Hit points."]
    tags: Annotated[tuple[Word, ...], "Words for conditions and quests, such as `undead`."] = ()
    faction: Annotated[FactionId | None, "The faction that it belongs to."] = None
    plural: Plural = None


@frozen(kw_only=True, repr=False, eq=False)
class Ally(Fighter):
    """A hireling, who fights and can die."""

    traits = Traits(way_in="give it `copies`, or bring it with an `ally` effect")

    cost: Annotated[Count, "Gold to hire."]
    wage: Annotated[Count, "Gold each dawn; an unpaid hireling leaves."] = 1
    copies: Annotated[Copies, "Copies in the tavern's deck."] = 1
    pronouns: Pronouns = None

    def facts(self) -> Iterator[Fact]:
        yield Fact(f"`{self.id}` counts as one", {"allies": SOME})


@frozen(kw_only=True, repr=False, eq=False)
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
    pronouns: Pronouns = None
    pitch: Annotated[str, "How the hero plays, in a few words, for the list of heroes."] = ""
    resource: Annotated[
        Annotated[str, Ref("counter")] | None,
        "The counter that this hero runs on. Its `text` should say how it is earned.",
    ] = None
    talents: Talents = ()
    learns: Annotated[tuple[SpellId, ...], "Spells to pick from, one with each level."] = ()
    background: Annotated[
        Annotated[str, Ref("background")] | None, "The background, unless the player picks one."
    ] = None
    opening: Annotated[
        Annotated[str, Ref("scene")] | None,
        "The scene that begins this hero's own story. Every hero's opens, after any `start` scene.",
    ] = None

    @error
    def _has_a_deck(self, packs: Packs) -> Flaws:
        yield from deck_flaws("deck", self.deck, packs)

    @error
    def _has_its_own_resource(self, packs: Packs) -> Flaws:
        counter = packs.table("counter").get(self.resource or "")
        if counter and not (counter.each and counter.shown):
            cause = f"`{counter.id}` is shared or hidden, so it cannot be a hero's resource"
            yield Flaw(("resource",), cause, "give the counter `each = true`, and leave it `shown`")

    @error
    def _repeats_no_spell(self, _: Packs) -> Flaws:
        if len(set(self.spells)) < len(self.spells):
            yield Flaw(("spells",), "a spell is listed twice")
        for index, spell in enumerate(self.learns):
            if spell in (*self.spells, *self.learns[:index]):
                yield Flaw(("learns", index), f"`{spell}` is known or listed already", "remove it")


@frozen(kw_only=True, repr=False, eq=False)
class Faction(Entry):
    """A people whose standing sets prices, who will be hired and who attacks."""

    traits = Traits(reserved=())

    standing: Annotated[Signed, "Its standing towards the heroes at the start."] = 0
    peace: Annotated[Signed, "From this standing up, its monsters attack only a hunter."] = 2
    rival: Annotated[FactionId | None, "Who is pleased when its members are slain."] = None

    @error
    def _stands_apart(self, packs: Packs) -> Flaws:
        if self.rival == self.id:
            yield Flaw(("rival",), "a faction cannot be its own rival")
        most = packs.settings.adventure.standing
        if abs(self.standing) > most:
            yield Flaw(("standing",), f"standing runs from -{most} to {most}")


class CharacterKinds:
    """Add hirelings, heroes and factions."""

    ally: dict[str, Ally]
    hero: dict[str, Hero]
    faction: dict[str, Faction]
