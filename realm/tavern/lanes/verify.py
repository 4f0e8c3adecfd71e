"""The invariants that a loaded game of Lanes must meet."""

from collections import Counter

from realm.core.errors import require
from realm.model.content import Content
from realm.tavern.lanes.decks import deck_faults
from realm.tavern.lanes.state import LANES, SLOTS, LanesState, Side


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
