"""What one player of Save Atlantis knows."""

from realm.core.game import View
from realm.core.rng import Rng
from realm.model.atlantis import AtlantisSettings
from realm.tavern.atlantis.state import AtlantisState


def view(state: AtlantisState, rules: AtlantisSettings, seat: int) -> View:
    me = state.divers[seat]
    table = {
        square: {
            "up": square in state.up,
            "card": card if square in state.up or card in me.seen else None,
            "looked": [n for n, diver in enumerate(state.divers) if card in diver.seen],
        }
        for square, card in sorted((state.down | state.up).items())
    }
    return {
        "seat": seat,
        "variant": state.variant,
        "size": rules.size,
        "table": table,
        "players": [
            {"power": diver.power, "square": diver.square, "cards": len(diver.hand)}
            for diver in state.divers
        ],
        "hand": me.hand[:],
        "deck": len(state.deck),
        "discards": state.discards[:],
        "sunk": [card if card in me.seen else None for card in state.sunk],
        "first": state.first,
        "active": state.active,
        "asked": state.asked,
        "phase": state.phase,
        "stepped": state.stepped,
        "chain": state.chain[:],
        "chained_by": state.chained_by,
        "pending": state.pending[:],
        "looking": state.looking,
    }


def redeal(state: AtlantisState, seat: int, rng: Rng) -> None:
    """Shuffle among their places the cards that the seat has not seen."""
    me = state.divers[seat]
    others = [diver for diver in state.divers if diver is not me]
    places = [state.deck, state.sunk, *(diver.hand for diver in others)]
    on_table = [state.down[square] for square in sorted(state.down)]
    hidden = [card for place in (*places, on_table) for card in place if card not in me.seen]
    dealt = sorted(hidden)
    rng.shuffle(dealt)
    swap = dict(zip(hidden, dealt, strict=True))
    # The others still know the squares that they looked at, whatever lies there now.
    for cards in (*places, *(diver.seen for diver in others)):
        cards[:] = [swap.get(card, card) for card in cards]
    state.down = {square: swap.get(card, card) for square, card in state.down.items()}
