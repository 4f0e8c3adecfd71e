"""The command line, run in this process."""

import json
import shlex

from click.testing import CliRunner

from realm.cli import main


def realm(words, status=0, lines=()):
    """Run a command that must exit with this status."""
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(main, shlex.split(words), typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert "Realm has a bug" not in result.output
    return result


def data(words, status=0):
    return json.loads(realm(f"{words} --json", status).stdout)


def flat(text):
    """The text without its wrapping and alignment."""
    return " ".join(text.split())
