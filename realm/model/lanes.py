"""What a pack defines for Lanes."""

from __future__ import annotations

from typing import Annotated, Literal

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Reach, warning
from realm.model.fields import Copies, Entry, Range, Ref, Traits
from realm.model.house import changes_to

LanesKeyword = Literal["haste", "flying", "breach", "riposte", "flank", "stalk", "shift"]
LanesTrigger = Literal["play", "death", "raid", "turn_start", "turn_end", "lane_death"]
LanesTarget = Literal["self", "partner", "facing", "enemy", "friend", "enemies", "friends", "all"]

LanesCardId = Annotated[str, Ref("lanes_card")]
Small = Annotated[int, Range(0, 99)]
Change = Annotated[int, Range(-99, 99)]


@frozen(kw_only=True)
class LanesSettings:
    """Lanes."""

    life: Annotated[int, Range(1, 999), "A base's life, which healing cannot pass."]
    barrier: Annotated[Small, "Barrier counters at the start."]
    deck: Annotated[int, Range(1, 200), "Cards in a deck."]
    copies: Annotated[int, Range(1, 200), "Copies of one card that a deck may hold."]
    hand: Annotated[Small, "The starting hand."]
    energy: Annotated[int, Range(1, 99), "How much maximum energy rises each turn."]
    summons: Annotated[int, Range(1, 6), "Creatures that may be summoned in a turn."]
    objectives: Annotated[int, Range(0, 3), "Objectives drawn for a game."]
    tension: Annotated[int, Range(1, 99), "The tension at which the calamity strikes."]
    calamity: Annotated[Small, "The damage that the calamity does to every creature."]
    second_barrier: Annotated[Small, "Extra barrier counters for whoever goes second."] = 0
    second_energy: Annotated[Small, "Extra energy in the second player's first turn."] = 0
    singles: Annotated[tuple[LanesCardId, ...], "A deck may hold only one copy of these."] = ()


@changes_to(LanesSettings)
class LanesHouse:
    """Lanes under house rules. A field that is left out is as in `[settings.lanes]`."""


@frozen(kw_only=True)
class LanesEffect:
    """Something that a Lanes card or objective does. Its fields act in the order given here."""

    when: Annotated[
        LanesTrigger,
        "`play`: as the card is played. `death`: when this creature dies. `raid`: after its "
        "attack goes past the slots, to the barrier or base. `turn_start`, `turn_end`: in its "
        "owner's turn, or for an objective in the turn of its lane's controller. `lane_death`: "
        "when another creature dies in its lane; an objective then acts for that creature's owner.",
    ] = "play"
    control: Annotated[bool, "It happens only while you control the lane."] = False
    to: Annotated[
        LanesTarget | None,
        "The creatures that `damage` to `recall` act on. `enemy`, `friend`: one that a spell's "
        "caster picks, whose lane is then the spell's. `partner`: your other creatures in the "
        "lane. `facing`: the enemy's in the lane. `enemies`, `friends`, `all`: in every lane.",
    ] = None
    damage: Annotated[Small, "Damage to those creatures."] = 0
    heal: Annotated[Small, "Lost health that they regain."] = 0
    attack: Annotated[Change, "A lasting change to their attack, which stops at 0."] = 0
    health: Annotated[Small, "Lasting health that they gain."] = 0
    grant: Annotated[LanesKeyword | None, "A keyword that they gain."] = None
    destroy: Annotated[bool, "They die."] = False
    recall: Annotated[bool, "They return to their owner's hand."] = False
    strip: Annotated[Small, "Barrier counters that the enemy loses."] = 0
    blast: Annotated[Small, "Damage to the enemy's barrier, and what is left to the base."] = 0
    life: Annotated[Change, "Life that your base regains or loses."] = 0
    barrier: Annotated[Small, "Barrier counters that you gain."] = 0
    ritual: Annotated[Small, "Ritual counters that you gain."] = 0
    energy: Annotated[Small, "Energy that you gain until it next refills."] = 0
    draw: Annotated[Small, "Cards that you draw."] = 0
    exhume: Annotated[Small, "Creatures that return from your Abyss to hand, latest first."] = 0
    tension: Annotated[Small, "Tension added to the table."] = 0

    @warning
    def _wastes_nothing(self, _: Reach) -> Flaws:
        if self.energy and self.when == "turn_end":
            cause = "`energy` gained as the turn ends can never be spent"
            yield Flaw(("energy",), cause, 'write `when = "turn_start"`', in_key=True)
        for key in ("heal", "attack", "health", "grant") if self.destroy or self.recall else ():
            if getattr(self, key):
                cause = f"`{key}` is lost at once, because the same effect takes the creature away"
                yield Flaw((key,), cause, "move it to an effect of its own", in_key=True)


LanesEffects = Annotated[tuple[LanesEffect, ...], "What it does, in order."]


@frozen(kw_only=True, repr=False, eq=False)
class LanesCard(Entry):
    """A creature for Lanes, or with no `health` a spell."""

    traits = Traits(game="lanes")

    cost: Annotated[Small, "The energy that it costs."]
    ritual: Annotated[Small, "The ritual counters that it also costs."] = 0
    attack: Annotated[Small, "The damage of a creature's blow."] = 0
    health: Annotated[Small, "A creature's health. Left out: the card is a spell."] = 0
    keywords: Annotated[
        tuple[LanesKeyword, ...],
        "`haste`: attacks on the turn it enters. `flying`: passes over a defender that does not "
        "fly. `breach`: ignores the barrier. `riposte`: strikes back. `flank`: may attack down a "
        "neighbouring lane. `stalk`: may attack the offensive slot. `shift`: may change slots.",
    ] = ()
    effects: LanesEffects = ()

    def aim(self) -> LanesTarget | None:
        """Whose creature a spell's caster picks, if any."""
        picks = (effect.to for effect in self.effects if effect.to in ("enemy", "friend"))
        return None if self.health else next(picks, None)

    @warning
    def _repeats_no_keyword(self, _: Reach) -> Flaws:
        for index, word in enumerate(self.keywords):
            if word in self.keywords[:index]:
                cause = f"`{word}` is listed twice, and counts once"
                yield Flaw(("keywords", index), cause, "keep one")


@frozen(kw_only=True, repr=False, eq=False)
class LanesDeck(Entry):
    """A ready deck for Lanes."""

    traits = Traits(game="lanes")

    cards: Annotated[dict[LanesCardId, Copies], "Copies of each card."]


@frozen(kw_only=True, repr=False, eq=False)
class LanesObjective(Entry):
    """A prize or a peril in the centre of a lane."""

    traits = Traits(game="lanes")

    effects: LanesEffects


class LanesKinds:
    """Add cards, decks and objectives to Lanes."""

    lanes_card: dict[str, LanesCard]
    lanes_deck: dict[str, LanesDeck]
    lanes_objective: dict[str, LanesObjective]
