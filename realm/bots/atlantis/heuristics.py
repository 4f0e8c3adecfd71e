"""Rules of thumb for Save Atlantis. They read nothing that the mover cannot know.

Each gives a move its appeal, where `end` and `pass` have 0.
"""

from collections.abc import Callable

from realm.core.moves import Move
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.cards import FACES, VALUE

_ON_TABLE = ("place", "bomb", "peek", "reveal")


def ranked(game: Atlantis, appeal: Callable[[Atlantis, Move], int]) -> list[Move]:
    """The legal moves, most appealing first. Doing nothing wins a tie."""
    return sorted(game.legal(), key=lambda move: appeal(game, move))[::-1]


def greedy_appeal(game: Atlantis, move: Move) -> int:
    """Take power as soon as none of it is wasted, and deny it with the cheapest card."""
    state = game.state
    me = state.divers[state.asked]
    verb, what = move.verb, move.arg
    if verb == "play":
        if what[-1] != "D":
            return _scouting(game, what)
        unwasted = game.rules.power - me.power >= game.rules.recharge
        return 10 + VALUE[what] if unwasted or me.power == 1 else -10
    if verb == "move":
        card = state.down[what]
        cost = game.step_cost()
        gain = min(game.rules.recharge, game.rules.power - me.power + cost) - cost
        if card in me.seen and card[-1] == "D" and gain > 0:
            return 30
        # A step that costs no more than standing still is taken, after the clubs' look.
        return -20 if cost > game.plague_loss() else 1 + (card not in me.seen)
    if verb == "counter":
        return 20 * (state.chain[0][-1] == "D" and against_me(game)) - worth(what)
    if verb == "pay":
        return 30 * (what in FACES and state.pending == ["D"]) - worth(what)
    return _square(game, verb, what or state.looking or "") if verb in _ON_TABLE else 0


def worth(card: str) -> int:
    """Diamonds are life, and high cards protect them or deny them."""
    return VALUE[card] + 14 * (card[-1] == "D")


def against_me(game: Atlantis) -> bool:
    """Whether the chain as it stands cancels my card, or lets a rival's through."""
    state = game.state
    return (state.asked == state.active) != (len(state.chain) % 2 == 1)


def _scouting(game: Atlantis, card: str) -> int:
    """A club too low to keep as a counter may find a diamond one step away."""
    state = game.state
    me = state.divers[state.asked]
    unknown = card[-1] == "C" and any(state.down[near] not in me.seen for near in game.steps())
    return (6 + 2 * (not game.step_cost() and VALUE[card] < 6)) * unknown - VALUE[card]


def _square(game: Atlantis, verb: str, square: str) -> int:
    """Keep hidden cards within my reach and out of a rival's."""
    state = game.state
    me, beside = state.divers[state.asked], game.beside[square]
    near = me.square in beside
    rivals = [diver for diver in state.divers if diver.square in beside and diver is not me]
    if verb == "place":
        return 2 * near - len(rivals)
    card = state.down.get(square)
    if card is None:
        return -1
    if verb == "peek":
        return -1 if card in me.seen else 1 + 2 * near
    if near and card in me.seen and card[-1] == "D":
        return -5
    if verb == "reveal":
        return 1 if card[-1] == "D" and rivals else -1
    return sum(1 + 2 * (card in rival.seen) for rival in rivals) - near
