"""The cards of the encounter deck."""

from typing import Annotated, Literal

from attrs import Factory, frozen

from realm.model.characters import Fighter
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


@frozen(kw_only=True, repr=False)
class Monster(Fighter):
    """A foe."""

    danger: Danger
    terrains: Terrains = ()
    copies: DeckCopies = 1
    min_danger: MinDanger = 0
    max_danger: MaxDanger = None
    if_: Fits = ()
    loot: Annotated[LootClass | None, "The class of its drop. Left out: no drop."] = None
    reward: Annotated[WorldEffects, "What slaying it brings, besides experience."] = ()


@frozen(kw_only=True, repr=False)
class Dealt(Entry):
    """What the encounter cards that do not fight share."""

    danger: Danger
    terrains: Terrains = ()
    copies: DeckCopies = 1
    min_danger: MinDanger = 0
    max_danger: MaxDanger = None
    if_: Fits = ()


@frozen(kw_only=True, repr=False)
class Trap(Dealt):
    """It strikes before any fight, at each hero whose Wits are too low."""

    wits: Annotated[Stat, "The Wits that avoid it."]
    do: Annotated[WorldEffects, "What it does to a hero who is caught."]
    else_: Annotated[WorldEffects, "What a hero who avoids it gains."] = ()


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


@frozen(kw_only=True, repr=False)
class Traveller(Dealt):
    """Someone met on the road. The player takes one choice or passes."""

    choices: Annotated[dict[Word, Choice], "The offers, by the word that the player types."]


@frozen(kw_only=True, repr=False)
class Site(Dealt):
    """A place that stays on the map. While it has guardians, it offers nothing else."""

    safe: Annotated[bool, "Its clearing deals nothing, and a rest there heals wholly."] = False
    guardians: Annotated[tuple[MonsterId, ...], "Fought when the player chooses to `raid`."] = ()
    hoard: Annotated[WorldEffects, "Won, once, by slaying the guardians."] = ()
    wares: Annotated[
        tuple[Annotated[str, Ref("item|spell")], ...],
        "For sale, once each. A site with wares also buys.",
    ] = ()
    faction: Annotated[FactionId | None, "Whose standing sets its prices."] = None
    choices: Annotated[dict[Word, Choice], "Its services; each takes a turn."] = Factory(dict)


@frozen(kw_only=True, repr=False)
class Quest(Dealt):
    """A task, offered by a lead in the deck, by Town's board or by another card."""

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
    foes: Annotated[tuple[MonsterId, ...], "Who waits there, for `slay` and `fetch`."] = ()
    escort: Annotated[AllyId | None, "Who comes along, for `escort`."] = None
    tag: Annotated[Word | None, "The tag of the monsters, for `cull`."] = None
    count: Annotated[Positive, "How many, for `cull`."] = 1
    days: Annotated[Positive | None, "Days allowed. Left out: no limit."] = None
    reward: Annotated[WorldEffects, "What completing it brings."] = ()
    penalty: Annotated[WorldEffects, "What failing or abandoning it costs."] = ()
    ending: Annotated[str, "Prose for its completion."] = ""
    next: Annotated[QuestId | None, "The quest that starts when this one is complete."] = None


Encounter = Monster | Trap | Traveller | Site | Quest
