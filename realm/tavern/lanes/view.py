"""What one player of Lanes knows."""

from collections import Counter

from realm.core.game import View
from realm.core.rng import Rng
from realm.tavern.lanes.state import LANES, SLOTS, Creature, LanesState, Side


def view(state: LanesState, seat: int) -> View:
    return {
        "seat": seat,
        "variant": state.variant,
        "hand": state.sides[seat].hand[:],
        "sides": [_side(side, state.turn) for side in state.sides],
        "objectives": list(state.objectives),
        "control": [state.controller(lane) for lane in range(LANES)],
        "tension": state.tension,
        "first": state.first,
        "active": state.active,
        "turn": state.turn,
        "phase": "battle" if state.battle else "main",
        "summoned": state.summoned,
    }


def _side(side: Side, turn: int) -> View:
    return {
        "life": side.life,
        "barrier": side.barrier,
        "energy": side.energy,
        "max_energy": side.max_energy,
        "ritual": side.ritual,
        "fatigue": side.fatigue,
        "cards": len(side.hand),
        "deck": len(side.deck),
        "decklist": dict(Counter(side.decklist)),
        "shown": side.shown[:],
        "abyss": side.abyss[:],
        "slots": {
            name: creature and _creature(creature, turn)
            for name, creature in zip(SLOTS, side.slots, strict=True)
        },
    }


def _creature(creature: Creature, turn: int) -> View:
    return {
        "card": creature.card,
        "attack": creature.attack,
        "health": creature.health,
        "full_health": creature.full_health,
        "keywords": list(creature.keywords),
        "entered": creature.entered == turn,
        "attacked": creature.attacked == turn,
        "shifted": creature.shifted == turn,
    }


def redeal(state: LanesState, seat: int, rng: Rng) -> None:
    """Shuffle the seat's own deck, and the enemy's deck with the unshown part of that hand."""
    mine, theirs = state.sides[seat], state.sides[1 - seat]
    mine.deck.sort()
    rng.shuffle(mine.deck)
    hidden = sorted(theirs.hand + theirs.deck)
    for card in theirs.shown:
        hidden.remove(card)
    rng.shuffle(hidden)
    cut = len(theirs.deck)
    theirs.deck, theirs.hand = hidden[:cut], theirs.shown + hidden[cut:]
