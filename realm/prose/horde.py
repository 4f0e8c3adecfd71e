"""Monster Horde's cards, actions and elements in English."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import asdict

from realm.model.content import Content
from realm.model.horde import (
    INTERRUPTS,
    ONLY_INTERRUPTS,
    Action,
    Element,
    HordeMonster,
    HordeMove,
)
from realm.prose.words import count, series

DECK_FAULTS = {
    "deck_size": "A Horde deck has exactly {size} monsters; this one has {count}.",
    "deck_unknown": "There is no Horde monster called {card}.",
    "deck_copies": (
        "A Horde deck may hold at most {most} of each level {level} monster; "
        "this one has {count} of {card}."
    ),
    "deck_levels": (
        "The levels of a Horde deck may add up to {most} at most; this one has {total}."
    ),
    "deck_count": "Monster Horde is for two players, and {count} decks were brought.",
    "no_decks": "These packs have no legal ready deck for Monster Horde. Add the tavern pack.",
}


class Wording(NamedTuple):
    """Templates over the settings, the user's `atk`, the move's `cost` and the `named` monster."""

    # For the drawn table.
    tag: str
    # For a card.
    clause: str
    rule: str


WORDING: dict[Action, Wording] = {
    "single_attack": Wording("hit", "{atk} damage to one enemy", "Deal ATK damage to one enemy."),
    "group_attack": Wording(
        "hit all", "{atk} damage to every enemy", "Deal ATK damage to every enemy."
    ),
    "super_attack": Wording(
        "hit x{super_attack}",
        "{super} damage to one enemy",
        "Deal {super_attack} times ATK to one enemy. Elements count after multiplying.",
    ),
    "single_heal": Wording(
        "heal",
        "heal one of yours by {single_heal}",
        "Restore {single_heal} HP to one of your monsters. It may be the user, unless the move "
        "is also a PP gift.",
    ),
    "group_heal": Wording(
        "heal all",
        "heal all of yours by {group_heal}",
        "Restore {group_heal} HP to each of your monsters, the user too.",
    ),
    "pp_gift": Wording(
        "gift",
        "give your others {cost} PP each",
        "Each of your other monsters gains as much PP as this move cost.",
    ),
    "power_up": Wording(
        "power",
        "give any monster +{power_up} ATK this turn",
        "Any one monster, on either side, has +{power_up} ATK until this turn ends.",
    ),
    "meat_shield": Wording(
        "guard",
        "take the attack instead",
        "Interrupt. The attack hits the user and nobody else, even if it is a group attack.",
    ),
    "counter_attack": Wording(
        "counter",
        "take the attack and deal {atk} back",
        "Interrupt. The attack hits the user and nobody else, and the attacker takes the user's "
        "ATK as damage, even if the user dies. Elements and shield tokens count both ways.",
    ),
    "dodge": Wording(
        "dodge",
        "dodge the attack",
        "Interrupt. The attack misses the user. A group attack still hits the others.",
    ),
    "revival_sacrifice": Wording(
        "revive",
        "discard itself to revive another from your discards",
        "Discard the user. Another monster from your discards takes its slot.",
    ),
    "self_destruct": Wording(
        "explode",
        "discard itself to destroy one enemy",
        "Discard the user and destroy one enemy. This is no attack: neither an interrupt nor a "
        "shield token stops it.",
    ),
    "evolution": Wording(
        "evolve",
        "evolve into {named}",
        "Discard the user. The monster named on the move takes its slot, from your deck or your "
        "discards. Used as an interrupt, it also cancels the attack, whoever was the target.",
    ),
    "trap": Wording(
        "trap",
        "trap one enemy on a roll of {trap_roll} or more",
        "Pick an enemy and roll a {trap_die}-sided die. On {trap_roll} or more it can neither "
        "move nor interrupt until its owner's next turn ends.",
    ),
    "shield_token": Wording(
        "shield",
        "give one of yours a shield token",
        "Put a token on one of your monsters that has none. It absorbs the whole of the next "
        "attack on that monster, and is then lost.",
    ),
    "redraw": Wording(
        "redraw",
        "draw a replacement and return to your deck",
        "Draw a monster into the user's slot, then shuffle the user into your deck, to come back "
        "fully healed. It needs a card in your deck.",
    ),
    "monster_trade": Wording(
        "trade",
        "swap the two monsters of one column",
        "The two monsters of any one column change sides for good, with their wounds, PP, tokens "
        "and traps.",
    ),
    "summon": Wording(
        "summon",
        "swap another of yours for {named} from your deck",
        "Shuffle another of your monsters into your deck. The monster named on the move takes its "
        "slot, from your deck.",
    ),
    "necromancy": Wording(
        "raise",
        "shuffle another of yours away and raise {named} from your discards",
        "Shuffle another of your monsters into your deck. The monster named on the move takes its "
        "slot, from your discards.",
    ),
    "copy_cat": Wording(
        "copy",
        "copy one action of another monster in play",
        "Do one action of any other monster in play, on either side, with the user's ATK and for "
        "this move's cost. Interrupts are copied as interrupts. Copy cat cannot be copied.",
    ),
}


def action_name(action: Action) -> str:
    return action.replace("_", " ").replace("pp", "PP")


def action_tag(content: Content, action: Action) -> str:
    return WORDING[action].tag.format(super_attack=content.settings.horde.super_attack)


def action_rule(content: Content, action: Action) -> str:
    settings = content.settings.horde
    limit = trade_limit(settings.trades) if action == "monster_trade" else ""
    return f"{WORDING[action].rule.format(**asdict(settings))} {limit}".strip()


def trade_limit(trades: int) -> str:
    return f"Each player may make {count(trades, 'monster trade')} a game." * bool(trades)


def move_text(content: Content, monster: HordeMonster, move: HordeMove) -> str:
    settings = content.settings.horde
    pp = monster.cost(move, settings)
    facts = {
        **asdict(settings),
        "atk": monster.atk,
        "super": monster.atk * settings.super_attack,
        "cost": pp,
        "named": content.horde_monster[move.monster].name if move.monster else "nothing",
    }
    cost = f"{pp} PP" if pp else "free"
    if any(action in ONLY_INTERRUPTS for action in move.do):
        cost += ", interrupt"
    elif any(action in INTERRUPTS for action in move.do):
        cost += ", move or interrupt"
    clauses = ", then ".join(WORDING[action].clause.format(**facts) for action in move.do)
    return f"{move.name} ({cost}): {clauses}."


def card_text(content: Content, monster: HordeMonster) -> list[str]:
    """The monster's numbers, then a line for each move."""
    kind = f"Level {monster.level} {content.element[monster.element].name}"
    numbers = f"{kind}: {monster.hp} HP, {monster.atk} ATK, {monster.pp} PP"
    return [numbers, *(move_text(content, monster, move) for move in monster.moves)]


def element_text(content: Content, element: Element) -> str:
    def names(keys: Sequence[str]) -> str:
        return series([content.element[key].name for key in keys])

    strong = "every element" if element.strong_against_all else names(element.strong_against)
    parts = [f"is strong against {strong}"] * bool(
        element.strong_against_all or element.strong_against
    )
    if element.resists:
        parts.append(f"resists {names(element.resists)}")
    return f"{element.name} {'; it '.join(parts) or 'has no strength and no resistance'}."
