"""Small games to save, and ways to spoil the saves."""

import json
from functools import cache

from click.testing import CliRunner

from realm.cli import main
from realm.session.session import HUMAN, Session
from realm.storage.packs import load_packs
from realm.storage.saves.reading import read_saved


@cache
def tavern():
    return load_packs(["tavern"])


def duel(name=None, moves=0, seats=(HUMAN, HUMAN), **more):
    """A game of Monster Horde: its saves are small, and few of its moves reveal anything."""
    session = Session.start("horde", tavern(), 1, seats=seats, **more)
    if name:
        session.autosave(name)
    advance(session, moves)
    return session


def advance(session, moves=1):
    for _ in range(moves):
        session.play(session.legal()[0])


def saved_duel(name="duel", moves=3, **more):
    with duel(name, moves, **more) as session:
        return session.path


def moves_in(path):
    return read_saved(path).history.moves


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document), encoding="utf-8")


def files_in(folder):
    return sorted(path.name for path in folder.iterdir())


def realm_cli(*arguments, lines=()):
    """The command line, in this process."""
    typed = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed)
