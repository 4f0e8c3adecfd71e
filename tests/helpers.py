"""Builders that the tests share."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent


def write_pack(folder, toml, requires=(), pack_id="test"):
    folder.mkdir(parents=True, exist_ok=True)
    header = f'[pack]\nid = "{pack_id}"\nname = "Test"\nrequires = {list(requires)}\n'
    (folder / "pack.toml").write_text(header, encoding="utf-8")
    (folder / "cards.toml").write_text(toml, encoding="utf-8")
    return folder


@cache
def content_from(toml, requires=()):
    """The content of a pack with this text, on top of core and what it requires."""
    from realm.storage.packs import load_packs

    with tempfile.TemporaryDirectory() as folder:
        return load_packs([str(write_pack(Path(folder) / "test", toml, requires))])


@cache
def released_content():
    """The content that the release's frozen sample save holds."""
    from realm.storage.saves.reading import read_saved

    return read_saved(ROOT / "saves" / "sample-format-1.json").game.content


def run_realm(*arguments, lines=(), **environment):
    """Run the real program on a pipe."""
    return subprocess.run(
        [sys.executable, "-m", "realm", *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=120,
        check=False,
    )


def play(game, line):
    """Play a move as it would be typed."""
    return game.apply(game.read(line))


def legal(game):
    return [str(move) for move in game.legal()]
