"""The moves of Save Atlantis: what is on offer, the rule against the rest, and what each does."""

from collections.abc import Callable, Iterable

from realm.core.errors import Refused
from realm.core.moves import Move, Verb
from realm.tavern.atlantis import events as ev
from realm.tavern.atlantis.base import BaseAtlantis
from realm.tavern.cards import FACES, VALUE, card_code

END, PASS, REVEAL = Move("end"), Move("pass"), Move("reveal")
_HIGHER = {card: {other for other in VALUE if VALUE[other] > VALUE[card]} for card in VALUE}

Words = Callable[[BaseAtlantis], Iterable[str]]
Play = Callable[[BaseAtlantis, Move], None]


class _Moves(dict[str, Move]):
    """A verb's moves by their one word. Each is built once."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, word: str) -> Move:
        return self.setdefault(word, Move(self.verb, (word,)))


def _verb(
    word: str, words: Words, play: Play, check: Callable[[BaseAtlantis, Move], str]
) -> Verb[BaseAtlantis]:
    """A verb that takes one word. `check` gives it as the offers spell it, or refuses it."""
    make = _Moves(word).__getitem__
    return Verb(word, lambda game: map(make, words(game)), play, lambda g, m: make(check(g, m)))


def _alone(move: Move, play: Play) -> Verb[BaseAtlantis]:
    def refuse(_game: BaseAtlantis, _move: Move) -> Move:
        raise Refused("one_word", verb=move.verb)

    return Verb(move.verb, lambda _: (move,), play, refuse)


def _hand(game: BaseAtlantis) -> list[str]:
    return game.state.divers[game.state.asked].hand


def _held(game: BaseAtlantis, move: Move) -> str:
    card = card_code(move.arg)
    if card not in VALUE or move.args[1:]:
        raise Refused("needs_card", verb=move.verb)
    if card not in _hand(game):
        raise Refused("not_in_hand", card=card)
    return card


def _square(game: BaseAtlantis, move: Move, *, laid: bool = True) -> str:
    square = move.arg
    if square not in game.beside or move.args[1:]:
        raise Refused("needs_square", verb=move.verb, last=list(game.beside)[-1])
    if laid != (square in game.state.down or square in game.state.up):
        raise Refused("no_card" if laid else "square_taken", square=square)
    return square


def _cannot_place(game: BaseAtlantis, move: Move) -> str:
    raise Refused("not_beside_card", square=_square(game, move, laid=False))


def _place(game: BaseAtlantis, move: Move) -> None:
    state, square = game.state, move.args[0]
    state.down[square] = state.deck.pop()
    game.events.append(ev.Placed(state.asked, square))


def _cannot_move(game: BaseAtlantis, move: Move) -> str:
    square, here = _face_down(game, move), game.mover().square
    if here not in game.beside[square]:
        raise Refused("not_adjacent", square=square, here=here)
    raise Refused("low_power")


def _move(game: BaseAtlantis, move: Move) -> None:
    state, diver, square = game.state, game.mover(), move.args[0]
    cost = game.step_cost()
    diver.power -= cost
    state.stepped += 1
    diver.square = square
    card = game.turn_up(square)
    game.events.append(ev.Moved(state.active, square, card, diver.power, not cost))
    state.pending.append(card[-1])
    if card in FACES and diver.hand:
        state.phase = "pay"


def _higher(game: BaseAtlantis) -> Iterable[str]:
    return filter(_HIGHER[game.state.chain[-1]].__contains__, _hand(game))


def _beating(game: BaseAtlantis, move: Move) -> str:
    if (card := _held(game, move)) not in _higher(game):
        raise Refused("too_low", card=card, beneath=game.state.chain[-1])
    return card


def _chain(game: BaseAtlantis, move: Move) -> None:
    state, card = game.state, move.args[0]
    seat, chain = state.asked, state.chain
    state.divers[seat].hand.remove(card)
    game.events.append(ev.Countered(seat, card, chain[-1]) if chain else ev.Played(seat, card))
    chain.append(card)
    state.chained_by = seat
    game.offer_counter()


def _pay(game: BaseAtlantis, move: Move) -> None:
    state, diver, card = game.state, game.mover(), move.args[0]
    diver.hand.remove(card)
    state.discards.append(card)
    game.events.append(ev.Paid(state.active, card, card in FACES))
    if card in FACES:
        for _ in range(game.rules.bonus):
            game.draw(diver)
        state.pending *= 2


def _cannot_bomb(game: BaseAtlantis, move: Move) -> str:
    raise Refused("occupied", square=_square(game, move))


def _bomb(game: BaseAtlantis, move: Move) -> None:
    state, square = game.state, move.args[0]
    if card := state.up.pop(square, None):
        state.discards.append(card)
    else:
        state.sunk.append(state.down.pop(square))
    game.events.append(ev.Bombed(state.active, square, card))


def _face_down(game: BaseAtlantis, move: Move) -> str:
    if (square := _square(game, move)) in game.state.up:
        raise Refused("face_up", square=square)
    return square


def _peek(game: BaseAtlantis, move: Move) -> None:
    state, seen, square = game.state, game.mover().seen, move.args[0]
    if (card := state.down[square]) not in seen:
        seen.append(card)
    state.phase, state.looking = "reveal", square
    game.events.append(ev.Looked(state.asked, square, card))


def _reveal(game: BaseAtlantis, _: Move) -> None:
    state, square = game.state, game.state.looking
    assert square
    state.looking = None
    game.events.append(ev.Revealed(state.asked, square, game.turn_up(square)))


def _pass(game: BaseAtlantis, _: Move) -> None:
    game.state.looking = None
    if game.state.chain:
        game.offer_counter()


_PASS = _alone(PASS, _pass)
BY_PHASE = {
    "place": [_verb("place", BaseAtlantis.shore, _place, _cannot_place)],
    "act": [
        _verb("move", BaseAtlantis.steps, _move, _cannot_move),
        _verb("play", _hand, _chain, _held),
        _alone(END, lambda game, _: game.end_turn()),
    ],
    "counter": [_verb("counter", _higher, _chain, _beating), _PASS],
    "pay": [_verb("pay", _hand, _pay, _held)],
    "bomb": [_verb("bomb", BaseAtlantis.unoccupied, _bomb, _cannot_bomb), _PASS],
    "peek": [_verb("peek", lambda game: sorted(game.state.down), _peek, _face_down), _PASS],
    "reveal": [_alone(REVEAL, _reveal), _PASS],
    "over": [],
}
