"""What is done while the player reads."""

import gc
import os
import sys

import pexpect

from realm.terminal import garbage
from tests.helpers import ROOT


def test_the_search_of_the_map_is_imported_while_nobody_types(tmp_path):
    variables = os.environ | {"REALM_SAVES": str(tmp_path), "TERM": "xterm-256color"}
    words = ["-vm", "realm", "play", "--seed=1", "--hero=soldier", "--campaign=standard"]
    options = {"env": variables, "cwd": ROOT, "timeout": 60, "dimensions": (50, 100)}
    with pexpect.spawn(sys.executable, words, encoding="utf-8", **options) as program:
        for text in ("Day 1/", "import 'networkx' #", "import 'rich.table' #"):
            program.expect_exact(text)
        program.sendeof()
        program.expect_exact("Saved.")


def test_all_garbage_is_searched_for_only_when_that_is_due(monkeypatch):
    searches = []
    monkeypatch.setattr(gc, "collect", lambda: searches.append(gc.get_count()[2]))
    for count in (0, 19, 20):
        monkeypatch.setattr(gc, "get_count", lambda count=count: (0, 0, count))
        garbage.catch_up()
    assert searches == [20]
