"""What an author waits for after saving a file."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest.mock import patch

from benchmarks.measure import Finding, cpu_seconds, duration, in_turn
from realm.adventure.options import AdventureOptions
from realm.present.app.application import Application
from realm.present.app.lobby import Wishes
from realm.present.menus.staging import at_scene
from realm.storage.packs import load_packs
from realm.web.preview.library import EditedLibrary
from realm.web.preview.state import Preview

_PACK = """
[pack]
id = "mill"
name = "The Mill"
requires = ["base"]

[scene.sack]
name = "A Sack in the Road"
danger = 1
text = "It is flour, draft {}."
choices.poke = {{ text = "Poke it", do = ["summon wolf"] }}
"""


def reload() -> Iterator[Finding]:
    """From a saved file to the next page, for an add-on to `base`, against reading the packs."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, REALM_SAVES=home):
        (folder := Path(home, "mill")).mkdir()
        file, drafts = folder / "pack.toml", count()
        file.write_text(_PACK.format(next(drafts)))
        library = EditedLibrary([str(folder)])
        wishes = Wishes(at_scene(library.adventure(), AdventureOptions(), "sack"), 1)
        with closing(Application(library, wishes)) as application:
            preview = Preview(application, library)

            def edit() -> float:
                file.write_text(_PACK.format(next(drafts)))
                seconds = cpu_seconds(preview.reload)
                assert not preview.status()["behind"]
                return seconds

            for where in ("scene", "fight"):
                ours, whole = in_turn(5, edit, lambda: cpu_seconds(lambda: load_packs([folder])))
                yield Finding(
                    f"an edit to an add-on, in mid-{where}",
                    duration(ours),
                    f"{duration(whole)}, reading the packs afresh",
                    ours / whole,
                    "within 1 s",
                    ours < 1,
                )
                application.handle({"line": "choose poke", "number": preview.status()["number"]})
