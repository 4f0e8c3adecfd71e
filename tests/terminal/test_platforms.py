"""What differs on Windows, imitated so that it is tested everywhere."""

import ctypes
import errno
import io
import os
import sys
from importlib.metadata import version
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output import DummyOutput
from prompt_toolkit.output.vt100 import Vt100_Output

from realm import cli
from realm.present.page import Page
from realm.sim import pool
from realm.terminal import prompt, streams
from realm.terminal.plain import PlainTerminal


@pytest.fixture
def kernel(monkeypatch):
    """Windows, with no console."""
    kernel = SimpleNamespace(GetConsoleMode=lambda handle, mode: 0)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda fd: fd))
    monkeypatch.setattr(sys, "platform", "win32")
    return kernel


class Device(io.StringIO):
    def isatty(self):
        return True

    def fileno(self):
        return 1


class ClosedPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


def test_nul_is_no_terminal(kernel, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Device())
    monkeypatch.setattr(sys, "stdout", Device())
    assert not streams.at_keyboard() and not streams.at_terminal()
    kernel.GetConsoleMode = lambda handle, mode: 1
    assert streams.at_terminal()


def test_redirected_errors_are_utf8_like_the_output(kernel, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n"))
    with pytest.raises(SystemExit):
        cli.main(["--冒険é"], "realm")
    sys.stderr.flush()
    said = sys.stderr.buffer.getvalue().decode()
    assert "--冒険é" in said and "\r" not in said


@pytest.mark.parametrize("write", [streams.write, print])
def test_a_closed_pipe_ends_a_command_quietly(kernel, monkeypatch, write):
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    with pytest.raises(SystemExit) as left, cli._reported():
        write("text")
    assert (left.value.code, sys.stderr.getvalue()) == (1, "")


def test_a_closed_pipe_has_one_name_and_a_bad_file_name_is_not_one(kernel, monkeypatch):
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    with pytest.raises(BrokenPipeError):
        streams.write("text")
    assert not streams.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?b"))


def test_arguments_are_taken_as_typed(monkeypatch, capsys):
    monkeypatch.setenv("GOLD", "lead")
    monkeypatch.setattr(sys, "argv", ["realm", "$GOLD"])
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    with pytest.raises(SystemExit):
        cli.main(prog_name="realm")
    assert "$GOLD" in capsys.readouterr().err


def test_ctrl_d_and_enter_leaves_a_plain_console(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\x04\r\nlook\r\n"), "utf-8"))
    with pytest.raises(EOFError):
        PlainTerminal().ask(None, Page(""), fresh=True)


class Windows10(SimpleNamespace):
    def __getattr__(self, name):
        return getattr(self.vt100_output, name)


class OldConsole(DummyOutput):
    def write_raw(self, data):
        pytest.fail("It would show an escape sequence as text.")


def test_a_hidden_hand_leaves_the_scrollback(kernel, monkeypatch):
    shown = io.StringIO()
    terminal = Windows10(vt100_output=Vt100_Output(shown, lambda: Size(24, 80)))
    monkeypatch.setattr(prompt, "Editor", lambda *_: None)
    for output in (terminal, OldConsole()):
        monkeypatch.setattr(prompt, "create_output", lambda output=output: output)
        prompt.PromptConsole().hide()
    assert shown.getvalue().startswith("\x1b[2J") and shown.getvalue().endswith("\x1b[3J")


def test_workers_are_started_deaf_to_ctrl_c(kernel, monkeypatch):
    steps = []
    kernel.SetConsoleCtrlHandler = lambda handler, ignored: steps.append((handler, ignored))
    monkeypatch.setattr(pool.ProcessPoolExecutor, "submit", lambda *_: steps.append("start"))
    object.__new__(pool.Pool).submit(print)
    assert steps == [(None, True), "start", (None, False)]


def test_the_version_is_that_of_the_distribution():
    result = CliRunner().invoke(cli.main, ["--version"], prog_name="realm")
    assert result.output == f"realm, version {version('realm-adventure')}\n"
