"""Prose with no colour and no cursor movement: for pipes, screen readers and dumb terminals."""

import shutil
import sys

from realm.terminal import streams
from realm.terminal.console import Console, Prompt
from realm.terminal.layout import flat, rows
from realm.terminal.panel import listing
from realm.terminal.text import Line, Screen


def _offered(prompt: Prompt) -> list[Line]:
    return [] if prompt.again else listing(prompt.options, Screen())


class Pipe(Console):
    """Nothing here depends on a terminal, so the same input gives the same bytes."""

    interactive = False

    def screen(self) -> Screen:
        return Screen()

    def ask(self, prompt: Prompt) -> str:
        self.show(_offered(prompt))
        self.flush()
        streams.write(prompt.label, end="")
        try:
            return streams.read_line()
        except EOFError:
            streams.write("")
            raise

    def echo(self, typed: str, meant: str) -> None:
        streams.write(meant or typed[:200])

    def flush(self) -> None:
        if lines := self._take_unread():
            streams.write("\n".join(map(flat, lines)))

    def hide(self) -> None:
        self.flush()


class PlainTerminal(Console):
    def screen(self) -> Screen:
        return Screen(*shutil.get_terminal_size())

    def ask(self, prompt: Prompt) -> str:
        self.show(_offered(prompt))
        if prompt.default and not prompt.again:
            self.show([f"Enter alone: {prompt.default}"])
        text = self._wrapped(self._take_unread())
        page = max(self.screen().height - 1, 1)
        while len(text) > page:
            streams.write("\n".join(text[:page]))
            text = text[page:]
            # A command typed here is meant for the game, so it is not thrown away.
            if typed := self._read("(Enter for more) "):
                streams.write("\n".join(text))
                return typed
        if text:
            streams.write("\n".join(text))
        return self._read(prompt.label)

    def echo(self, typed: str, meant: str) -> None:
        if meant and meant != typed.strip():
            self.show([f"({meant})"])

    def flush(self) -> None:
        if text := self._wrapped(self._take_unread()):
            streams.write("\n".join(text))

    def hide(self) -> None:
        self.flush()
        streams.write("\n" * self.screen().height)

    def _wrapped(self, lines: list[Line]) -> list[str]:
        encoding = streams.encoding_of(sys.stdout)
        return [flat(row) for row in rows(map(flat, lines), self.screen().width, encoding)]

    def _read(self, label: str) -> str:
        while True:
            try:
                streams.write(label, end="")
                line = streams.read_line()
                # A Windows console passes Ctrl-D on as a character, once Enter is pressed.
                if line.strip() == "\x04":
                    raise EOFError
                return line
            except KeyboardInterrupt:
                streams.write("")
            except EOFError:
                streams.write("")
                raise
