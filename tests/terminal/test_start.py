"""What a new game's first prompt does without."""

import re

from realm.storage.packs import load_packs
from tests.terminal.kit import Terminal

NOT_YET = (
    *("networkx", "cattrs", "tomli", "charset_normalizer", "openpyxl", "markdown_it", "pygments"),
    *("rich.console", "starlette", "realm.authoring", "realm.sim", "realm.web"),
    *(f"realm.bots.{name}" for name in ("adventure", "atlantis", "gambit", "horde", "lanes")),
    *(f"realm.tavern.{name}" for name in ("atlantis", "gambit", "horde", "lanes")),
    *(
        f"realm.present.{name}"
        for name in ("app", "atlantis", "gambit", "horde", "lanes", "topics")
    ),
    *(f"realm.combat.{name}" for name in ("long_plans", "plan", "rescue", "search", "shortcuts")),
    *(f"realm.storage.{name}" for name in ("packs.loading", "saves.migrations", "strict", "text")),
    *("realm.prose.manual", "realm.session.upgrade", "realm.world.graph", "realm.world.layout"),
)


def test_the_first_prompt_imports_only_what_it_needs(tmp_path):
    load_packs(["base"])
    flags = "--seed", 1, "--hero", "soldier", "--campaign", "standard"
    # Python then names each module as it is loaded.
    with Terminal("play", *flags, REALM_SAVES=str(tmp_path), PYTHONVERBOSE="1") as terminal:
        loaded = set(re.findall(r"import '([\w.]+)' #", terminal.written.decode()))
    assert {"realm.present.adventure.presenter", "filelock"} <= loaded
    assert loaded.intersection(NOT_YET) == set()
