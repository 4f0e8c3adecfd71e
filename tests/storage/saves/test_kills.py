"""The real process, killed at random instants while it plays as fast as it can."""

import signal
import subprocess
import sys
from collections import Counter

import pytest

from realm.core.rng import Rng
from realm.session.session import Session
from soak.kills.killing import kill_repeatedly
from soak.kills.processes import Terminal
from tests.helpers import ROOT
from tests.storage.saves.kit import files_in, realm_cli

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def running(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "realm", *arguments, "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        bufsize=0,
    )


@pytest.mark.parametrize(("how", "kills"), [("SIGKILL", 4), ("SIGHUP", 1)])
def test_the_save_holds_the_last_answered_move_or_the_one_after(released, how, kills):
    class Signalled(Terminal):
        def kill(self):
            self.process.send_signal(getattr(signal, how))

    with Session.start("adventure", released, 0) as twin:
        terminal, counts = Signalled(twin.save("game")), Counter()
    kill_repeatedly(terminal, twin, kills, Rng(1), counts)
    assert terminal.process.returncode == -getattr(signal, how)
    assert counts["kills"] == kills and counts["moves acknowledged"] >= 2


def test_a_lock_holds_against_another_process_and_a_crash_releases_it(saves_folder):
    with running("tavern", "horde", "--save", "duel", "--opponent", "random") as process:
        process.stdout.read(1)
        for arguments in (["load", "duel"], ["saves", "delete", "duel"]):
            refused = realm_cli(*arguments)
            assert refused.exit_code == 1
            assert "open in another process" in refused.stderr
        process.kill()
    assert realm_cli("load", "duel", "--json").exit_code == 0
    assert files_in(saves_folder) == ["duel.json"]
