"""The expert plays as greedy does, but spends a card only when it may decide the race.

Where a step is free, it also plans its route and spoils a rival's.
"""

from realm.bots.atlantis.heuristics import against_me, greedy_appeal, ranked, worth
from realm.bots.atlantis.routes import Routes
from realm.core.moves import Move
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.atlantis.squares import distance
from realm.tavern.atlantis.state import Diver
from realm.tavern.cards import FACES, VALUE

# A diamond from this value up is worth playing against one rival with nothing to defend it.
_HIGH = 8
# At this much power, what was kept back is brought out.
_LOW_POWER = 2
# A counter to a club must be worth less than this.
_SPARE = 9


def expert_moves(game: Atlantis) -> list[Move]:
    """The legal moves, the best first."""
    if not game.rules.free_steps or game.state.phase in ("counter", "over"):
        return ranked(game, expert_appeal)
    routes = Routes(game)

    def appeal(game: Atlantis, move: Move) -> int:
        if move.verb == "pay":
            return _paying(game, move.arg)
        if move.verb in ("end", "pass") or (move.verb == "play" and move.arg[-1] == "D"):
            return expert_appeal(game, move)
        return routes.appeal(move)

    return ranked(game, appeal)


def _paying(game: Atlantis, card: str) -> int:
    """A face card buys two more. Of the rest, a spade is missed least."""
    state = game.state
    if card not in FACES or card[-1] == "D":
        return -worth(card) - 3 * (card[-1] != "S")
    needed = state.pending == ["D"] and game.mover().power <= game.rules.power // 2
    return 30 * needed + 14 * (len(state.deck) >= game.rules.bonus > 1) - worth(card)


def expert_appeal(game: Atlantis, move: Move) -> int:
    state = game.state
    me = state.divers[state.asked]
    rivals = [diver for diver in state.divers if diver.power and diver is not me]
    verb, what = move.verb, move.arg
    if verb == "play" and what[-1] == "D":
        return _recharging(game, me, rivals, what)
    if verb == "play":
        # In a duel a club waits for its chance as a counter. A crowd takes the table's cards first.
        due = me.power <= _LOW_POWER or len(rivals) > 1
        scouting = due and what[-1] == "C" and what not in FACES
        unknown = any(_unknown(game, square) for square in game.steps())
        return 11 * (scouting and unknown) - VALUE[what]
    if verb == "counter" and against_me(game):
        return _countering(game, me, rivals, what)
    if verb == "peek" and _unknown(game, what):
        return greedy_appeal(game, move) + 1
    if verb == "place" and me.square:
        return 100 * greedy_appeal(game, move) - distance(what, me.square)
    return greedy_appeal(game, move)


def _unknown(game: Atlantis, square: str) -> bool:
    """A card that a rival has looked at and left is hardly a diamond."""
    card = game.state.down[square]
    return not any(card in diver.seen for diver in game.state.divers)


def _guards(me: Diver) -> int:
    """The face cards that can be spared for a counter, which nobody can answer."""
    return sum(card in FACES and card[-1] != "D" for card in me.hand)


def _recharging(game: Atlantis, me: Diver, rivals: list[Diver], card: str) -> int:
    """A leader waits: a rival who must recharge first has fewer cards left to counter with."""
    if me.power > 1 and game.rules.power - me.power < game.rules.recharge:
        return -10
    behind = any(rival.power > me.power for rival in rivals)
    if card in FACES:
        # It is safe at any time, so the others are tried first.
        return 10 if me.power == 1 or (behind and me.power <= _LOW_POWER) else -5
    unopposed = sum(len(rival.hand) for rival in rivals) <= 1
    likely = (VALUE[card] >= _HIGH and len(rivals) == 1) or _guards(me) > 0
    return 10 + VALUE[card] if me.power == 1 or unopposed or (behind and likely) else -5


def _countering(game: Atlantis, me: Diver, rivals: list[Diver], card: str) -> int:
    state = game.state
    suit, player, value = state.chain[0][-1], state.divers[state.active], VALUE[card]
    duel = len(rivals) == 1
    if not duel and player is not me and player.power > 1:
        # A counter helps every other player too, so one of them can pay for it.
        return -worth(card)
    if suit != "D":
        spite = suit == "C" and player is not me and not game.rules.free_steps
        return _SPARE * spite - worth(card)
    if card[-1] == "D":
        # A diamond is given up only for a life, or to keep the lead for certain.
        if player.power == 1:
            return 1 + value // 2
        return 2 if card in FACES and player.power < me.power else -worth(card)
    if card not in FACES or not any(rival.hand for rival in rivals):
        return 30 - value
    # The last face card is kept while a cheaper one may save my diamond, and I can bear to lose it.
    kept = duel and player is me and me.power > 1 and _guards(me) == 1
    return (28 if kept else 43) - value
