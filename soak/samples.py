"""Every frozen save and pack opens, and plays to an end."""

import shutil
from collections.abc import Callable
from pathlib import Path

from realm.core.errors import Refused
from realm.core.games import TAVERN_GAMES
from realm.session.session import HUMAN, Session
from realm.storage.packs import load_packs
from soak.frozen import checksum, frozen_packs, frozen_saves, listed_sums, name_of
from soak.games.play import Habits, Player
from soak.trials import Counts, Series, expect, scratch

_TO_THE_END = Habits(moves=20_000, pages=30, loads=2)


def play_save(sample: Path, seed: int, counts: Counts) -> None:
    session = Session.load(shutil.copy(sample, scratch()))
    # Left open, it would write at every move.
    session.close()
    _finish(session, seed, counts)


def play_pack(sample: Path, seed: int, counts: Counts) -> None:
    """Each game that it has the cards for."""
    content, begun = load_packs([sample]), 0
    for name in ("adventure", *TAVERN_GAMES):
        try:
            seats = [HUMAN] if name == "gambit" else [HUMAN, "random"]
            session = Session.start(name, content, seed, seats=seats)
        except Refused:
            continue
        _finish(session, seed, counts)
        begun += name == "adventure"
    expect(begun or not content.hero, "its adventure cannot begin")


def _finish(session: Session, seed: int, counts: Counts) -> None:
    player = Player(session, seed, _TO_THE_END, counts)
    player.play()
    expect(player.session.outcome(), "the game did not end")


def _series(kind: str, samples: list[Path], play: Callable[[Path, int, Counts], None]) -> Series:
    def trial(seed: int, counts: Counts) -> None:
        sample = samples[seed % len(samples)]
        try:
            expect(listed_sums().get(name_of(sample)) == checksum(sample), "it is not as frozen")
            play(sample, seed, counts)
        except Exception as error:
            error.add_note(f"({name_of(sample)})")
            raise
        counts[f"{kind} of format {sample.stem[-1]}"] += 1

    return Series(f"samples.{kind}", trial, len(samples), 5)


SERIES = _series("saves", frozen_saves(), play_save), _series("packs", frozen_packs(), play_pack)
