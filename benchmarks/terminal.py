"""The real program, behind a pseudo-terminal."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Self

from benchmarks.measure import Unavailable, lacking
from benchmarks.trees import HERE

# prompt_toolkit turns bracketed paste on for the life of a prompt, and shows the cursor last.
PROMPT_OPENS, PROMPT_CLOSES, CURSOR_SHOWN = "\x1b[?2004h", "\x1b[?2004l", "\x1b[?25h"
# What the shell shows when it wants a key before the next move, and that key.
# The first question is the release's, which the same driver plays.
INTERRUPTIONS = {"Do it anyway?": "y\r", "Are you sure?": "y\r", " or type on": "\r"}
_ANSWERED = re.compile(r"Do it anyway\?[^\n]*yes")


class Terminal:
    """Python with these arguments, at 80×24 and with an empty saves folder of its own."""

    def __init__(self, *arguments: str, folder: Path = HERE) -> None:
        if sys.platform == "win32":
            raise Unavailable("needs a Unix pseudo-terminal")
        if missing := lacking("pexpect"):
            raise Unavailable(missing)
        import pexpect

        self._folder = TemporaryDirectory()
        self.saves = Path(self._folder.name)
        environment = os.environ | {
            "REALM_SAVES": str(self.saves),
            "TERM": "xterm-256color",
            "PROMPT_TOOLKIT_NO_CPR": "1",
        }
        # Like any installed program, it may keep its bytecode.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._began = perf_counter()
        self._child = pexpect.spawn(
            sys.executable,
            list(arguments),
            cwd=folder,
            env=environment,
            dimensions=(24, 80),
            encoding="utf-8",
            codec_errors="replace",
            maxread=1 << 16,
        )
        self._child.delaybeforesend = self._child.delayafterread = None
        self._ends = pexpect.EOF, pexpect.TIMEOUT

    def until(self, text: str) -> float:
        """Seconds from the start until the text appears."""
        if self._child.expect_exact([text, *self._ends]):
            raise RuntimeError(f"Expected {text!r} after {self._child.before[-800:]!r}")
        return perf_counter() - self._began

    def until_exit(self) -> float:
        self._child.expect(self._ends[0])
        seconds = perf_counter() - self._began
        if self._child.wait():
            raise RuntimeError(f"The program failed: {self._child.before[-800:]!r}")
        return seconds

    def until_prompt(self) -> float:
        """Seconds from the start, or from the last keys, until a prompt is drawn in full."""
        self.until(PROMPT_OPENS)
        shown = self._child.before
        seconds = self.until(CURSOR_SHOWN)
        if "Realm has a bug" in (shown := shown + self._child.before):
            raise RuntimeError(f"The program failed: {shown!r}")
        # A question that was just answered is written out once more, with its answer.
        self._drawn = _ANSWERED.sub("", shown)
        return seconds

    def enter(self, line: str) -> list[float]:
        """Type a line and get to the next move's prompt. Returns each wait along the way."""
        waits, keys = [], f"{line}\r"
        while keys:
            self._began = perf_counter()
            self._child.send(keys)
            self.until(PROMPT_CLOSES)
            waits.append(self.until_prompt())
            keys = self.wanted()
        return waits

    def wanted(self) -> str:
        """The keys that get past a pause or a question, if one is showing."""
        return next((keys for text, keys in INTERRUPTIONS.items() if text in self._drawn), "")

    def megabytes(self) -> float:
        """Peak resident memory; where there is no /proc, what is resident now."""
        status = Path(f"/proc/{self._child.pid}/status")
        if status.exists():
            kibibytes = status.read_text().partition("VmHWM:")[2].split()[0]
        else:
            command = ["ps", "-o", "rss=", "-p", str(self._child.pid)]
            kibibytes = subprocess.check_output(command, text=True)
        return int(kibibytes) * 1024 / 1e6

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._child.close(force=True)
        self._folder.cleanup()
