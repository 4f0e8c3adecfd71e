"""The commands that every game has."""

from collections.abc import Sequence
from typing import Protocol

from realm.core.errors import RealmError
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.present import help as manual
from realm.present.blocks import Prose, Row, Table
from realm.present.page import Action, Page, as_data
from realm.present.presenter import Command, Reply
from realm.present.presenters import GAME_OVER, Commands, Presenters
from realm.present.text import Text, spans, styled

PAGE = Move("page")


class Host(Protocol):
    """The screen that the commands are typed at."""

    def commands(self) -> Commands: ...
    def page(self, whole: bool = False) -> Page: ...
    def actions(self, whole: bool = False) -> list[Action]: ...
    def action(self, command: Move) -> Action: ...
    def suggest(self, move: Move) -> None: ...
    def how_to_load(self, save: str) -> str: ...


def common_commands(presenters: Presenters, host: Host) -> Sequence[Command]:
    session = presenters.session

    def declared() -> list[Command]:
        return [bound.command for bound in host.commands().values()]

    def help_(_: AnyGame, move: Move) -> Reply:
        if move.args:
            return Reply(manual.explain(presenters, declared(), move.arg), f"Help: {move.arg}")
        return Reply(manual.overview(presenters, declared()), f"Help: {presenters.front().title}")

    def look(*_: object) -> Reply:
        return Reply(position=True)

    def page(*_: object) -> Reply:
        return Reply(events=[{"type": "page", "page": as_data(host.page(whole=True))}])

    def moves(*_: object) -> Reply:
        rows = [_row(host.action(move)) for move in session.game.legal()]
        return Reply([Table("", rows) if rows else Prose(GAME_OVER)], "Every move")

    def options(*_: object) -> Reply:
        numbered = [action for action in host.actions() if action.first]
        rows = [_row(action, f"{number}. ") for number, action in enumerate(numbered, 1)]
        return Reply([Table("", rows)], "Options")

    def hint(*_: object) -> Reply:
        if not session.game.legal():
            raise RealmError(GAME_OVER)
        move = session.advice()
        host.suggest(move)
        detail = host.action(move).detail
        ending = [("", ": "), *spans(detail)] if detail else [("", ".")]
        line = [("", "The expert would play "), ("move", str(move)), *ending]
        return Reply([Prose(line)], events=[{"type": "hint", "command": str(move)}])

    def undo(*_: object) -> Reply:
        viewer = session.viewer
        try:
            move = session.undo()
        except RealmError as error:
            onward = "Play on from here" if session.game.legal() else "Type quit to leave"
            raise RealmError(f"{error} {onward}.") from None
        # Another player's move may name a hidden card.
        if session.viewer != viewer:
            return _remark("Took back the last move.")
        return _remark([("", "Took back "), ("move", move), ("", ".")])

    def save(_: AnyGame, move: Move) -> Reply:
        session.save(move.arg or None)
        return _remark(f"Saved as {session.address}.")

    def checkpoint(_: AnyGame, move: Move) -> Reply:
        if not move.args:
            raise RealmError("Give the checkpoint a label, as in: checkpoint before the lair")
        name = session.checkpoint(move.arg).stem
        return _remark(f"Checkpoint kept. To return to it: {host.how_to_load(name)}")

    return (
        Command(
            "help",
            "help [WORD]",
            "Explain a move, a command, a rule or a card.",
            help_,
            aliases=("?",),
            complete=lambda _: manual.words(presenters, declared()),
            verbatim=True,
            always=True,
        ),
        Command("look", "look", "Show the position again.", look, aliases=("l",), always=True),
        # A game without a map of its own has a board.
        Command("map", "map", "The same as look.", look),
        Command("page", "page", "Give the screen as data, for a script.", page),
        Command("moves", "moves", "List every legal move.", moves),
        Command("options", "options", "List the numbered options in full.", options),
        Command("hint", "hint", "Ask what the expert would play.", hint, always=True),
        Command(
            "undo",
            "undo",
            "Take back a move, but never past a revealed card or a roll.",
            undo,
            in_full=True,
            always=True,
        ),
        Command(
            "save",
            "save [NAME]",
            "Save now; with a name, go on saving under that name.",
            save,
            in_full=True,
            verbatim=True,
        ),
        Command(
            "checkpoint",
            "checkpoint LABEL",
            "Keep a copy of this position to load later.",
            checkpoint,
            in_full=True,
            verbatim=True,
        ),
        Command(
            "quit",
            "quit",
            "Leave the game.",
            lambda *_: Reply(),
            aliases=("q", "exit"),
            in_full=True,
        ),
    )


def _remark(text: Text) -> Reply:
    return Reply([Prose(text)])


def _row(action: Action, number: str = "") -> Row:
    return Row(styled("move", f"{number}{action.line()}"), note=action.closed or action.detail)
