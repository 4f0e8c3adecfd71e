"""The real process, killed at random instants while it plays as fast as it can."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from time import perf_counter

import pytest

from realm.core.rng import Rng
from realm.session.session import Session
from realm.storage.codec import to_json
from realm.storage.saves import document
from realm.storage.saves.folders import previous_copy
from realm.storage.saves.reading import read_saved
from tests.helpers import ROOT
from tests.storage.saves.kit import files_in, realm_cli

KILLS = int(os.environ.get("REALM_KILLS", "4"))

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def read(path):
    """A save's JSON, and whether it is just as it was written."""
    saved = document.parse(path.read_bytes(), path)
    return saved, document.is_untouched(saved, path.read_bytes())


def running(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "realm", *arguments, "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        bufsize=0,
    )


def play_until_killed(name, how, rng):
    """The moves that were answered, and the one that was sent and never answered, if any.

    The fuse is lit after two moves and measured by the second, so that however busy the machine
    is, the kill comes while moves are being played.
    """
    answered, pending, fuse = [], [], None
    with (
        running("load", name) as process,
        open(process.stdout.fileno(), "rb", closefd=False) as out,
    ):
        legal = json.loads(out.readline())["legal"]
        with suppress(BrokenPipeError):
            while legal:
                pending, sent = [rng.choice(legal)], perf_counter()
                process.stdin.write(f"{pending[0]}\n".encode())
                if not (line := out.readline()).endswith(b"\n"):
                    break
                reply = json.loads(line)
                assert reply["ok"]
                answered, pending, legal = answered + pending, [], reply["legal"]
                if len(answered) == 2:
                    seconds = (perf_counter() - sent) * rng.below(3000) / 1000
                    fuse = threading.Timer(seconds, process.send_signal, [how])
                    fuse.start()
        if fuse:
            fuse.join()
        else:
            process.send_signal(how)
        assert process.wait(60) == -how
    return answered, pending


@pytest.mark.parametrize(("how", "kills"), [("SIGKILL", KILLS), ("SIGHUP", 1)])
def test_the_save_holds_the_last_answered_move_or_the_one_after(saves_folder, released, how, kills):
    """Each process loads what the last one left."""
    rng, tally, twin = Rng(1), Counter(), None
    for number in range(kills):
        if twin is None or not twin.legal():
            twin = Session.start("adventure", released, number)
            path = twin.save(f"game {number}")
            twin.close()
        answered, pending = play_until_killed(path.stem, getattr(signal, how), rng)
        tally["killed in mid-write"] += any(saves_folder.glob(f".{path.name}.[no]*"))
        for move in answered:
            twin.play(move)
        saved, whole = read(path)
        if saved["history"]["moves"] == twin.moves:
            tally["held the last answered move"] += 1
        else:
            twin.play(*pending)
            tally["held the one after"] += 1
        assert whole
        assert saved["history"] == json.loads(to_json(twin.history))
        assert saved["state"] == json.loads(to_json(twin.game.state))
        assert read(previous_copy(path))[1]
    assert read_saved(path).game.state == twin.game.state
    print(f"{kills} × {how}: {dict(tally)}")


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
