"""An opponent's habits. Each narrows the moves that a bot may choose from, and never to none.

In a duel each has a cue that the hero can bring about. So it costs little against somebody who does
not know it, and much against somebody who does.
"""

from collections.abc import Callable, Sequence
from typing import Any

from realm.bots.atlantis.heuristics import against_me
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.model.horde import ATTACKS
from realm.model.taverns import CHEAP, FULL_HAND, LOW_HP, LOW_POWER, SPARED_POWER
from realm.tavern.cards import VALUE
from realm.tavern.gambit.lines import SPELLS
from realm.tavern.horde.cards import COLUMN
from realm.tavern.lanes.verbs import aim_of

# Handed the game, the moves that are left and the opponent's `lane`. It reads no hidden card.
Habit = Callable[[Any, list[Move], int], list[Move]]


def narrowed(game: AnyGame, leanings: Sequence[str], lane: int) -> list[Move]:
    moves = game.legal()
    for leaning in leanings:
        if habit := HABITS.get((game.name, leaning)):
            moves = habit(game, moves, lane) or moves
    return moves


def placings(moves: list[Move], suits: Callable[[str], bool]) -> list[Move]:
    """Without the summons and shifts to any other slot."""
    return [m for m in moves if m.verb not in ("summon", "shift") or suits(m.args[-1])]


def own_side(game: Any) -> Any:
    return game.state.sides[game.seat()]


def other_side(game: Any) -> Any:
    return game.state.sides[1 - game.seat()]


def _charges(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    defenders = sum(slot is not None for slot in other_side(game).slots[::2])
    if defenders >= 2 and any(move.verb == "attack" for move in moves):
        return [move for move in moves if move.verb in ("attack", "end")]
    return moves


def _open_lanes_only(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [m for m in moves if m.verb != "attack" or not other_side(game).slots[aim_of(m)]]


def _cheap_cards(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    if len(other_side(game).hand) < FULL_HAND:
        return moves
    cards = game.content.lanes_card
    return [m for m in moves if m.verb not in ("summon", "cast") or cards[m.arg].cost <= CHEAP]


def _own_lane(game: Any, moves: list[Move], lane: int) -> list[Move]:
    barred = other_side(game).slots[2 * lane - 2]
    return placings(moves, lambda slot: not barred or int(slot[1]) == lane)


def unhurt(game: Any, monster: Any) -> bool:
    return bool(monster.hp == game.cards[monster.card].hp)


def cowed(_game: Any, monster: Any) -> bool:
    return bool(monster.hp <= LOW_HP)


def kept_for_best(game: Any, monster: Any) -> bool:
    return game.content.horde_monster[monster.card].level == 3 and unhurt(game, monster)


def _no_attack_by(game: Any, moves: list[Move], idle: Callable[[Any, Any], bool]) -> list[Move]:
    def kept(move: Move) -> bool:
        if move.verb not in ("use", "interrupt"):
            return True
        monster = own_side(game).slots[COLUMN[move.arg]]
        actions = game.cards[monster.card].by_word[move.args[1]].actions
        return not (idle(game, monster) and any(action in ATTACKS for action in actions))

    return list(filter(kept, moves))


def _flustered(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    all_hurt = all(monster and not unhurt(game, monster) for monster in own_side(game).slots)
    return [m for m in moves if m.verb == "end"] if all_hurt and any(game.state.acted) else moves


def in_column(side: Any, lane: int) -> Any:
    """A pack may have fewer columns than there are lanes."""
    return side.slots[min(lane, len(side.slots)) - 1]


def _waits_for_column(game: Any, moves: list[Move], lane: int) -> list[Move]:
    leader = in_column(own_side(game), lane)
    if not (leader and cowed(game, leader)):
        return moves
    return _no_attack_by(game, moves, lambda _, monster: monster is not leader)


def _no_counters(moves: list[Move], cue: bool) -> list[Move]:
    return [move for move in moves if not cue or move.verb != "counter"]


def _looks_ahead(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    if game.state.active != game.seat():
        return _no_counters(moves, game.state.stepped > 0)
    return [move for move in moves if move.verb == "play" and move.arg[-1] == "D"]


def _spares_the_weak(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return _no_counters(moves, game.state.divers[1 - game.seat()].power <= SPARED_POWER)


def _clutches(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    low = game.state.divers[game.seat()].power <= LOW_POWER
    return _no_counters(moves, low and game.state.active != game.seat())


def _last_word(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    counters = [move for move in moves if move.verb == "counter"]
    return counters if counters and against_me(game) else moves


def _cheapest(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [min(moves, key=game.price)]


def _no_middle_row(_game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [move for move in moves if move.args[1] != "row2"]


def _keeps_aces(_game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [move for move in moves if VALUE[move.arg] > 1]


def _one_row(game: Any, moves: list[Move], lane: int) -> list[Move]:
    opening = game.casts_left() > len(SPELLS) - 2
    return [move for move in moves if not opening or move.args[1] == f"row{lane}"]


HABITS: dict[tuple[str, str], Habit] = {
    ("lanes", "hasty"): _charges,
    ("lanes", "timid"): _open_lanes_only,
    ("lanes", "hoarding"): _cheap_cards,
    ("lanes", "stubborn"): _own_lane,
    ("horde", "hasty"): _flustered,
    ("horde", "timid"): lambda game, moves, _lane: _no_attack_by(game, moves, cowed),
    ("horde", "hoarding"): lambda game, moves, _lane: _no_attack_by(game, moves, kept_for_best),
    ("horde", "stubborn"): _waits_for_column,
    ("atlantis", "hasty"): _looks_ahead,
    ("atlantis", "timid"): _spares_the_weak,
    ("atlantis", "hoarding"): _clutches,
    ("atlantis", "stubborn"): _last_word,
    ("gambit", "hasty"): _cheapest,
    ("gambit", "timid"): _no_middle_row,
    ("gambit", "hoarding"): _keeps_aces,
    ("gambit", "stubborn"): _one_row,
}
