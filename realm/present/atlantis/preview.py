"""What each move would do, and which are worth numbering."""

from realm.bots.atlantis.expert import cunning
from realm.bots.atlantis.heuristics import ranked
from realm.present.atlantis.sight import SeatView
from realm.present.tavern import suits
from realm.prose.words import count
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.cards import FACES

_OPTIONS = 6
_SQUARES = 4


def shortlist(game: Atlantis, sight: SeatView) -> list[str]:
    """The best of each kind of move. `end` or `pass` is always among them."""
    if sight.phase == "act" and sight.winning():
        return ["end"]
    kinds: dict[str, str] = {}
    for move in ranked(game, cunning):
        verb, _, what = move.partition(" ")
        kind = move
        if verb == "play" and what[-1] != "D":
            kind = what[-1]
        elif verb == "move" and not sight.table[what]["card"]:
            kind = verb
        kinds.setdefault(kind, move)
    room = _SQUARES if sight.phase in ("place", "bomb", "peek") else _OPTIONS
    moves = list(kinds.values())
    return moves[:room] + [move for move in moves[room:] if move in ("end", "pass")]


def describe(sight: SeatView, move: str) -> str:
    verb, _, what = move.partition(" ")
    if verb == "play":
        return card_in_hand(sight, what)
    if verb == "counter":
        first, *counters = sight.view["chain"]
        does = "saves" if len(counters) % 2 else "cancels"
        lost = ", no recharge" * (what[-1] == "D")
        return f"{does} {sight.name(first)}{lost}; {_risk(sight, what)}"
    if verb == "move":
        return _step(sight, what)
    if verb == "pay":
        return _toll(sight, what)
    if verb == "reveal":
        return "it does not activate, and nobody can step onto it"
    if verb == "end":
        return _ending(sight)
    return _passing(sight) if verb == "pass" else _square(sight, what)


def doomed(sight: SeatView) -> bool:
    """Whether ending the turn now puts the player out."""
    return sight.power == 1 and not sight.winning()


def card_in_hand(sight: SeatView, card: str) -> str:
    return f"{_effect(sight, card[-1], sight.power)}; {_risk(sight, card)}"


def _effect(sight: SeatView, suit: str, power: int, times: int = 1) -> str:
    if suit == "D":
        gain = min(times * sight.rules.recharge, sight.rules.power - power)
        return f"+{gain} power" if gain else "no gain at full power"
    does = {"S": "bomb a card", "H": "lay a card", "C": "look at a card"}[suit]
    if suit == "H" and not sight.view["deck"]:
        return "nothing: the deck is empty"
    return does + " twice" * (times > 1)


def _risk(sight: SeatView, card: str) -> str:
    risk = sight.risk(card)
    return f"{risk}% chance a rival can counter" if risk else "cannot be countered"


def _step(sight: SeatView, square: str) -> str:
    card, power = sight.table[square]["card"], sight.power - 1
    if card is None:
        unseen = sight.unseen()
        odds = round(100 * sum(other[-1] == "D" for other in unseen) / len(unseen))
        return f"power falls to {power}; {odds}% chance of a diamond"
    toll = "pay a card, " if card in FACES and sight.hand else ""
    return f"power falls to {power}; {sight.name(card)}: {toll}{_effect(sight, card[-1], power)}"


def _toll(sight: SeatView, card: str) -> str:
    suit = sight.view["pending"][0]
    if card not in FACES:
        return f"then {_effect(sight, suit, sight.power)}"
    drawn = count(min(sight.rules.bonus, sight.view["deck"]), "card")
    return f"draw {drawn}, then {_effect(sight, suit, sight.power, 2)}"


def _ending(sight: SeatView) -> str:
    if sight.winning():
        return "you win, as no rival has the power for another turn"
    if doomed(sight):
        return "you will be out when your next turn begins"
    return f"your next turn begins at {sight.power - 1} power"


def _passing(sight: SeatView) -> str:
    if sight.phase != "counter":
        return "leave it face down" if sight.phase == "reveal" else "do nothing"
    first, *counters = sight.view["chain"]
    if len(counters) % 2:
        return f"{sight.name(first)} stays cancelled"
    power = sight.players[sight.view["active"]]["power"]
    return f"let {sight.name(first)} stand ({_effect(sight, first[-1], power)})"


def _square(sight: SeatView, square: str) -> str:
    near, upon = sight.next_to(square), sight.standing_on(square)
    parts = [f"under {sight.who(upon)}"] if upon else []
    if near or not upon:
        parts.append(f"beside {sight.who(near) if near else 'nobody'}")
    if laid := sight.table.get(square):
        side = "face up" if laid["up"] else "face down"
        parts.append(f"{suits.name(laid['card'], sight.screen)}, {side}" if laid["card"] else side)
        if rivals := [seat for seat in laid["looked"] if seat != sight.seat and not laid["up"]]:
            parts.append(f"seen by {sight.who(rivals)}")
    return "; ".join(parts)
