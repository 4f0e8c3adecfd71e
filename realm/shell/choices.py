"""What a player is offered at the prompt: numbered options and completions."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from realm.prose.words import count
from realm.shell.bugs import guarded
from realm.shell.console import Option
from realm.shell.matching import matches
from realm.shell.presenter import Command
from realm.shell.stage import Stage

if TYPE_CHECKING:
    from realm.shell.commands import Commands


_MORE = "moves"


class Slot(NamedTuple):
    """What a number stands for."""

    text: str
    open: bool = True


def slots(stage: Stage) -> list[Slot]:
    """The numbered options. Within one menu a spent one keeps its number, and new ones follow."""
    legal, fresh = stage.session.game.legal(), numbered(stage)
    if not set(legal) <= set(fresh):
        fresh = [*fresh, _MORE]
    menu, (last, kept) = _menu(stage), stage.numbering
    texts = list(dict.fromkeys([*kept, *fresh])) if menu is not None and menu == last else fresh
    stage.numbering = menu, texts
    return [Slot(text, text in (*fresh, *legal, _MORE)) for text in texts]


def keep_numbers(stage: Stage) -> None:
    """For a front end that lists no options, so that numbers mean there what they do elsewhere."""
    if _menu(stage) is None:
        stage.numbering = None, []
    else:
        slots(stage)


def _menu(stage: Stage) -> Hashable:
    presenter, game = stage.front()
    return guarded(lambda: presenter.menu(game), lambda _: None) if game.legal() else None


def shown(stage: Stage, commands: "Commands", offered: Sequence[Slot]) -> list[Option]:
    unlisted = len(set(stage.session.game.legal()) - {slot.text for slot in offered})

    def option(slot: Slot) -> Option:
        if not slot.open:
            return Option(f"({slot.text})", "no longer open")
        if slot.text == _MORE and unlisted:
            return Option(_MORE, f"{count(unlisted, 'more move')}, not numbered here")
        return described(stage, commands, slot.text)

    return [option(slot) for slot in offered]


def numbered(stage: Stage) -> list[str]:
    """The presenter's shortlist."""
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
