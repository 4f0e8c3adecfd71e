"""Items, spells, keywords and the other cards that lend a hero rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from realm.core.records import frozen
from realm.model.checks import (
    Flaw,
    Flaws,
    Packs,
    Reach,
    beyond_heroes,
    comes_late,
    error,
    listed,
    warning,
)
from realm.model.facts import ANY, YES, Fact
from realm.model.fields import (
    MOVE_WORDS,
    Copies,
    Count,
    Entry,
    ItemId,
    Positive,
    Ref,
    Stat,
    Traits,
    Word,
)
from realm.model.rules import (
    Effect,
    FightEffects,
    KeywordUse,
    LootClass,
    Rule,
    Rules,
    WorldConditions,
    WorldEffects,
)
from realm.model.steps import Aim, Free, Most, Only, Steps, aims_something, fights

WEAPON = "weapon"
LARGEST_GEAR_DECK = 5000

Talents = Annotated[
    tuple[Annotated[str, Ref("talent")], ...], "The things that it lets the hero `do` on the map."
]


@frozen(kw_only=True, repr=False, eq=False)
class Keyword(Entry):
    """Rules under a name. If they use `X`, a card gives the keyword a number."""

    traits = Traits(reserved=())

    rules: Annotated[Rules, "What it does."]


@frozen(kw_only=True, repr=False, eq=False)
class Bearer(Entry):
    """A card with keywords and rules."""

    keywords: Annotated[tuple[KeywordUse, ...], "Keywords, such as `charge 1`."] = ()
    rules: Annotated[Rules, "Rules of its own."] = ()
    actions: Annotated[
        tuple[Annotated[str, Ref("action")], ...], "What it can do in place of its attacks."
    ] = ()

    def all_rules(self) -> Rules:
        """Its rules, and one more that grants its actions."""
        if not self.actions:
            return self.rules
        return (*self.rules, Rule(do=tuple(Effect("action", key) for key in self.actions)))

    @error
    def _can_take_its_actions(self, packs: Packs) -> Flaws:
        kind, actions = type(self).__name__, packs.table("action")
        for index, key in enumerate(self.actions if kind != "Status" else ()):
            if (action := actions.get(key)) is None:
                continue
            if kind in ("Monster", "Ally") and action.cost:
                yield Flaw(("actions", index), f"only a hero can pay the `cost` of `{key}`")
            elif kind != "Monster" and (action.windup or action.chance < 100):
                cause = f"`{key}` has a `windup` or a `chance`, which only a monster heeds"
                yield Flaw(("actions", index), cause, "give this card an action with a `cooldown`")

    @warning
    def _repeats_no_keyword(self, _: Reach) -> Flaws:
        words = [use.keyword for use in self.keywords]
        for index, word in enumerate(words):
            if word in words[:index]:
                cause = f"`{word}` is listed twice, and only the highest counts"
                fix = "keep one; `drop.keywords` takes out one that is inherited"
                yield Flaw(("keywords", index), cause, fix)


@frozen(kw_only=True, repr=False, eq=False)
class Item(Bearer):
    """Gear. An item with a slot counts while equipped; one without counts while carried."""

    traits = Traits(sold=True)

    class_: Annotated[LootClass, "Treasure Class and rarity, such as `4M`."]
    slot: Annotated[Word | None, "Where it is equipped: one of the `slots` setting."] = None
    heft: Annotated[Stat, "The Strength that it takes to equip."] = 0
    damage: Annotated[Count, "A weapon's damage."] = 0
    armor: Annotated[Count, "The armor that it adds."] = 0
    tags: Annotated[
        tuple[Word, ...], "Words for `wielding`. The blows of a weapon or of `fight` carry them."
    ] = ()
    price: Annotated[Count | None, "Its price in gold. Left out: set by its class."] = None
    market: Annotated[
        Copies | None, "Copies in Town's market deck. Left out: one if Basic, else none."
    ] = None
    great: Annotated[bool, "A great treasure: one of a kind, and never in a gear deck."] = False
    field: Annotated[WorldEffects, "What using it up does outside a fight."] = ()
    fight: Annotated[FightEffects, "What using it up does in place of a round's attacks."] = ()
    target: Aim = "self"
    only: Only = ()
    most: Most = None
    steps: Steps = ()
    free: Free = False
    if_: Annotated[WorldConditions, "It can be used only while these hold."] = ()
    charges: Annotated[Positive, "How many uses it takes to use it up."] = 1
    recharge: Annotated[
        Literal["rest", "day"] | None, "When its charges come back. Then it is never used up."
    ] = None
    talents: Talents = ()

    def in_supply(self) -> bool:
        basic = not self.great and not self.class_.rarity
        return basic if self.market is None else bool(self.market)

    def facts(self) -> Iterator[Fact]:
        held = {f"has {self.id}": YES, **{f"wielding {tag}": YES for tag in self.tags}}
        yield Fact(f"the rule is in force only with `{self.id}`", held)

    @error
    def _suits_its_slot(self, packs: Packs) -> Flaws:
        slots = packs.settings.gear.slots
        if self.slot and self.slot not in slots:
            fix = f"the slots are {listed(slots)}; [settings.gear] can add more"
            yield Flaw(("slot",), f"no slot `{self.slot}`", fix, (self.slot, slots))
        elif self.damage and self.slot != WEAPON:
            fix = 'write `slot = "weapon"`, or for a bonus `rules = [{ do = ["damage 1"] }]`'
            yield Flaw(("damage",), "only a weapon has `damage`", fix, in_key=True)
        for key in ("heft", "armor", "tags") if self.slot is None else ():
            if getattr(self, key) and not (key == "tags" and fights(self)):
                cause = f"`{key}` counts only on an item that is equipped"
                yield Flaw((key,), cause, "give it a `slot`", in_key=True)
        if self.great and self.market:
            yield Flaw(("market",), "a great treasure is one of a kind, and is not for sale")

    _aims = aims_something

    @error
    def _has_a_use(self, _: Packs) -> Flaws:
        given = {"if": self.if_, "charges": self.charges > 1, "recharge": self.recharge}
        for key in () if self.field or fights(self) else filter(given.get, given):
            cause = f"`{key}` is for an item that is used, and this one has no use"
            yield Flaw((key,), cause, "give it `fight` or `field` effects", in_key=True)

    @warning
    def _acts_when_worn(self, _: Reach) -> Flaws:
        if self.slot == WEAPON and not (self.damage or self.rules or self.keywords):
            yield Flaw((), "this weapon does no damage", "give it `damage`")
        for key, trigger in (("fight", "fight_start"), ("field", "dawn")):
            if self.slot and getattr(self, key):
                cause = f"`{key}` never acts while `{self.id}` is worn, only when used from the bag"
                fix = (
                    f'write `rules = [{{ when = "{trigger}", do = [...] }}]` for what wearing it '
                    "does, or leave out `slot`"
                )
                yield Flaw((key,), cause, fix, in_key=True)

    @warning
    def _can_be_lifted(self, reach: Reach) -> Flaws:
        if not reach.lowers("heft"):
            most = reach.highest("strength")
            yield from beyond_heroes("heft", self.heft, most, "Strength", "it is never equipped")


@frozen(kw_only=True, repr=False, eq=False)
class Spell(Entry):
    """Magic with charges, which rest restores."""

    traits = Traits(sold=True, way_in="give it `market` copies, or put it among a site's `wares`")

    wits: Annotated[Stat, "The Wits that it takes to cast."] = 1
    charges: Annotated[Positive, "Casts between rests."] = 1
    price: Annotated[Count, "Its price in gold."] = 10
    market: Annotated[Copies, "Copies in Town's market deck."] = 0
    field: Annotated[WorldEffects, "What it does outside a fight."] = ()
    fight: Annotated[FightEffects, "What it does in place of a round's attacks."] = ()
    target: Aim = "foe"
    only: Only = ()
    most: Most = None
    steps: Steps = ()
    free: Free = False
    if_: Annotated[WorldConditions, "It can be cast only while these hold."] = ()
    tags: Annotated[tuple[Word, ...], "The tags of its blows, such as `fire`."] = ()

    def in_supply(self) -> bool:
        return bool(self.market)

    @error
    def _acts(self, _: Packs) -> Flaws:
        if not self.field and not fights(self):
            yield Flaw((), "the spell does nothing", "give it `fight` or `field` effects")

    _aims = aims_something

    @warning
    def _can_be_cast(self, reach: Reach) -> Flaws:
        yield from beyond_heroes(
            "wits", self.wits, reach.highest("wits"), "Wits", "it is never cast"
        )


@frozen(kw_only=True, repr=False, eq=False)
class Perk(Bearer):
    """A talent that a new level may offer."""

    traits = Traits(reserved=(*MOVE_WORDS, "strength", "agility", "wits"))

    if_: Annotated[WorldConditions, "It is offered only while these hold."] = ()
    talents: Talents = ()

    def facts(self) -> Iterator[Fact]:
        yield Fact("perks come with level 2", {"level": (2, ANY)})

    _late = comes_late


@frozen(kw_only=True, repr=False, eq=False)
class Boon(Bearer):
    """A blessing or a curse."""

    traits = Traits(way_in="grant it with a `boon` effect")

    turns: Annotated[Positive | None, "How long it lasts. Left out: for good."] = None
    days: Annotated[Positive | None, "How long it lasts, in days."] = None
    until: Annotated[WorldConditions, "It ends at the first upkeep at which these hold."] = ()
    curse: Annotated[bool, "Whether `cure` and a healer lift it."] = False
    stubborn: Annotated[bool, "Whether it is a curse that only `rid` or time lifts."] = False
    tags: Annotated[tuple[Word, ...], "Words for `rid` and `proof`, such as `disease`."] = ()
    then: Annotated[WorldEffects, "What happens if its `turns` or `days` run out."] = ()
    talents: Talents = ()

    def facts(self) -> Iterator[Fact]:
        if self.curse:
            yield Fact(f"`{self.id}` is itself a curse", {"cursed": YES})

    @error
    def _has_one_term(self, _: Packs) -> Flaws:
        if self.turns and self.days:
            yield Flaw(("days",), "it has both `turns` and `days`", "keep one of them")
        if self.then and not (self.turns or self.days):
            yield Flaw(("then",), "`then` never happens", "give the boon `turns` or `days`")
        if self.stubborn and not self.curse:
            yield Flaw(("stubborn",), "only a curse is `stubborn`", "add `curse = true`")


def deck_flaws(key: str, cards: Mapping[str, int], packs: Packs) -> Flaws:
    items = packs.table("item")
    for name in cards:
        if name in items and items[name].great:
            yield Flaw(
                (key, name), f"`{name}` is a great treasure, so no deck holds it", in_key=True
            )
    if sum(cards.values()) > LARGEST_GEAR_DECK:
        yield Flaw((key,), f"the deck is beyond the limit of {LARGEST_GEAR_DECK} cards")


@frozen(kw_only=True, repr=False, eq=False)
class GearDeck(Entry):
    """A ready deck that any hero may take in place of their own."""

    cards: Annotated[dict[ItemId, Copies], "Copies of each item."]

    @error
    def _is_a_deck(self, packs: Packs) -> Flaws:
        yield from deck_flaws("cards", self.cards, packs)


class GearKinds:
    """Add keywords, items, spells, gear decks, perks, blessings and curses."""

    keyword: dict[str, Keyword]
    item: dict[str, Item]
    spell: dict[str, Spell]
    deck: dict[str, GearDeck]
    perk: dict[str, Perk]
    boon: dict[str, Boon]
