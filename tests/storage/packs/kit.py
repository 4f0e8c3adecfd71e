"""A small pack of every kind, and ways to stack on it and check the result."""

import shutil
from pathlib import Path

from realm.authoring.check import check_packs
from realm.bots import choose
from realm.core.games import game_class
from realm.core.rng import Rng
from realm.storage.packs import content_to_data, load_packs
from tests.helpers import write_pack

FEN = Path(__file__).parent / "fen"
RAT = '[monster.rat]\nname = "Rat"\ndanger = 1\ndamage = 1\nhp = 2\n'


def on_fen(folder, toml, pack_id="test", requires=("fen",)):
    """The names of a stack: the fen, then a pack whose cards.toml has this text."""
    return [FEN, write_pack(folder / pack_id, toml, requires, pack_id)]


def loaded(folder, toml):
    return load_packs(on_fen(folder, toml))


def problems(folder, toml):
    return check_packs(on_fen(folder, toml)).problems


def fen_copy(folder):
    return Path(shutil.copytree(FEN, folder / "fen"))


def data_of(pack):
    return content_to_data(load_packs([pack]))


def assert_pointed(folder, marked, severity, *words):
    """The text has one problem, at its `^`, and the message holds these words."""
    before = marked[: marked.index("^")].split("\n")
    found = problems(folder, marked.replace("^", ""))
    assert len(found) == 1, "\n".join(map(str, found))
    assert found[0][:4] == (
        severity,
        str(folder / "test" / "cards.toml"),
        len(before),
        len(before[-1]) + 1,
    ), str(found[0])
    assert all(word in found[0].message for word in words), found[0].message


def played(content, name="adventure", bot="random", seed=1, moves=5000, **options):
    """The game after that many moves or at its end, and its events."""
    rules = game_class(name)
    game, events = rules.start(content, seed, rules.options_class(**options))
    rng, events = Rng(seed), list(events)
    for _ in range(moves):
        if not game.legal():
            assert game.outcome(0)
            break
        events += game.apply(choose(game, bot, rng))
    game.verify()
    return game, events
