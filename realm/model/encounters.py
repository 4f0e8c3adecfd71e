"""The cards of the encounter deck."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory, fields_dict

from realm.core.records import frozen
from realm.model.characters import Fighter
from realm.model.checks import Flaw, Flaws, Packs, Reach, beyond_heroes, error, listed, warning
from realm.model.facts import NO, Fact
from realm.model.fields import (
    AllyId,
    Copies,
    Count,
    Entry,
    FactionId,
    MonsterId,
    Percent,
    Positive,
    QuestId,
    Range,
    Ref,
    Stat,
    TerrainId,
    Traits,
    Word,
)
from realm.model.rules import LootClass, WorldConditions, WorldEffects

Ring = Annotated[int, Range(1, 12)]

Danger = Annotated[Positive, "What it adds to a deal."]
Terrains = Annotated[tuple[TerrainId, ...], "Where it fits. Left out: anywhere."]
DeckCopies = Annotated[Copies, "Copies in the encounter deck; 0 if only other cards bring it."]
MinDanger = Annotated[Count, "The least danger of a clearing in which it fits."]
MaxDanger = Annotated[Count | None, "The greatest danger of a clearing in which it fits."]
Fits = Annotated[WorldConditions, "It fits only while these hold."]


@frozen(kw_only=True, repr=False, eq=False)
class Monster(Fighter):
    """A foe."""

    traits = Traits(
        dealt=True,
        way_in="give it `copies`, or name it among a site's `guardians` or a quest's `foes`",
    )

    danger: Danger
    terrains: Terrains = ()
    copies: DeckCopies = 1
    min_danger: MinDanger = 0
    max_danger: MaxDanger = None
    if_: Fits = ()
    loot: Annotated[LootClass | None, "The class of its drop. Left out: no drop."] = None
    reward: Annotated[WorldEffects, "What slaying it brings, besides experience."] = ()


@frozen(kw_only=True, repr=False, eq=False)
class Dealt(Entry):
    """What the encounter cards that do not fight share."""

    traits = Traits(dealt=True, way_in="give it `copies`")

    danger: Danger
    terrains: Terrains = ()
    copies: DeckCopies = 1
    min_danger: MinDanger = 0
    max_danger: MaxDanger = None
    if_: Fits = ()


@frozen(kw_only=True, repr=False, eq=False)
class Trap(Dealt):
    """It strikes before any fight, at each hero whose Wits are too low."""

    wits: Annotated[Stat, "The Wits that avoid it."]
    do: Annotated[WorldEffects, "What it does to a hero who is caught."]
    else_: Annotated[WorldEffects, "What a hero who avoids it gains."] = ()
    tags: Annotated[tuple[Word, ...], "Words for `proof`, `lure` and `repel`, such as `fall`."] = ()

    @error
    def _acts(self, _: Packs) -> Flaws:
        if not self.do:
            yield Flaw(("do",), "the trap does nothing", 'give it an effect, such as "wound 2"')

    @warning
    def _goes_either_way(self, reach: Reach) -> Flaws:
        if not self.wits and not reach.lowers("notice"):
            yield Flaw(
                ("wits",), "`do` never happens: every hero has Wits 0 or more", "raise `wits`"
            )
        if self.else_ and not reach.gains("notice"):
            most = reach.highest("wits")
            yield from beyond_heroes("wits", self.wits, most, "Wits", "`else` never happens")


@frozen(kw_only=True)
class Choice:
    """An offer. The player sees its conditions, effects and odds before taking it."""

    text: Annotated[str, "What the hero does, in a few words."]
    if_: Annotated[WorldConditions, "It is open only while these hold."] = ()
    do: Annotated[WorldEffects, "What surely happens."] = ()
    chance: Annotated[Percent, "The odds of `then`, in percent."] = 100
    then: Annotated[WorldEffects, "What also happens with luck."] = ()
    else_: Annotated[WorldEffects, "What also happens without it."] = ()
    uses: Annotated[Positive | None, "How often it can be taken in a game. Left out: freely."] = (
        None
    )
    per: Annotated[
        dict[Literal["strength", "agility", "wits"], Percent],
        "What each point of a stat adds to the chance.",
    ] = Factory(dict)
    skill: Annotated[
        Word | None, "What kind of task it is, such as `lock`, for `knack` and `key`."
    ] = None
    says: Annotated[str, "Prose that is told once it is taken, before its effects."] = ""
    success: Annotated[str, "Prose that follows with luck."] = ""
    failure: Annotated[str, "Prose that follows without it."] = ""
    hidden: Annotated[bool, "Whether it is not shown at all while it is closed."] = False
    surprise: Annotated[bool, "Whether its rewards are not shown. Its costs always are."] = False

    @error
    def _odds(self, _: Packs) -> Flaws:
        for key in ("per", "success", "failure") if self.chance == 100 else ():
            if getattr(self, key):
                yield Flaw((key,), f"`{key}` needs a chance", "give a `chance` below 100")
        if self.else_ and self.chance == 100:
            yield Flaw(("else",), "`else` never happens", "give a `chance` below 100")
        elif self.then and self.chance == 0 and not self.per:
            yield Flaw(("then",), "`then` never happens", "give a `chance` above 0")
        elif self.chance < 100 and not (self.then or self.else_ or self.success or self.failure):
            yield Flaw(("chance",), "nothing depends on the chance", "add `then` or `else`")


@frozen(kw_only=True, repr=False, eq=False)
class Traveller(Dealt):
    """Someone met on the road. The player takes one choice or passes."""

    choices: Annotated[dict[Word, Choice], "The offers, by the word that the player types."]

    @error
    def _offers(self, _: Packs) -> Flaws:
        if not self.choices:
            yield Flaw(("choices",), "the traveller offers nothing", "give it a choice")


@frozen(kw_only=True, repr=False, eq=False)
class Site(Dealt):
    """A place that stays on the map. While it has guardians, it offers nothing else."""

    traits = Dealt.traits._replace(stays=True)

    safe: Annotated[bool, "Its clearing deals nothing, and a rest there heals wholly."] = False
    guardians: Annotated[tuple[MonsterId, ...], "Fought when the player chooses to `raid`."] = ()
    hoard: Annotated[WorldEffects, "Won, once, by slaying the guardians."] = ()
    wares: Annotated[
        tuple[Annotated[str, Ref("item|spell")], ...],
        "For sale, once each. A site with wares also buys.",
    ] = ()
    faction: Annotated[FactionId | None, "Whose standing sets its prices."] = None
    choices: Annotated[dict[Word, Choice], "Its services; each takes a turn."] = Factory(dict)

    @error
    def _uses_its_fields(self, _: Packs) -> Flaws:
        if self.hoard and not self.guardians:
            fix = "add `guardians`, or make it a choice with `uses = 1`"
            yield Flaw(("hoard",), "a hoard is won only by slaying its guardians", fix)
        if self.faction and not self.wares:
            yield Flaw(("faction",), "a site's faction only sets the prices of its `wares`")


# The fields that each task needs, and the others that it uses.
_PLACE = ("ring", "place", "at")
_TASKS = {
    "slay": (("foes",), _PLACE),
    "fetch": ((), ("foes", *_PLACE)),
    "escort": (("escort",), _PLACE),
    "find": ((), _PLACE),
    "deliver": ((), _PLACE),
    "cull": (("tag",), ("count",)),
}


@frozen(kw_only=True, repr=False, eq=False)
class Quest(Dealt):
    """A task, offered by a lead in the deck, by Town's board or by another card."""

    traits = Traits(
        dealt=True, way_in="give it `copies` or `board = true`, or start it with a `quest` effect"
    )

    danger: Danger = 1
    copies: DeckCopies = 0
    board: Annotated[bool, "Whether Town's quest board offers it, while `if` holds."] = False
    task: Annotated[
        Literal["slay", "fetch", "escort", "find", "deliver", "cull"],
        "`slay` the foes at the place; `fetch` from it (past any foes) back to Town; `escort` "
        "someone there alive; `find` something there by searching; `deliver` by arriving; "
        "`cull` monsters with a tag, anywhere.",
    ]
    ring: Annotated[Ring, "How many regions out from Town its place lies."] = 1
    place: Annotated[TerrainId | None, "The terrain of its place. Left out: any."] = None
    at: Annotated[
        Annotated[str, Ref("site|region")] | None,
        "The very site or region that it leads to, which is put on the map if need be.",
    ] = None
    foes: Annotated[tuple[MonsterId, ...], "Who waits there, for `slay` and `fetch`."] = ()
    escort: Annotated[AllyId | None, "Who comes along, for `escort`."] = None
    tag: Annotated[Word | None, "The tag of the monsters, for `cull`."] = None
    count: Annotated[Positive, "How many, for `cull`."] = 1
    days: Annotated[Positive | None, "Days allowed. Left out: no limit."] = None
    reward: Annotated[WorldEffects, "What completing it brings."] = ()
    penalty: Annotated[WorldEffects, "What failing or abandoning it costs."] = ()
    ending: Annotated[str, "Prose for its completion."] = ""
    next: Annotated[QuestId | None, "The quest that starts when this one is complete."] = None

    def in_supply(self) -> bool:
        return bool(self.copies or self.board)

    def facts(self) -> Iterator[Fact]:
        yield Fact("a quest is offered only once", {f"done {self.id}": NO})

    @error
    def _suits_its_task(self, _: Packs) -> Flaws:
        if self.next == self.id:
            yield Flaw(("next",), "a quest is done only once, so it cannot follow itself")
        needed, optional = _TASKS[self.task]
        for key in ("foes", "escort", "tag", "count", *_PLACE):
            given = getattr(self, key) != fields_dict(Quest)[key].default
            if key in needed and not given:
                yield Flaw(("task",), f"the task `{self.task}` needs `{key}`")
            elif given and key not in (*needed, *optional):
                users = [task for task, (some, more) in _TASKS.items() if key in some + more]
                cause = f"the task `{self.task}` does not use `{key}`"
                yield Flaw((key,), cause, f"it is for {listed(users)}", in_key=True)


Encounter = Monster | Dealt


class EncounterKinds:
    """Fill the wild with monsters, traps, places, travellers and quests."""

    monster: dict[str, Monster]
    trap: dict[str, Trap]
    site: dict[str, Site]
    traveller: dict[str, Traveller]
    quest: dict[str, Quest]
