"""A copy of Realm's source to measure, with the pack that it plays."""

import json
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, NamedTuple

HERE = Path(__file__).parent.parent


class Tree(NamedTuple):
    folder: Path = HERE
    pack: str = "base"

    def probe(self, task: str, game: str, seed: int) -> Any:
        """What a function of `probe.py` gives there."""
        return in_turns([self], task, game, seed)[0]


def in_turns(trees: Sequence[Tree], task: str, game: str, seed: int) -> list[Any]:
    """The same for each tree. Only one runs at a time, so they share any change of speed."""
    script = Path(__file__).with_name("probe.py").read_text("utf-8")
    with ExitStack() as stack:
        probes, lines = [], []
        for tree in trees:
            command = [sys.executable, "-c", script, task, tree.pack, game, str(seed)]
            probe = stack.enter_context(Popen(command, 0, stdin=PIPE, stdout=PIPE, cwd=tree.folder))
            assert probe.stdin and probe.stdout
            probes.append((probe.stdin, probe.stdout))
            lines.append(probe.stdout.readline())
        while b"\n" in lines:
            for at, (asking, answering) in enumerate(probes):
                if lines[at] == b"\n":
                    asking.write(b"\n")
                    lines[at] = answering.readline()
    return [json.loads(line) for line in lines]
