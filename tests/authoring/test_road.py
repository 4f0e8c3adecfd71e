"""Follows `docs/authoring.md` word for word, with the preview running as a reader has it.

A `sh` block is typed, and a `text` block after it is its output, where `...` stands for anything.
An edit is a sentence of one of the forms in `STEPS`.
"""

import csv
import json
import re
import shlex
import zipfile
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

from click.testing import CliRunner

from realm.cli import main
from realm.storage.packs import load_packs
from tests.authoring.kit import data, realm
from tests.helpers import ROOT
from tests.web.kit import Server

PAGE = (ROOT / "docs" / "authoring.md").read_text("utf-8")
CODE = "`([^`]+)`"
BLOCK = r"```\w+\n([^`]*)```"


class Reader:
    def __init__(self, stack):
        self.stack, self.statuses, self.typed = stack, None, []

    def open_preview(self, flags):
        # The server runs in another folder.
        flags = [Path(flag).resolve() if Path(flag).is_dir() else flag for flag in flags]
        server = self.stack.enter_context(Server(*flags))
        link = self.stack.enter_context(
            closing(HTTPConnection("127.0.0.1", server.port, timeout=60))
        )
        link.request("GET", f"/preview{server.query}")
        lines = (line for line in link.getresponse() if line.startswith(b"data:"))
        self.statuses = (json.loads(line.removeprefix(b"data:")) for line in lines)

    def see_in_preview(self, problems):
        wanted = [problem["message"] for problem in problems]
        assert any(
            [problem["message"] for problem in status["problems"]] == wanted
            for status in self.statuses
        )

    def type(self, commands, shown):
        for command in commands.splitlines():
            program, *words = shlex.split(command)
            assert program == "realm"
            self.typed.append(words[0])
            if words[0] == "web":
                self.open_preview(words[1:])
                continue
            result = CliRunner().invoke(main, words, catch_exceptions=False)
            assert result.exit_code == (": error: " in (shown or "")), result.output
        if shown:
            pattern = ".*".join(map(re.escape, shown.split("...")))
            said = result.stdout.replace("\\", "/")
            assert re.fullmatch(pattern, said, re.DOTALL), said
        if words[0] == "check":
            self.see_in_preview(data(shlex.join(words), result.exit_code)["problems"])

    def set_cell(self, name, key, column, value):
        with Path(name).open(encoding="utf-8", newline="") as file:
            rows = list(csv.reader(file))
        (row,) = (row for row in rows if row[0] == key)
        assert row[rows[0].index(column)] != value
        row[rows[0].index(column)] = value
        # As Excel saves it.
        with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(rows)

    def append(self, name, text):
        Path(name).write_text(f"{Path(name).read_text('utf-8')}\n{text}", "utf-8")

    def save(self, name, text):
        Path(name).write_text(text, "utf-8")

    def change(self, name, old, new):
        text = Path(name).read_text("utf-8")
        assert text.count(old) == 1
        self.save(name, text.replace(old, new))


STEPS = {
    r"```sh\n([^`]*)```(?:\s*```text\n((?s:.*?))```)?": Reader.type,
    f"Open {CODE} in a spreadsheet. In the row {CODE}, set {CODE} to {CODE}": Reader.set_cell,
    f"Add this to the end of {CODE}, and save: {BLOCK}": Reader.append,
    f"save this as {CODE}: {BLOCK}": Reader.save,
    f"In {CODE}, change {CODE} to {CODE}": Reader.change,
}


def steps():
    found = [
        (match, step)
        for pattern, step in STEPS.items()
        for match in re.finditer(pattern.replace(" ", r"\s+"), PAGE)
    ]
    return sorted(found, key=lambda each: each[0].start())


def test_no_block_or_file_of_the_page_is_passed_over():
    rest = PAGE
    for match, _ in steps():
        rest = rest.replace(match[0], "")
    assert "```" not in rest and "`teatime/" not in rest


def test_the_page_leads_from_nothing_to_a_site():
    with ExitStack() as stack:
        reader = Reader(stack)
        for match, step in steps():
            step(reader, *match.groups())
    assert {"new", "web", "check", "simulate", "bundle", "publish"} <= set(reader.typed)

    content = load_packs(["teatime.zip"])
    assert (content.monster["goose"].hp, content.scene["vicar"].art) == (8, "art/specs.svg")
    assert data("play --pack teatime.zip --scene vicar")["legal"] == [
        "choose listen",
        "choose tiptoe",
    ]
    walk = ["choose cake", "go 1a", "choose free", "auto", "pass", "go 1b"]
    assert "preaching" in realm("play --pack teatime.zip --seed 2", lines=walk).stdout
    drawn = Path("teatime/art/specs.svg").read_bytes()
    assert drawn in [file.read_bytes() for file in Path("teatime-site").rglob("*.svg")]
    with zipfile.ZipFile("teatime-site.zip") as site:
        assert site.read("index.html") == Path("teatime-site/index.html").read_bytes()
