"""Prose with no colour and no cursor movement: for pipes, screen readers and dumb terminals."""

import shutil

from realm.present import spoken
from realm.present.page import Page
from realm.present.screen import Screen
from realm.terminal import streams
from realm.terminal.console import ECHOED, Console, label


class Pipe(Console):
    """Nothing here depends on a terminal, so the same input gives the same bytes."""

    interactive = False

    def __init__(self) -> None:
        super().__init__()
        self._status = ""
        self._options: list[str] = []

    def ask(self, screen: Screen, page: Page, *, fresh: bool) -> str:
        status = spoken.status(page.status)
        options = [spoken.option(*numbered) for numbered in enumerate(page.numbered(), 1)]
        if self.interactive and (default := page.default()):
            options.append(f"Enter alone: {default.line()}")
        news = [status] if status and status != self._status else []
        news += options if fresh or options != self._options else []
        self._status, self._options = status, options
        return self._prompt([*spoken.lines(self._take_unread()), *news], label(page))

    def echo(self, typed: str, meant: str) -> None:
        streams.write(meant or typed[:ECHOED])

    def flush(self) -> None:
        self._write(spoken.lines(self._take_unread()))

    def hide(self) -> None:
        self.flush()

    def _write(self, lines: list[str]) -> None:
        if lines:
            streams.write("\n".join(lines))

    def _prompt(self, lines: list[str], label: str) -> str:
        self._write(lines)
        return _read(label)


class PlainTerminal(Pipe):
    interactive = True

    def echo(self, typed: str, meant: str) -> None:
        if meant and meant != typed.strip():
            self._write([f"({meant})"])

    def hide(self) -> None:
        self.flush()
        self._status = ""
        streams.write("\n" * shutil.get_terminal_size().lines)

    def _write(self, lines: list[str]) -> None:
        super()._write(_wrapped(lines))

    def _prompt(self, lines: list[str], label: str) -> str:
        rows, most = _wrapped(lines), max(shutil.get_terminal_size().lines - 1, 1)
        while len(rows) > most:
            self._write(rows[:most])
            rows = rows[most:]
            # A command typed here is meant for the game, so it is not thrown away.
            if typed := _read_patiently("(Enter for more) "):
                self._write(rows)
                return typed
        self._write(rows)
        return _read_patiently(label)


def _wrapped(lines: list[str]) -> list[str]:
    from realm.terminal.drawing.text import Pen

    pen = Pen.for_output(shutil.get_terminal_size().columns)
    return [row.plain for line in lines for row in pen.wrap(line)]


def _read(label: str) -> str:
    streams.write(label, end="")
    try:
        return streams.read_line()
    except EOFError:
        streams.write("")
        raise


def _read_patiently(label: str) -> str:
    while True:
        try:
            line = _read(label)
        except KeyboardInterrupt:
            streams.write("")
            continue
        # A Windows console passes Ctrl-D on as a character, once Enter is pressed.
        if line.strip() == "\x04":
            raise EOFError
        return line
