"""The progress bar and Ctrl-C, in the real program at a terminal."""

import os
import re
import sys
import time

import pytest

from tests.helpers import ROOT

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_worker(desk, jobs):
    flags = ["gambit", "--games", "99999999", "--bot", "random", "--jobs", jobs]
    command = ["-m", "realm", "simulate", *flags, "--report", str(desk / "page.html")]
    child = pexpect.spawn(sys.executable, command, cwd=ROOT, encoding="utf-8", timeout=60)
    try:
        child.expect(r" [1-9]\d*/99999999")
        child.sendintr()
        # The terminal ends only when every process that shares it has gone.
        child.expect(pexpect.EOF)
        assert child.wait() == 130
        # Where workers are not forked, Python's own helpers outlive the parent for a moment.
        with pytest.raises(ProcessLookupError):
            for _ in range(600):
                os.killpg(child.pid, 0)
                time.sleep(0.05)
    finally:
        child.close(force=True)
    (played,) = re.findall(r"Stopped after (\d+) of 99999999 games", child.before)
    assert re.search(rf"Won \d+ of {played} game", child.before)
    assert "Traceback" not in child.before and not (desk / "page.html").exists()


def test_the_bar_stops_short_of_the_last_column(desk):
    flags = ["gambit", "--games", "20", "--bot", "random", "--jobs", "1"]
    command = ["-m", "realm", "simulate", *flags]
    sized = os.environ | {"COLUMNS": "60"}
    with pexpect.spawn(sys.executable, command, cwd=ROOT, env=sized, encoding="utf-8") as child:
        bars = re.findall(r"  \[[#-]+\][^\r\n\x1b]*", child.read())
    assert bars and max(map(len, bars)) < 60
