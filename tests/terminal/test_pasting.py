"""A printed command works when it is pasted."""

import shlex
import subprocess
import sys

import pytest

from realm.terminal.pasting import load_command, realm_command
from tests.helpers import ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@posix
def test_the_program_is_named_as_it_can_be_found(tmp_path, monkeypatch):
    script = tmp_path / "my env" / "realm"
    script.parent.mkdir()
    script.touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(script)])
    assert shlex.split(realm_command("saves")) == [str(script), "saves"]
    monkeypatch.chdir(tmp_path)
    assert realm_command("saves") == "'my env/realm' saves"
    monkeypatch.setenv("PATH", str(script.parent))
    assert realm_command("saves") == "realm saves"


@posix
def test_a_command_runs_with_nothing_on_the_path(tmp_path):
    folder = tmp_path / "Jo's $HOME `pack`"
    line = realm_command("new", str(folder))
    subprocess.run(line, shell=True, check=True, env={"PATH": "", "PYTHONPATH": str(ROOT)})
    assert (folder / "pack.toml").exists()


@pytest.mark.parametrize(
    ("name", "pasted"),
    [
        (r"saves\a@b.json", r"saves\a@b.json"),
        ("Jo's game", '"Jo\'s game"'),
        ("a,b&c", '"a,b&c"'),
        ("@home", '"@home"'),
        ("Jo's $5", "'Jo''s $5'"),
        ("-x", "-- -x"),
    ],
)
def test_on_windows_it_is_quoted_for_windows(monkeypatch, name, pasted):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\Python\python.exe")
    program = r'C:\"Program Files"\Python\python.exe'
    assert load_command(name) == f"{program} -m realm load {pasted}"
