"""What a pack defines for Monster Horde."""

from __future__ import annotations

from typing import Annotated, Literal, get_args

from realm.core.records import frozen
from realm.model.fields import Copies, Count, Entry, Positive, Range, Ref, Traits
from realm.model.house import changes_to

Action = Literal[
    "single_attack",
    "group_attack",
    "super_attack",
    "single_heal",
    "group_heal",
    "pp_gift",
    "power_up",
    "meat_shield",
    "counter_attack",
    "dodge",
    "revival_sacrifice",
    "self_destruct",
    "evolution",
    "trap",
    "shield_token",
    "redraw",
    "monster_trade",
    "summon",
    "necromancy",
    "copy_cat",
]
ACTIONS: tuple[Action, ...] = get_args(Action)
ATTACKS = ("single_attack", "group_attack", "super_attack")
ONLY_INTERRUPTS = ("meat_shield", "counter_attack", "dodge")
INTERRUPTS = (*ONLY_INTERRUPTS, "evolution", "copy_cat")
# These bring in the monster that the move names.
NAMING = ("evolution", "summon", "necromancy")
# These take the user out of its slot, which ends its move.
LEAVING = ("revival_sacrifice", "self_destruct", "evolution", "redraw")

ElementId = Annotated[str, Ref("element")]
HordeMonsterId = Annotated[str, Ref("horde_monster")]


@frozen(kw_only=True)
class HordeSettings:
    """Monster Horde."""

    deck_size: Annotated[int, Range(1, 100), "Monsters in a deck."]
    copies: Annotated[tuple[Count, Count, Count], "Copies of one monster of level 1, 2 and 3."]
    columns: Annotated[int, Range(1, 5), "Monsters that each player has in play."]
    pp_regain: Annotated[Count, "PP that each monster regains as its owner's turn begins."]
    turn_limit: Annotated[int, Range(1, 1000), "Turns each before the game is drawn."]
    sudden_death: Annotated[bool, "Whether a player loses on first failing to refill a slot."]
    super_attack: Annotated[Positive, "What a super attack multiplies ATK by."]
    single_heal: Annotated[Count, "HP that a single heal restores."]
    group_heal: Annotated[Count, "HP that a group heal restores to each monster."]
    power_up: Annotated[Count, "ATK that a power up adds."]
    trap_die: Annotated[Positive, "Faces of the die rolled for a trap."]
    trap_roll: Annotated[Positive, "The lowest roll that springs a trap."]
    strong: Annotated[Count, "Damage added where the attacker is strong against the target."]
    resisted: Annotated[Count, "Damage taken off where the target resists the attacker."]
    least_damage: Annotated[Count, "Resistance never takes damage below this."]
    levels: Annotated[Count, "The most that a deck's levels may add up to; 0 for no limit."] = 0
    trades: Annotated[Count, "Monster trades that each player may make; 0 for no limit."] = 0
    least_dodge: Annotated[
        Count, "The least PP that a dodge costs, if its monster has as many."
    ] = 0


@changes_to(HordeSettings)
class HordeHouse:
    """Monster Horde under house rules. A field that is left out is as in `[settings.horde]`."""


@frozen(kw_only=True, repr=False, eq=False)
class Element(Entry):
    """A Horde monster's nature, which changes the damage that it deals and takes."""

    traits = Traits(game="horde", reserved=())

    strong_against: Annotated[tuple[ElementId, ...], "It deals more damage to these."] = ()
    strong_against_all: Annotated[bool, "It deals more to every element, even its own."] = False
    resists: Annotated[tuple[ElementId, ...], "It takes less damage from these."] = ()


@frozen(kw_only=True)
class HordeMove:
    """One of a Horde monster's moves."""

    name: Annotated[str, "What the player sees and, in lower case, types."]
    pp: Annotated[Count, "What it costs."] = 0
    do: Annotated[tuple[Action, ...], "Its actions, in order."]
    monster: Annotated[
        HordeMonsterId | None, "The monster that an evolution, summon or necromancy brings."
    ] = None


@frozen(kw_only=True, repr=False, eq=False)
class HordeMonster(Entry):
    """A card for Monster Horde."""

    traits = Traits(game="horde")

    element: Annotated[ElementId, "Its element."]
    level: Annotated[int, Range(1, 3), "The higher the level, the fewer copies in a deck."] = 1
    hp: Annotated[Positive, "The damage that destroys it."]
    atk: Annotated[Positive, "The damage of its attacks."]
    pp: Annotated[Count, "The points that pay for its moves."]
    moves: Annotated[tuple[HordeMove, ...], "What it can do."]

    def cost(self, move: HordeMove, settings: HordeSettings) -> int:
        return max(move.pp, min(settings.least_dodge, self.pp) * ("dodge" in move.do))


@frozen(kw_only=True, repr=False, eq=False)
class HordeDeck(Entry):
    """A ready deck for Monster Horde."""

    traits = Traits(game="horde")

    cards: Annotated[dict[HordeMonsterId, Copies], "Copies of each monster."]


class HordeKinds:
    """Add monsters, decks and elements to Monster Horde."""

    horde_monster: dict[str, HordeMonster]
    horde_deck: dict[str, HordeDeck]
    element: dict[str, Element]
