"""Why a move of Save Atlantis is not legal, and why a state is not possible."""

from typing import TYPE_CHECKING

from realm.core.errors import Refused, require
from realm.tavern.atlantis.options import PLAYERS
from realm.tavern.cards import FACES, PACK, SUITS, VALUE

if TYPE_CHECKING:
    from realm.tavern.atlantis.game import Atlantis

_VERBS = {
    "place": ("place",),
    "act": ("move", "play", "end"),
    "counter": ("counter", "pass"),
    "pay": ("pay",),
    "bomb": ("bomb", "pass"),
    "peek": ("peek", "pass"),
    "reveal": ("reveal", "pass"),
}


def refusal(game: "Atlantis", move: str) -> Refused:
    """The rule against a lower-case move that is not listed."""
    state = game.state
    diver = state.divers[state.asked]
    verb, _, what = move.partition(" ")
    if verb not in _VERBS[state.phase]:
        return Refused(f"must_{state.phase}")
    if verb in ("end", "pass", "reveal"):
        return Refused("one_word", verb=verb)
    if verb in ("play", "counter", "pay"):
        card = what.upper()
        if card not in VALUE:
            return Refused("needs_card", verb=verb)
        if card not in diver.hand:
            return Refused("not_in_hand", card=card)
        return Refused("too_low", card=card, beneath=state.chain[-1])
    if what not in game.beside:
        return Refused("needs_square", verb=verb, last=list(game.beside)[-1])
    laid = what in state.down or what in state.up
    if verb == "place":
        return Refused("square_taken" if laid else "not_beside_card", square=what)
    if not laid:
        return Refused("no_card", square=what)
    if verb == "bomb":
        return Refused("occupied", square=what)
    if what in state.up:
        return Refused("face_up", square=what)
    if diver.square not in game.beside[what]:
        return Refused("not_adjacent", square=what, here=diver.square)
    return Refused("low_power")


def verify(game: "Atlantis") -> None:
    state = game.state
    divers = state.divers
    require(len(divers) in PLAYERS, "there are two to four players")
    cards = [*state.deck, *state.down.values(), *state.up.values(), *state.discards, *state.sunk]
    cards += state.chain + [card for diver in divers for card in diver.hand]
    require(sorted(cards) == sorted(PACK), "every card is in exactly one place")
    laid = {*state.down, *state.up}
    require(len(laid) == len(state.down) + len(state.up), "a square holds one card")
    require(laid <= game.beside.keys(), "every card lies on the table")
    visible = {*state.down.values(), *state.up.values(), *state.discards, *state.sunk}
    for diver in divers:
        require(0 <= diver.power <= game.rules.power, "power is between 0 and its maximum")
        require(set(diver.seen) <= visible, "nobody has looked into the deck or another hand")
        if diver.power:
            require(diver.square in laid, "a token stands on a card")
        else:
            require(diver.square is None and not diver.hand, "a player who is out has nothing")
    alive = [seat for seat, diver in enumerate(divers) if diver.power]
    require(0 <= state.first < len(divers), "the first player has a seat")
    require(state.active in alive and state.asked in alive, "the player to move is in the game")
    require((len(alive) == 1) == (state.phase == "over"), "the game ends with one player left")
    _verify_choice(game, alive)


def _verify_choice(game: "Atlantis", alive: list[int]) -> None:
    state = game.state
    phase, diver = state.phase, state.divers[state.asked]
    if phase == "counter":
        values = [VALUE[card] for card in state.chain]
        require(values and values == sorted(set(values)), "each counter is higher than the last")
        require(state.chain[-1] not in FACES, "a face card cannot be countered")
        require(state.chained_by in alive, "a player in the game played the last card")
        require(state.chained_by != state.asked, "nobody counters their own card")
    else:
        require(not state.chain and state.chained_by is None, "a chain waits only for a counter")
        require(state.asked == state.active, "only a counter comes out of turn")
    waiting = 0 if phase in ("act", "counter", "over") else 1
    require(len(state.pending) <= waiting, "an activation waits only on a choice")
    require(set(state.pending) <= set(SUITS), "only suits activate")
    if phase == "reveal":
        require(state.down.get(state.looking or "") in diver.seen, "the card has been looked at")
    else:
        require(state.looking is None, "a look is followed by its choice")
    if phase == "place":
        require(state.deck and game.shore(), "a placement has a card and a square")
    if phase == "pay":
        card = state.up.get(diver.square or "", "")
        require(card in FACES and diver.hand, "a toll is paid from a hand, on a face card")
        require(state.pending == [card[-1]], "the square activates after its toll")
