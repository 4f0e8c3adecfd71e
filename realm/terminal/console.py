"""Where prose is shown and lines are read: at a prompt, at a plain terminal, or on pipes."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from realm.terminal.streams import at_terminal
from realm.terminal.text import Line, Screen

LONGEST_LINE = 2000


class Option(NamedTuple):
    text: str
    detail: str = ""


class Prompt(NamedTuple):
    label: str = "> "
    options: Sequence[Option] = ()
    # What Enter alone stands for.
    default: str | None = None
    bar: Callable[[], str] | None = None
    # The whole lines that a typed one could become, and the details of one of them.
    complete: Callable[[str], Sequence[str]] = lambda _: ()
    describe: Callable[[str], str] = lambda _: ""
    # Each name has its own history, so that a player cannot recall another's moves.
    history: str = ""
    # Whether these options were offered just before, so that prose need not say them again.
    again: bool = False


def number_in(line: str) -> int | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\.?\s*", line)
    return int(found[1]) if found else None


class Console(ABC):
    # Whether a person is there to answer questions.
    interactive = True

    def __init__(self) -> None:
        self._unread: list[Line] = []

    def show(self, lines: Iterable[Line]) -> None:
        """Hold lines until the next prompt, which knows how much room they have."""
        self._unread += lines

    def _take_unread(self) -> list[Line]:
        lines, self._unread = self._unread, []
        return lines

    def attending(self) -> AbstractContextManager[None]:
        """A stretch in which nothing else reads the keyboard."""
        return nullcontext()

    @abstractmethod
    def screen(self) -> Screen:
        """The screen as it is now."""

    @abstractmethod
    def ask(self, prompt: Prompt) -> str:
        """Show what is held and read a line. Raises `EOFError` at the end of input."""

    @abstractmethod
    def echo(self, typed: str, meant: str) -> None:
        """Leave a record of the line just read, and of what it stood for."""

    @abstractmethod
    def flush(self) -> None:
        """Show what is held, with no prompt."""

    @abstractmethod
    def hide(self) -> None:
        """Put all that has been shown out of sight."""


def open_console(plain: bool) -> Console:
    if plain or not at_terminal() or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        from realm.terminal.plain import Pipe, PlainTerminal

        return PlainTerminal() if at_terminal() else Pipe()
    from realm.terminal.prompt import PromptConsole

    return PromptConsole()
