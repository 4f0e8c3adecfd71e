"""Runs a command from the manual or, if it installs, serves or takes long, checks its words."""

import json
import re
import shlex
import tomllib
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import PurePosixPath

import click

from realm.cli import main
from tests.authoring.kit import realm
from tests.helpers import ROOT

# Each of these has tests of its own.
_TOO_SLOW = {"web", "publish", "tune", "cards"}
_SHORT_RUN = "--games 2 --jobs 1 --move-limit 9"
# The shell's own, and Python's.
_NOT_OURS = {"cd", "source", "activate", "venv", "http.server"}
_OUR_MODULES = ("benchmarks", "soak")


def is_slow(line):
    return any(f"realm {name} " in f"{line} " for name in _TOO_SLOW)


def run(line, patiently=False):
    """What the line printed, as far as it was run."""
    typed, printed = [], ""
    for part in re.split(r" && | \| ", line.replace("\\", "/")):
        words = shlex.split(part, comments=True)
        while words and "=" in words[0]:
            assert words.pop(0).partition("=")[0] in variables(), line
        if not words:
            continue
        program, *arguments = words
        program = PurePosixPath(program).name
        if program in ("python", "python3", "py") and arguments[0] == "-m":
            _, program, *arguments = arguments
        if program == "echo":
            typed = [" ".join(arguments)]
        elif program == "realm":
            printed += _realm(arguments, typed, patiently)
        elif program.startswith(_OUR_MODULES):
            _module(program, arguments)
        elif program not in _NOT_OURS:
            {"pip": _pip, "pytest": _pytest, "npm": _npm}[program](arguments)
    return printed


def _realm(arguments, typed, patiently):
    slow = _TOO_SLOW & {*arguments[:1]} and not patiently
    # A word in capitals stands for the reader's own.
    if slow or any(word.isupper() for word in arguments):
        _parse(main, arguments)
        return ""
    return realm(re.sub(r"--games \d+", _SHORT_RUN, shlex.join(arguments)), lines=typed).stdout


def _parse(command, arguments):
    """Raises as the command would for wrong usage, and does not run it."""
    command, arguments = _subcommand(command, arguments)
    try:
        command.make_context(command.name, list(arguments))
    except click.MissingParameter:
        raise
    except click.BadParameter as error:
        # The example's files need not exist.
        if not (error.param and isinstance(error.param.type, click.Path)):
            raise


def _subcommand(command, words):
    while isinstance(command, click.Group) and words and re.fullmatch("[a-z]+", words[0]):
        found = command.get_command(click.Context(command), words[0])
        assert found, f"no command `{words[0]}`"
        command, words = found, words[1:]
    return command, words


def _entry(module):
    """The click command that `python -m` runs, if the module has one."""
    found = find_spec(module)
    assert found, f"no module `{module}`"
    return found.submodule_search_locations and import_module(f"{module}.__main__").main


def _module(module, arguments):
    if command := _entry(module):
        _parse(command, arguments)


def _pip(arguments):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for extras in re.findall(r"\[(.*?)\]", " ".join(arguments)):
        assert {*extras.split(",")} <= project["optional-dependencies"].keys()


def _pytest(arguments):
    assert all((ROOT / word).exists() for word in arguments if word.startswith("tests"))


def _npm(arguments):
    scripts = json.loads((ROOT / "frontend" / "package.json").read_text("utf-8"))["scripts"]
    assert arguments == ["ci"] or (arguments[0] == "run" and arguments[1] in scripts)


@cache
def variables():
    """Those of the environment that some code reads."""
    files = (
        file for top in ("realm", "tests", *_OUR_MODULES) for file in ROOT.glob(f"{top}/**/*.py")
    )
    return {
        name for file in files for name in re.findall(r'"(REALM_\w+)"', file.read_text("utf-8"))
    }


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text))


def _flags(command):
    context = click.Context(command, resilient_parsing=True)
    # A tavern game's flags are added once an unknown one is met.
    command.parse_args(context, ["--unknown"])
    return {flag for param in command.get_params(context) for flag in param.opts if "-" in flag}


def flags_of(words):
    """Those that the subcommand of `realm` which these words name takes."""
    return _flags(_subcommand(main, words)[0])


def _with_subcommands(command):
    yield command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _with_subcommands(command.get_command(context, name))


@cache
def realm_flags():
    return {flag for command in _with_subcommands(main) for flag in _flags(command)}


@cache
def all_flags():
    tools = (_entry(module) for module in _OUR_MODULES if (ROOT / module).exists())
    return realm_flags().union(*map(_flags, tools))
