"""What the stories of Lanes and Monster Horde share."""

from realm.core.errors import Refused
from realm.terminal.layout import flat


def play(game, *moves):
    return [event for move in moves for event in game.apply(move)]


def refusal(game, move):
    try:
        game.clone().apply(move)
    except Refused as refused:
        return refused
    raise AssertionError(f"`{move}` was allowed")


def words(lines):
    return "\n".join(flat(line).rstrip() for line in lines)


def event_kinds(module):
    return {kind for kind in vars(module).values() if "type" in getattr(kind, "__dict__", ())}
