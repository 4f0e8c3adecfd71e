"""A copy of Realm's source to measure, with the pack that it plays."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).parent.parent


class Tree(NamedTuple):
    folder: Path = HERE
    pack: str = "base"

    def probe(self, task: str, game: str, seed: int) -> Any:
        """What a function of `probe.py` gives there."""
        command = [sys.executable, "-", task, self.pack, game, str(seed)]
        script = Path(__file__).with_name("probe.py").read_bytes()
        return json.loads(subprocess.check_output(command, input=script, cwd=self.folder))
