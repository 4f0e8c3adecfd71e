"""What each tell advises, as a habit of the hero's. The greedy bot chooses among what is left."""

from collections.abc import Callable
from typing import Any

from realm.bots.leanings import (
    Habit,
    cowed,
    in_column,
    kept_for_best,
    other_side,
    own_side,
    placings,
    unhurt,
)
from realm.core.moves import Move
from realm.model.taverns import FULL_HAND, LOW_POWER, SPARED_POWER
from realm.tavern.cards import VALUE
from realm.tavern.horde.cards import COLUMN, ENEMY

# A card under this is worth less than the one that it draws out.
_BAIT = 9


def _two_defenders(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    manned = sum(slot is not None for slot in own_side(game).slots[::2])
    return placings(moves, lambda slot: slot[0] == "d" or manned >= 2)


def _block(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    lanes = enumerate(zip(own_side(game).slots[::2], other_side(game).slots[1::2], strict=True), 1)
    gaps = [f"d{lane}" for lane, (defender, attacker) in lanes if attacker and not defender]
    return placings(moves, lambda slot: slot in gaps or not gaps)


def _full_hand(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    spare = len(own_side(game).hand) > FULL_HAND
    return [move for move in moves if spare or move.verb not in ("summon", "cast")]


def _bar_the_lane(game: Any, moves: list[Move], lane: int) -> list[Move]:
    barred = own_side(game).slots[2 * lane - 2] is not None
    return placings(moves, lambda slot: barred or slot == f"d{lane}")


def _target(game: Any, move: Move) -> Any:
    aims = dict(zip(ENEMY, other_side(game).slots, strict=False))
    return aims.get(move.args[-1]) if move.args else None


def _hits_all(game: Any, move: Move) -> bool:
    if move.verb != "use":
        return False
    card = game.cards[own_side(game).slots[COLUMN[move.arg]].card]
    return "group_attack" in card.by_word[move.args[1]].actions


def _sparing(game: Any, moves: list[Move], idle: Callable[[Any, Any], bool]) -> list[Move]:
    """Until only the idle are left."""
    if len({idle(game, monster) for monster in other_side(game).slots if monster}) < 2:
        return moves
    aimed = [move for move in moves if not _hits_all(game, move)]
    return [m for m in aimed if not ((target := _target(game, m)) and idle(game, target))]


def _wound_all(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    if not any(monster and unhurt(game, monster) for monster in other_side(game).slots):
        return moves
    return [m for m in moves if not (target := _target(game, m)) or unhurt(game, target)]


def _lame_the_leader(game: Any, moves: list[Move], lane: int) -> list[Move]:
    leader = in_column(other_side(game), lane)
    if leader and not cowed(game, leader):
        return [m for m in moves if (target := _target(game, m)) is None or target is leader]
    return _sparing(game, moves, lambda _, monster: monster is leader)


def _is_diamond(move: Move) -> bool:
    return move.verb == "play" and move.arg[-1] == "D"


def _diamonds_when(safe: Callable[[Any, Any, Any], bool]) -> Habit:
    """`safe` is handed the game, the hero's diver and the other."""

    def habit(game: Any, moves: list[Move], _lane: int) -> list[Move]:
        ready = safe(game, *game.state.divers)
        return [move for move in moves if ready or not _is_diamond(move)]

    return habit


def _bait(game: Any, moves: list[Move], _lane: int) -> list[Move]:
    hero, other = game.state.divers
    low = [m for m in moves if m.verb == "play" and not _is_diamond(m) and VALUE[m.arg] < _BAIT]
    due = game.rules.power - hero.power >= game.rules.recharge and any(map(_is_diamond, moves))
    return [min(low, key=lambda move: VALUE[move.arg])] if due and low and other.hand else moves


COUNTERS: dict[tuple[str, str], Habit] = {
    ("lanes", "hasty"): _two_defenders,
    ("lanes", "timid"): _block,
    ("lanes", "hoarding"): _full_hand,
    ("lanes", "stubborn"): _bar_the_lane,
    ("horde", "hasty"): _wound_all,
    ("horde", "timid"): lambda game, moves, _lane: _sparing(game, moves, cowed),
    ("horde", "hoarding"): lambda game, moves, _lane: _sparing(game, moves, kept_for_best),
    ("horde", "stubborn"): _lame_the_leader,
    ("atlantis", "hasty"): _diamonds_when(lambda game, *_: game.state.stepped or not game.steps()),
    ("atlantis", "timid"): _diamonds_when(lambda _, hero, _other: hero.power <= SPARED_POWER),
    ("atlantis", "hoarding"): _diamonds_when(
        lambda _, hero, other: other.power <= LOW_POWER or hero.power == 1
    ),
    ("atlantis", "stubborn"): _bait,
}
