"""What a player is offered at the prompt: numbered options and completions."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from realm.shell.bugs import guarded
from realm.shell.console import Option
from realm.shell.matching import matches
from realm.shell.presenter import Command
from realm.shell.stage import Stage

if TYPE_CHECKING:
    from realm.shell.commands import Commands


def numbered(stage: Stage) -> list[str]:
    legal = stage.session.game.legal()
    if not legal:
        return ["quit"]
    presenter, game = stage.front()
    return guarded(lambda: list(presenter.options(game)), lambda _: []) or legal[:6]


def described(stage: Stage, commands: "Commands", text: str) -> Option:
    return Option(text, guarded(lambda: _detail(stage, commands, text), lambda bug: bug))


def _detail(stage: Stage, commands: "Commands", text: str) -> str:
    if text in stage.session.game.legal():
        presenter, game = stage.owner(text)
        return presenter.describe(game, text)
    name, _, argument = text.partition(" ")
    if name not in commands:
        return ""
    command, game = commands[name]
    detail = arguments(command, game).get(argument)
    return command.help if detail is None else detail


def arguments(command: Command, game: object) -> Mapping[str, str]:
    return command.complete(game) if command.complete else {}


def completions(stage: Stage, commands: "Commands", typed: str) -> list[str]:
    """The legal moves and the commands that a line could become."""
    return [*matches(typed, stage.session.game.legal()), *_command_lines(commands, typed)]


def _command_lines(commands: "Commands", typed: str) -> Iterator[str]:
    name, space, rest = typed.lstrip().partition(" ")
    for found in matches(name, commands):
        if not space:
            yield found
            continue
        command, game = commands[found]
        offered = [word for word in matches(rest, arguments(command, game)) if word]
        yield from (f"{found} {word}" for word in offered)
        if not offered and not rest.strip():
            yield found
