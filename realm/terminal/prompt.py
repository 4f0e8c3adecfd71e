"""The prompt_toolkit console: text scrolls past above a live prompt."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text

from realm.terminal import streams
from realm.terminal.console import Console, Prompt
from realm.terminal.editor import STYLE, Editor, fragments
from realm.terminal.layout import Row, rows
from realm.terminal.panel import least_room
from realm.terminal.text import Screen

_DRAWING_CHARACTERS = "─│╱╲┌●♠→"
# The typed line and the bottom bar.
_FRAME = 2


class PromptConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self._output = create_output()
        self._encoding = streams.encoding_of(sys.stdout)
        self._editor = Editor(self._output, self._encoding)
        self._histories: defaultdict[str, InMemoryHistory] = defaultdict(InMemoryHistory)
        self._label = ""

    def screen(self) -> Screen:
        size = self._output.get_size()
        unicode = streams.can_encode(_DRAWING_CHARACTERS, self._encoding)
        return Screen(size.columns, size.rows, plain=False, unicode=unicode)

    def ask(self, prompt: Prompt) -> str:
        screen = self.screen()
        text = rows(self._take_unread(), screen.width, self._encoding)
        panel = min(least_room(prompt.options, screen.width), (screen.height - _FRAME) // 2)
        while text and len(text) + panel + _FRAME > screen.height:
            page = text[: max(screen.height - 1, 1)]
            self._print(page)
            text = text[len(page) :]
            if not self._editor.pause(len(text)):
                break
        self._print(text)
        self._label = prompt.label
        room = max(screen.height - len(text) - _FRAME, panel)
        return self._editor.read(prompt, room, self._histories[prompt.history])

    def echo(self, typed: str, meant: str) -> None:
        if text := meant or typed[:200].strip():
            line = [("dim", self._label), ("title", text)]
            self._print([[], *rows([line], self.screen().width, self._encoding)])

    def flush(self) -> None:
        self._print(rows(self._take_unread(), self.screen().width, self._encoding))

    def hide(self) -> None:
        self._output.erase_screen()
        self._output.cursor_goto(0, 0)
        # The lines that scrolled off the top hold secrets too. Only the old Windows console takes
        # no escape sequences, and there they have just been erased with the rest.
        if isinstance(getattr(self._output, "vt100_output", self._output), Vt100_Output):
            self._output.write_raw("\x1b[3J")
        self._output.flush()

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Keys pressed while a bot thinks wait unseen, as they always do on Windows."""
        if sys.platform == "win32":
            yield
            return
        import termios
        import tty

        keyboard = sys.stdin.fileno()
        before = termios.tcgetattr(keyboard)
        try:
            tty.setcbreak(keyboard, termios.TCSANOW)
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(keyboard, termios.TCSANOW, before)

    def _print(self, text: Sequence[Row]) -> None:
        if text:
            print_formatted_text(self._output, fragments([*text, []]), STYLE)
