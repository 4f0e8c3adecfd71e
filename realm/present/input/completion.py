"""The legal moves and the commands that a half-typed line could become."""

from collections.abc import Sequence

from realm.core.moves import Move
from realm.present.actions import arguments
from realm.present.input.matching import matches
from realm.present.input.reading import command_move
from realm.present.presenters import Commands


def completions(legal: Sequence[Move], commands: Commands, typed: str) -> list[Move]:
    by_text = {str(move): move for move in legal}
    found = [by_text[text] for text in matches(typed, by_text)]
    first, space, rest = typed.lstrip().partition(" ")
    for name in matches(first, commands):
        offered = filter(None, matches(rest, arguments(commands[name]))) if space else ()
        lines = [command_move(commands[name].command, argument) for argument in offered]
        found += lines or [Move(name)] * (not rest.strip())
    return found
