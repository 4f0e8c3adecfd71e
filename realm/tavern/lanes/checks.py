"""Reading a loosely typed move of Lanes, refusing an illegal one, and checking a state."""

import re
from collections import Counter

from realm.core.errors import Refused, require
from realm.model.content import Content
from realm.tavern.lanes.decks import deck_faults
from realm.tavern.lanes.state import LANES, SLOT, SLOTS, LanesState, Side

# How many words may follow each verb.
_ARGUMENTS = {"summon": (1, 2), "cast": (1, 2), "shift": (2,), "attack": (1, 2), "end": (0,)}


def spelt_out(content: Content, state: LanesState, words: list[str]) -> list[str]:
    """The words with a card's id in place of any part of its name: `summon sally knight o1`."""
    if len(words) < 2 or words[0] not in ("summon", "cast"):
        return words
    slot = words[2:][-1:] if re.fullmatch(r"\w\d+", words[-1]) else []
    typed = "-".join(words[1 : len(words) - len(slot)])
    held = {key.lower(): content.lanes_card[key].name for key in state.sides[state.active].hand}
    meant = [
        key
        for key, name in held.items()
        if f"-{typed}" in f"-{key} -{'-'.join(name.lower().split())}"
    ]
    # One card's whole id never stands for another card.
    guessed = len(meant) == 1 and typed not in content.lanes_card
    return [words[0], meant[0] if guessed else typed, *slot]


def refusal(content: Content, state: LanesState, words: list[str]) -> Refused:
    """The rule against the lower-case words of a move that is not listed."""
    verb, *rest = words or [""]
    if verb not in _ARGUMENTS:
        return Refused("unknown_move")
    if len(rest) not in _ARGUMENTS[verb]:
        return Refused(f"{verb}_syntax")
    with_card = verb in ("summon", "cast")
    for word in rest[with_card:]:
        if word not in SLOT:
            return Refused("no_slot", slot=word)
    if verb != "attack" and state.battle:
        return Refused("battle_begun")
    if with_card:
        return _card_refusal(content, state, verb, rest)
    creature = state.sides[state.active].slots[SLOT[rest[0]]]
    if creature is None:
        return Refused("no_friend", slot=rest[0])
    name = content.lanes_card[creature.card].name
    if verb == "shift":
        if "shift" not in creature.keywords:
            return Refused("cannot_shift", name=name)
        if creature.shifted == state.turn:
            return Refused("has_shifted", name=name)
        return Refused("slot_taken", slot=rest[1])
    if rest[0][0] == "d":
        return Refused("defender", name=name)
    if creature.attacked == state.turn:
        return Refused("has_attacked", name=name)
    if creature.entered == state.turn and "haste" not in creature.keywords:
        return Refused("just_entered", name=name)
    if rest[1] == rest[0] and "stalk" in creature.keywords:
        return Refused("no_enemy", slot=rest[1])
    return Refused("out_of_reach", name=name, slot=rest[1])


def _card_refusal(content: Content, state: LanesState, verb: str, rest: list[str]) -> Refused:
    side = state.sides[state.active]
    held = {key.lower(): content.lanes_card[key] for key in side.hand}
    card = held.get(rest[0])
    if card is None:
        return Refused("not_in_hand", card=rest[0])
    if bool(card.health) != (verb == "summon"):
        return Refused("is_creature" if card.health else "is_spell", name=card.name, card=card.id)
    if card.health and state.summoned >= content.settings.lanes.summons:
        return Refused("has_summoned", most=state.summoned)
    if card.cost > side.energy:
        return Refused("low_energy", name=card.name, cost=card.cost, have=side.energy)
    if card.ritual > side.ritual:
        return Refused("low_ritual", name=card.name, cost=card.ritual, have=side.ritual)
    if card.health:
        return Refused("slot_taken", slot=rest[1]) if rest[1:] else Refused("summon_syntax")
    if card.aim() is None:
        return Refused("takes_no_target", name=card.name, card=card.id)
    if len(rest) == 1:
        return Refused("needs_target", name=card.name, card=card.id)
    return Refused(f"no_{card.aim()}", slot=rest[1])


def verify(content: Content, state: LanesState) -> None:
    rules = content.settings.lanes
    require(len(state.sides) == 2, "there are two players")
    require(state.first in (0, 1) and state.turn >= 1, "the game has begun")
    require(state.active == (state.first + state.turn - 1) % 2, "the players take turns")
    require(0 <= state.tension < rules.tension, "tension is below the calamity")
    require(0 <= state.summoned <= rules.summons, "summons are within the turn's limit")
    drawn = [key for key in state.objectives if key is not None]
    require(len(state.objectives) == LANES, "there are three lanes")
    require(set(drawn) <= content.lanes_objective.keys(), "every objective exists")
    require(
        len(set(drawn)) == len(drawn) == min(rules.objectives, len(content.lanes_objective)),
        "the objectives are different and all there",
    )
    fallen = [seat for seat, side in enumerate(state.sides) if not side.life]
    require(fallen == ([] if state.winner is None else [1 - state.winner]), "a fallen base loses")
    for seat, side in enumerate(state.sides):
        turns = (state.turn + (seat == state.first)) // 2
        require(side.max_energy == turns * rules.energy, "maximum energy rises each turn")
        _verify_side(content, side, state.turn)


def _verify_side(content: Content, side: Side, turn: int) -> None:
    require(not deck_faults(content, side.decklist), "each deck is legal")
    require(len(side.slots) == len(SLOTS), "each player has six slots")
    creatures = [creature for creature in side.slots if creature]
    cards = side.deck + side.hand + side.abyss + [creature.card for creature in creatures]
    require(tuple(sorted(cards)) == side.decklist, "every card is in exactly one place")
    require(Counter(side.shown) <= Counter(side.hand), "shown cards are in the hand")
    require(0 <= side.life <= content.settings.lanes.life, "life is between 0 and its start")
    counters = side.barrier, side.energy, side.ritual, side.fatigue
    require(min(counters) >= 0, "no counter is negative")
    require(not (side.fatigue and side.deck), "only an empty deck costs life")
    for creature in creatures:
        card = content.lanes_card[creature.card]
        require(card.health, "only creatures stand in slots")
        require(0 < creature.health <= creature.full_health, "a creature in a slot has health")
        require(creature.attack >= 0, "no attack is negative")
        require(set(card.keywords) <= set(creature.keywords), "no keyword is ever lost")
        turns = creature.entered, creature.attacked, creature.shifted
        require(min(turns) >= 0 and max(turns) <= turn, "a creature has acted only in the past")
