"""The invariants that a loaded game of Save Atlantis must meet."""

from realm.core.errors import require
from realm.tavern.atlantis.base import BaseAtlantis
from realm.tavern.atlantis.state import PLAYERS
from realm.tavern.cards import FACES, PACK, SUITS, VALUE


def verify(game: BaseAtlantis) -> None:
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
    require(state.stepped >= 0, "the count of moves is not negative")
    alive = [seat for seat, diver in enumerate(divers) if diver.power]
    require(0 <= state.first < len(divers), "the first player has a seat")
    require(state.active in alive and state.asked in alive, "the player to move is in the game")
    require((len(alive) == 1) == (state.phase == "over"), "the game ends with one player left")
    _verify_choice(game, alive)


def _verify_choice(game: BaseAtlantis, alive: list[int]) -> None:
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
