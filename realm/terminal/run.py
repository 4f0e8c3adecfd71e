"""Choosing the output that suits the flags and the terminal."""

import os
from typing import TYPE_CHECKING, TypeVar

from realm.present.menus.questions import Flow, Menu
from realm.terminal.console import Console
from realm.terminal.conversation import Conversation
from realm.terminal.streams import at_terminal

if TYPE_CHECKING:
    from realm.session.session import Session

T = TypeVar("T")


def open_console(plain: bool) -> Console:
    if plain or not at_terminal() or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        from realm.terminal.plain import Pipe, PlainTerminal

        return PlainTerminal() if at_terminal() else Pipe()
    from realm.terminal.prompt import PromptConsole

    return PromptConsole()


def ask(console: Console, questions: Flow[T]) -> T | None:
    """What a menu settles, or None if the player goes back. Raises `EOFError` if they leave."""
    menu = Menu(questions)
    if not menu.settled:
        Conversation(menu, console).run()
    console.flush()
    if not menu.settled:
        raise EOFError
    return menu.result


def run(session: "Session", *, as_json: bool, plain: bool) -> bool:
    """Play, then close the session. True if the player saw the game out and is still there."""
    with session:
        if as_json:
            from realm.terminal.machine import play_json

            play_json(session)
            stayed = False
        else:
            from realm.terminal.game import GameConversation

            console = open_console(plain)
            with console.attending():
                stayed = GameConversation(session, console).run()
        if session.save_error:
            # One last try, whose failure is the command's.
            session.save()
    return stayed and session.outcome() is not None
