"""What the stories of the tavern games share."""

from realm.core.errors import Refused
from realm.core.moves import Move


def play(game, *moves):
    """Moves, or lines as they would be typed."""
    return [
        event
        for move in moves
        for event in game.apply(move if isinstance(move, Move) else game.read(move))
    ]


def resolved(game, line):
    return str(game.resolve(game.read(line)))


def refusal(game, move):
    try:
        play(game.clone(), move)
    except Refused as refused:
        return refused
    raise AssertionError(f"`{move}` was allowed")


def event_kinds(module):
    return {kind for kind in vars(module).values() if "type" in getattr(kind, "__dict__", ())}
