"""The real consoles in this process, with a person who types given lines and then Ctrl-D."""

from prompt_toolkit.data_structures import Size
from prompt_toolkit.output import DummyOutput

from realm.terminal.drawing.options import fitted
from realm.terminal.drawing.text import Pen
from realm.terminal.game import GameConversation
from realm.terminal.plain import Pipe
from realm.terminal.prompt import PromptConsole


def converse(session, *lines, console=None):
    console = console or Scripted(*lines)
    with session:
        GameConversation(session, console).run()
    return console


def _next(lines):
    if not lines:
        raise EOFError
    line = lines.pop(0)
    return line() if callable(line) else line


class Scripted(Pipe):
    """Plain prose. Each of `pages` is what one `hide` put away."""

    def __init__(self, *lines, interactive=True):
        super().__init__()
        self.interactive = interactive
        self._lines = list(lines)
        self.pages = [""]

    @property
    def text(self):
        return "".join(self.pages)

    def echo(self, typed, meant):
        self._write([meant or typed])

    def hide(self):
        self.flush()
        self.pages.append("")

    def _write(self, lines):
        self.pages[-1] += "".join(f"{line}\n" for line in lines)

    def _prompt(self, lines, label):
        self._write(lines)
        self.pages[-1] += label
        return _next(self._lines)


class Drawing(PromptConsole):
    """The prompt, as its own editor. Each of `screens` has the rows drawn for one prompt."""

    def __init__(self, *lines, size=(80, 24), interactive=True):
        super().__init__()
        self.interactive = interactive
        self._lines, self._editor, self._output = list(lines), self, DummyOutput()
        self._output.get_size = lambda: Size(*size[::-1])
        self.screens, self.pauses = [[]], []

    def pen(self):
        return Pen(self._output.get_size().columns)

    def pause(self, rows_left, scene):
        self.pauses.append((rows_left, scene))
        return True

    def read(self, screen, page, room, history, chores):
        self._print(fitted(page.numbered(), self.pen(), room))
        self.screens.append([])
        return _next(self._lines)

    def echo(self, typed, meant):
        pass

    def _print(self, text):
        assert all(row.cell_len <= self.pen().width for row in text), [row.plain for row in text]
        self.screens[-1] += [row.plain.rstrip() for row in text]
