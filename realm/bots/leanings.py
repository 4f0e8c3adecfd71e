"""An opponent's habits. Each narrows the moves that a bot may choose from, and never to none."""

from collections.abc import Callable, Sequence
from typing import Any

from realm.bots.atlantis.heuristics import against_me
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.model.horde import ATTACKS
from realm.tavern.cards import VALUE
from realm.tavern.gambit.lines import SPELLS
from realm.tavern.horde.cards import COLUMN, ENEMY

# Handed the game, the moves that are left and the opponent's `lane`. It reads only their own cards.
Habit = Callable[[Any, list[Move], int], list[Move]]
# The cards that a hoarder keeps in hand at Lanes.
HOARD = 4


def narrowed(game: AnyGame, leanings: Sequence[str], lane: int) -> list[Move]:
    moves = game.legal()
    for leaning in leanings:
        if habit := HABITS.get((game.name, leaning)):
            moves = habit(game, moves, lane) or moves
    return moves


def _placings(moves: list[Move], suits: Callable[[str], bool]) -> list[Move]:
    """Without the summons and shifts to any other slot."""
    return [m for m in moves if m.verb not in ("summon", "shift") or suits(m.args[-1])]


def _defence_first(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    manned = sum(slot is not None for slot in game.state.sides[game.seat()].slots[::2])
    return _placings(moves, lambda slot: slot[0] == "d" or manned >= 2)


def _own_lane(game: Any, moves: list[Move], lane: int) -> list[Move]:
    full = all(game.state.sides[game.seat()].slots[2 * lane - 2 : 2 * lane])
    return _placings(moves, lambda slot: full or int(slot[1]) == lane)


def _full_hand(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    spare = len(game.state.sides[game.seat()].hand) > HOARD
    return [move for move in moves if spare or move.verb not in ("summon", "cast")]


def _monster_moves(game: Any, moves: list[Move], suits: Callable[[Any, Any], bool]) -> list[Move]:
    """Without the moves of a monster that do not suit. `suits` is handed both."""

    def kept(move: Move) -> bool:
        if move.verb not in ("use", "interrupt"):
            return True
        monster = game.state.sides[game.seat()].slots[COLUMN[move.arg]]
        return suits(monster, game.cards[monster.card].by_word[move.args[1]])

    return list(filter(kept, moves))


def _only_attacks(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    if game.state.attack:
        return [move for move in moves if move.verb != "interrupt"]
    return _monster_moves(game, moves, lambda _, move: any(a in ATTACKS for a in move.actions))


def _not_when_hurt(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    def suits(monster: Any, move: Any) -> bool:
        hurt = 2 * monster.hp <= game.cards[monster.card].hp
        return not (hurt and any(action in ATTACKS for action in move.actions))

    return _monster_moves(game, moves, suits)


def _half_in_hand(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    def suits(monster: Any, move: Any) -> bool:
        return bool(not move.pp or 2 * (monster.pp - move.pp) >= game.cards[monster.card].pp)

    return _monster_moves(game, moves, suits)


def _one_column(game: Any, moves: list[Move], lane: int) -> list[Move]:
    if game.state.attack and lane - 1 not in game.state.attack.targets:
        return [move for move in moves if move.verb != "interrupt"]

    def aimed(move: Move) -> bool:
        return bool(move.args) and move.args[-1] in set(ENEMY)

    if not any(aimed(move) and move.args[-1] == ENEMY[lane - 1] for move in moves):
        return moves
    return [move for move in moves if not aimed(move) or move.args[-1] == ENEMY[lane - 1]]


def _diamonds_at_once(_game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [move for move in moves if move.verb == "play" and move.arg[-1] == "D"]


def _no_counters(_game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [move for move in moves if move.verb != "counter"]


def _last_word(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    counters = [move for move in moves if move.verb == "counter"]
    return counters if counters and against_me(game) else moves


def _low_counters(_game: Any, moves: list[Move], _lane: int) -> list[Move]:
    return [move for move in moves if move.verb != "counter" or VALUE[move.arg] < 10]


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
    ("lanes", "hasty"): lambda _game, moves, _lane: _placings(moves, lambda slot: slot[0] == "o"),
    ("lanes", "timid"): _defence_first,
    ("lanes", "hoarding"): _full_hand,
    ("lanes", "stubborn"): _own_lane,
    ("horde", "hasty"): _only_attacks,
    ("horde", "timid"): _not_when_hurt,
    ("horde", "hoarding"): _half_in_hand,
    ("horde", "stubborn"): _one_column,
    ("atlantis", "hasty"): _diamonds_at_once,
    ("atlantis", "timid"): _no_counters,
    ("atlantis", "hoarding"): _low_counters,
    ("atlantis", "stubborn"): _last_word,
    ("gambit", "hasty"): _cheapest,
    ("gambit", "timid"): _no_middle_row,
    ("gambit", "hoarding"): _keeps_aces,
    ("gambit", "stubborn"): _one_row,
}
