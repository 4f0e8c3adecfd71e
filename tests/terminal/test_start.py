"""What a new game's first prompt does without."""

import os
import re
import sys

import pexpect

from realm.storage.packs import load_packs
from tests.helpers import ROOT

TAVERN = ("atlantis", "gambit", "horde", "lanes")
NOT_YET = {
    "": ("networkx", "cattrs", "tomli", "charset_normalizer", "markdown_it", "ctypes"),
    "rich.": ("console", "text"),
    "realm.": ("authoring", "sim", "web", "prose.manual", "session.upgrade"),
    "realm.adventure.": ("upgrades", "verify"),
    "realm.bots.": ("adventure", *TAVERN),
    "realm.combat.": ("beam", "long_plans", "plan", "rescue", "search", "shortcuts"),
    "realm.present.": ("app", "topics", "adventure.journal", "adventure.panels", *TAVERN),
    "realm.storage.": ("packs.loading", "saves.migrations", "strict", "text"),
    "realm.tavern.": TAVERN,
    "realm.world.": ("graph", "layout"),
}


def test_the_first_prompt_imports_only_what_it_needs(tmp_path):
    load_packs(["base"])
    variables = os.environ | {"REALM_SAVES": str(tmp_path), "TERM": "xterm-256color"}
    # With -v, Python names each module that it has loaded.
    words = ["-vm", "realm", "play", "--seed=1", "--hero=soldier", "--campaign=standard"]
    options = {"env": variables, "cwd": ROOT, "timeout": 60, "dimensions": (50, 100)}
    with pexpect.spawn(sys.executable, words, encoding="utf-8", **options) as program:
        program.expect_exact("Day 1/")
        loaded = set(re.findall(r"import '([\w.]+)' #", program.before))
    assert {"realm.present.adventure.presenter", "prompt_toolkit", "filelock"} <= loaded
    assert loaded & {package + name for package in NOT_YET for name in NOT_YET[package]} == set()
