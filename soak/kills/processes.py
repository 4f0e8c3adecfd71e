"""The terminal game and the web server, each as the real program."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from realm.storage.saves.document import is_untouched, parse
from realm.storage.saves.folders import previous_copy
from realm.storage.saves.reading import read_saved
from realm.storage.saves.writing import Saved
from soak.kills.killing import Gone
from soak.trials import Counts, expect
from tests.helpers import ROOT


class _Program:
    arguments: Sequence[str]

    def __init__(self, save: Path) -> None:
        self._save = save

    def start(self) -> None:
        self._reply: Any = None
        self.process = subprocess.Popen(
            [sys.executable, "-m", "realm", *self.arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=ROOT,
        )

    def kill(self) -> None:
        self.process.kill()

    def left(self, counts: Counts) -> Saved:
        complaint = self.process.communicate()[1]
        expect(not complaint, f"it wrote to standard error: {complaint[-300:]!r}")
        save, copy = self._save, previous_copy(self._save)
        counts["kills that left a write half done"] += any(save.parent.glob(f".{save.name}.[no]*"))
        for path in filter(Path.exists, (save, copy)):
            data = path.read_bytes()
            expect(is_untouched(parse(data, path), data), f"{path.name} is not whole")
        return read_saved(save)

    def _line(self) -> bytes:
        assert self.process.stdout and self.process.stderr
        line = self.process.stdout.readline()
        if not line.endswith(b"\n"):
            raise Gone(self.process.stderr.peek()[-300:])  # type: ignore[attr-defined]
        return line


class Terminal(_Program):
    def __init__(self, save: Path) -> None:
        super().__init__(save)
        self.arguments = "load", save.stem, "--json"

    def offered(self) -> Sequence[str]:
        self._reply = self._reply or json.loads(self._line())
        return list(self._reply["legal"])

    def play(self, line: str) -> None:
        assert self.process.stdin
        with suppress(BrokenPipeError):
            os.write(self.process.stdin.fileno(), f"{line}\n".encode())
        self._reply = json.loads(self._line())
        trouble = self._reply["error"] or self._reply.get("save_error")
        expect(not trouble, f"`{line}`: {trouble}")


class Server(_Program):
    """The save is the only one, so the menu offers to continue it."""

    arguments = "web", "--no-open"

    def offered(self) -> Sequence[str]:
        if not self._reply:
            self._address = urlsplit(self._line().decode().strip())
            self._ask({})
            self.play("continue")
        return open_commands(self._reply)

    def play(self, line: str) -> None:
        self._ask({"line": line, "number": self._reply["number"]})
        trouble = self._reply["error"] or self._reply["save_error"]
        expect(not trouble, f"`{line}`: {trouble}")
        if self._reply["mode"] == "confirm":
            self.play("yes")

    def _ask(self, request: object) -> None:
        try:
            with closing(HTTPConnection("127.0.0.1", self._address.port)) as connection:
                connection.request("POST", f"/api?{self._address.query}", json.dumps(request))
                self._reply = json.loads(connection.getresponse().read())
        except (OSError, HTTPException) as error:
            raise Gone(error) from None


def open_commands(reply: Any) -> list[str]:
    actions = [each for each in reply["page"]["actions"] if not each["closed"]]
    return [each["command"] for each in actions]
