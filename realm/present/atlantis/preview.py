"""What each move would do, and which are worth numbering."""

from realm.bots.atlantis.expert import expert_moves
from realm.core.moves import Move
from realm.present.atlantis.seat_view import ON_TABLE, SeatView
from realm.present.tavern.duels import firsts
from realm.present.tavern.suits import face, sentence
from realm.present.text import Text, joined
from realm.prose.words import count
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.atlantis.verbs import END, PASS
from realm.tavern.cards import FACES

_OPTIONS = 6
_SQUARES = 4


def shortlist(game: Atlantis, known: SeatView) -> list[Move]:
    """The best of each kind of move. `end` or `pass` is always among them."""
    if known.phase == "act" and known.winning():
        return [END]

    def kind(move: Move) -> Move | str:
        if move.verb == "play" and move.arg[-1] != "D":
            return move.arg[-1]
        return move.verb if move.verb == "move" and not known.table[move.arg]["card"] else move

    room = _SQUARES if known.phase in ON_TABLE else _OPTIONS
    moves = firsts(expert_moves(game), kind)
    return moves[:room] + [move for move in moves[room:] if move in (END, PASS)]


def describe(known: SeatView, move: Move) -> Text:
    match move:
        case Move("play", [card]):
            return card_in_hand(known, card)
        case Move("counter", [card]):
            first, *counters = known.view["chain"]
            does = "saves " if len(counters) % 2 else "cancels "
            lost = ", no recharge" * (card[-1] == "D")
            return sentence("", does, face(first), f"{lost}; {_risk(known, card)}")
        case Move("move", [square]):
            return _step(known, square)
        case Move("pay", [card]):
            return _toll(known, card)
        case Move("reveal"):
            return "it does not activate, and nobody can step onto it"
        case Move("end"):
            return _ending(known)
    return _passing(known) if move == PASS else _square(known, move.arg)


def doomed(known: SeatView) -> bool:
    """Whether ending the turn now puts the player out."""
    return known.power - known.plague_loss == 1 and not known.winning()


def card_in_hand(known: SeatView, card: str) -> str:
    return f"{_effect(known, card[-1], known.power)}; {_risk(known, card)}"


def _effect(known: SeatView, suit: str, power: int, times: int = 1) -> str:
    if suit == "D":
        gain = min(times * known.rules.recharge, known.rules.power - power)
        return f"+{gain} power" if gain else "no gain at full power"
    does = {"S": "bomb a card", "H": "lay a card", "C": "look at a card"}[suit]
    if suit == "H" and not known.view["deck"]:
        return "nothing: the deck is empty"
    return does + " twice" * (times > 1)


def _risk(known: SeatView, card: str) -> str:
    risk = known.risk(card)
    return f"{risk}% chance a rival can counter" if risk else "cannot be countered"


def _step(known: SeatView, square: str) -> Text:
    card, power = known.table[square]["card"], known.power - known.step_cost
    cost = f"power falls to {power}" if known.step_cost else "free"
    if card is None:
        unseen = known.unseen()
        odds = round(100 * sum(other[-1] == "D" for other in unseen) / len(unseen))
        return f"{cost}; {odds}% chance of a diamond"
    toll = "pay a card, " if card in FACES and known.hand else ""
    effect = _effect(known, card[-1], power)
    return sentence("", f"{cost}; ", face(card), f": {toll}{effect}")


def _toll(known: SeatView, card: str) -> str:
    suit = known.view["pending"][0]
    if card not in FACES:
        return f"then {_effect(known, suit, known.power)}"
    drawn = count(min(known.rules.bonus, known.view["deck"]), "card")
    return f"draw {drawn}, then {_effect(known, suit, known.power, 2)}"


def _ending(known: SeatView) -> str:
    if known.winning():
        return "you win, as no rival has the power for another turn"
    if doomed(known):
        return "you will be out when your next turn begins"
    plague = f"lose {known.plague_loss} for not moving; " * bool(known.plague_loss)
    return f"{plague}your next turn begins at {known.power - known.plague_loss - 1} power"


def _passing(known: SeatView) -> Text:
    if known.phase != "counter":
        return "leave it face down" if known.phase == "reveal" else "do nothing"
    first, *counters = known.view["chain"]
    if len(counters) % 2:
        return sentence("", face(first), " stays cancelled")
    power = known.players[known.view["active"]]["power"]
    return sentence("", "let ", face(first), f" stand ({_effect(known, first[-1], power)})")


def _square(known: SeatView, square: str) -> Text:
    near, upon = known.next_to(square), known.standing_on(square)
    parts: list[Text] = [f"under {known.who(upon)}"] if upon else []
    if near or not upon:
        parts.append(f"beside {known.who(near) if near else 'nobody'}")
    if laid := known.table.get(square):
        side = "face up" if laid["up"] else "face down"
        parts.append(joined([face(laid["card"]), side]) if laid["card"] else side)
        if rivals := [seat for seat in laid["looked"] if seat != known.seat and not laid["up"]]:
            parts.append(f"seen by {known.who(rivals)}")
    return joined(parts, "; ")
