"""Rules of thumb for Lanes: the greedy bot's whole play, and the order of a player's options."""

from collections import Counter
from collections.abc import Iterable

from realm.core.moves import Move
from realm.tavern.lanes.base import passes_over, rewarding_control
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import Side
from realm.tavern.lanes.verbs import END, aim_of

# Worth is counted in tenths of a point of life.
_WIN = 3000
_CARD = 12
_RITUAL = 22
_CONTROL = 12


def standing(game: Lanes, seat: int) -> int:
    """How far ahead the seat is, by what lies open on the table."""
    state = game.state
    if state.winner is not None:
        return _WIN if state.winner == seat else -_WIN
    mine, theirs = state.sides[seat], state.sides[1 - seat]
    lead = _strength(mine, theirs, 60) - _strength(theirs, mine, 300)
    prizes = rewarding_control(game.content)
    for lane, objective in enumerate(state.objectives):
        if objective in prizes and (controller := state.controller(lane)) is not None:
            lead += _CONTROL if controller == seat else -_CONTROL
    return lead


def _strength(side: Side, foe: Side, lethal: int) -> int:
    """`lethal` is the worth of a threat to win: more to whoever will strike next."""
    worth = 10 * (side.life + side.barrier) + 6 * min(side.life, 8)
    worth += _CARD * len(side.hand) + _RITUAL * min(side.ritual, 3)
    threat = 0
    for slot, creature in enumerate(side.slots):
        if creature is None:
            continue
        keywords = creature.keywords
        worth += 10 + 5 * len(keywords)
        if slot % 2 == 0:
            strikes = "riposte" in keywords or "shift" in keywords
            worth += 10 * creature.health + (8 if strikes else 1) * creature.attack
            continue
        worth += 3 * creature.health + 20 * creature.attack
        defender = foe.slots[slot - 1]
        if defender is None or passes_over(creature, defender):
            threat += creature.attack
        elif "riposte" in defender.keywords:
            worth -= (15 if defender.attack >= creature.health else 6) * creature.attack
    return worth + 7 * threat + (lethal if threat >= foe.life + foe.barrier else 0)


def _gains(game: Lanes, moves: list[Move]) -> dict[Move, int]:
    """What each move gains at once, the best first."""
    seat = game.seat()
    before = standing(game, seat)
    gains = []
    for move in moves:
        after = game.clone()
        after.apply(move)
        gains.append((move, standing(after, seat) - before))
    return dict(sorted(gains, key=lambda pair: -pair[1]))


def phases(game: Lanes) -> tuple[list[Move], list[Move]]:
    """The moves of the main phase, and the attacks."""
    moves = game.legal()[:-1]
    attacks = [move for move in moves if move.verb == "attack"]
    return moves[: len(moves) - len(attacks)], attacks


def weighed(game: Lanes) -> tuple[dict[Move, int], dict[Move, int]]:
    """The gain of each move of the main phase, and of each attack."""
    main, attacks = phases(game)
    return _gains(game, main), _gains(game, attacks)


def _gainful(game: Lanes, moves: list[Move]) -> Move | None:
    return next((move for move, gain in _gains(game, moves).items() if gain > 0), None)


def next_attack(game: Lanes) -> Move:
    """The best attack, or `end` once none is worth making."""
    return _gainful(game, phases(game)[1]) or END


def best_now(game: Lanes) -> Move:
    """Cards come before attacks, because the first attack ends the main phase."""
    return _gainful(game, phases(game)[0]) or next_attack(game)


def in_rotation(moves: Iterable[Move]) -> list[Move]:
    """The first move of each card or creature, then the second of each, and so on."""
    seen: Counter[tuple[str, str]] = Counter()
    ranks = {}
    for move in moves:
        subject = move.verb, move.arg
        ranks[move] = seen[subject]
        seen[subject] += 1
    return sorted(ranks, key=ranks.__getitem__)


def finish_turn(game: Lanes) -> None:
    """Attack and end the turn, with thought only where an attacker has a choice or a risk."""
    enemies = game.state.sides[1 - game.seat()].slots
    while game.legal():
        attacks = phases(game)[1]
        if not attacks:
            game.apply(END)
            return
        move = attacks[0]
        defender = enemies[aim_of(move)]
        own = [attack for attack in attacks if attack.args[0] == move.args[0]]
        if len(own) > 1 or (defender and "riposte" in defender.keywords):
            move = _gainful(game, own) or next_attack(game)
        game.apply(move)
        if move == END:
            return


def play_turn(game: Lanes) -> None:
    while game.legal() and (move := _gainful(game, phases(game)[0])):
        game.apply(move)
    finish_turn(game)
