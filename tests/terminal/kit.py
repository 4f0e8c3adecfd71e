"""The real program on a pseudo-terminal. Every wait is for text, never for time."""

import codecs
import os
import re
import sys

import pexpect
import pyte

from tests.helpers import ROOT

CTRL_C, CTRL_D, ESCAPE, TAB, UP = "\x03", "\x04", "\x1b", "\t", "\x1b[A"

# Only a program that hangs takes this long to write something.
_PATIENCE = 60
# Each prompt turns bracketed paste on, and shows the cursor once it is drawn.
_PROMPT_ON, _PROMPT_OFF, _DRAWN = b"\x1b[?2004h", b"\x1b[?2004l", b"\x1b[?25h"
_PAUSES = re.compile(r"Enter: (\d+ more line|your options)|\(Enter for more\)")
_PLAIN_PROMPT = re.compile(rb"(>|\[Y/n\]:|for more\)) \Z")


class _Screen(pyte.Screen):
    """It keeps the rows that scroll off, and says where the cursor is when it is asked."""

    def __init__(self, columns, lines, reply):
        super().__init__(columns, lines)
        self.write_process_input = reply
        self.scrolled = []

    def row(self, y):
        return "".join(self.buffer[y][x].data for x in range(self.columns)).rstrip()

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrolled.append(self.row(0))
        super().index()

    def erase_in_display(self, how=0, *args, **kwargs):
        if how == 3:
            self.scrolled.clear()
        super().erase_in_display(how, *args, **kwargs)


class Terminal:
    """Starts `realm` with these arguments. A variable that is set to None is left out."""

    def __init__(self, *arguments, size=(80, 24), encoding="utf-8", **variables):
        variables = {
            **os.environ,
            **dict.fromkeys(["NO_COLOR", "LINES", "COLUMNS", "LC_ALL", "PROMPT_TOOLKIT_NO_CPR"]),
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "PYTHONIOENCODING": encoding,
            **variables,
        }
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "realm", *map(str, arguments)],
            cwd=ROOT,
            env={name: value for name, value in variables.items() if value is not None},
            dimensions=size[::-1],
        )
        self.process.delaybeforesend = None
        self.process.ptyproc.delayafterclose = 0
        self.screen = _Screen(*size, self.process.send)
        self.written = b""
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder(encoding)()
        self._plain = "--plain" in arguments or variables["TERM"] == "dumb"
        self._ended = False

    def __enter__(self):
        self._next_prompt(0)
        return self

    def __exit__(self, *error):
        self.process.close(force=True)

    @property
    def rows(self):
        return [self.screen.row(y) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def transcript(self):
        """The screen and all that can be scrolled back to."""
        return "\n".join([*self.screen.scrolled, *self.rows])

    @property
    def line(self):
        """The row that the cursor is on."""
        return self.screen.row(self.screen.cursor.y)

    @property
    def paused(self):
        return bool(_PAUSES.search(self.line))

    def press(self, keys):
        self.process.send(keys)

    def wait(self, wanted):
        """Until this text is on the screen, or this function is true."""
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert not self._ended, f"The program ended before {wanted!r}:\n{self.transcript}"
            self._read()

    def enter(self, line="", *, page=True):
        """Type a line and wait for the next prompt, pressing Enter through any pages."""
        start = len(self.written)
        self.press(f"{line}\r")
        self._next_prompt(start, page)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def leave(self, keys=CTRL_D):
        """Press the keys, and give the exit status."""
        self.press(keys)
        return self.status()

    def status(self):
        self.wait(lambda: self._ended)
        self.process.wait()
        assert b"Traceback" not in self.written, self.transcript
        return self.process.exitstatus

    def _next_prompt(self, start, page=True):
        self.wait(lambda: self._ended or self._prompted(self.written[start:]))
        if page and self.paused:
            self.enter()

    def _prompted(self, fresh):
        if self._plain:
            return _PLAIN_PROMPT.search(fresh)
        _, began, since = fresh.rpartition(_PROMPT_ON)
        return began and since.endswith(_DRAWN) and _PROMPT_OFF not in since

    def _read(self):
        try:
            data = self.process.read_nonblocking(1 << 16, _PATIENCE)
        except pexpect.EOF:
            self._ended = True
        except pexpect.TIMEOUT:
            raise AssertionError(f"The program has stopped writing:\n{self.transcript}") from None
        else:
            self.written += data
            self._stream.feed(self._decoder.decode(data))
