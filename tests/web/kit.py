"""The application without a transport, and the real server in a process of its own."""

import json
import subprocess
import sys
from functools import cache
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

import realm
from realm.adventure.options import AdventureOptions
from realm.present.app.application import Application
from realm.present.app.lobby import Wishes
from realm.storage.saves.reading import read_saved
from realm.web.library import FileLibrary
from tests.helpers import ROOT

SOLDIER = AdventureOptions(heroes=("soldier",), campaign="standard")
ADVENTURE = "--hero", "soldier", "--campaign", "standard", "--seed", "1", "--save", "tale"


def commands(reply):
    return [action["command"] for action in reply["page"]["actions"] if not action["closed"]]


def words(data):
    """All the text in some blocks."""
    if isinstance(data, list):
        return " ".join(filter(None, map(words, data)))
    if isinstance(data, dict):
        return data["text"] if "spans" in data else words(list(data.values()))
    return data if isinstance(data, str) else ""


@cache
def opening():
    """The answers to whatever `ADVENTURE` asks before its hero is free to move."""
    session = realm.start(seed=1, heroes=["soldier"], campaign="standard")
    while "rest" not in session.legal():
        session.play(session.legal()[0])
    return session.moves


def saved_moves(folder, name="tale"):
    """Those after the opening."""
    moves = read_saved(folder / f"{name}.json").history.moves
    assert moves[: len(opening())] == opening()
    return moves[len(opening()) :]


class Visitor:
    def __init__(self, packs=(), **wishes):
        self.application = Application(FileLibrary(packs), Wishes(**wishes))
        self.reply = self.ask({})

    def ask(self, request):
        return json.loads(json.dumps(self.application.handle(request)))

    def type(self, line):
        self.reply = self.ask({"line": line, "number": self.reply["number"]})
        return self.reply

    def click(self, *clicked):
        """Only what the page offers."""
        for command in clicked:
            tools = [tool["command"] for tool in self.reply["tools"] if not tool["closed"]]
            assert command in (*commands(self.reply), *tools)
            assert self.type(command)["error"] is None
        return self.reply


class Response(NamedTuple):
    status: int
    headers: object
    body: bytes


class Server:
    def __init__(self, *flags, command=(), **popen):
        command = command or [sys.executable, "-m", "realm", "web", "--no-open", *map(str, flags)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT, **popen
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        parts = urlsplit(self.address)
        self.port, self.query = parts.port, f"?{parts.query}"

    def fetch(self, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())
        finally:
            connection.close()

    def ask(self, **request):
        response = self.fetch(f"/api{self.query}", json.dumps(request))
        assert response.status == 200
        return json.loads(response.body)

    def past_opening(self):
        for line in opening():
            assert self.ask(line=line, number=self.ask()["number"])["error"] is None
        return self

    def kill(self):
        """What it wrote to standard error."""
        self.process.kill()
        return self.process.communicate()[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            assert not self.kill()
