"""A pack that has been changed at random is refused cleanly, or else it plays."""

import re
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realm.authoring.check import check_packs
from realm.core.errors import Refused
from realm.core.games import TAVERN_GAMES
from realm.storage.packs import PackError, content_from_data, content_to_data, load_packs
from soak.mutant_packs import TEXT, garbled, mutant
from tests.storage.packs.kit import played

SEEDS = st.integers(0, 2**32)

# A failed story test or a missing picture stops `check`, and never a game.
_FOR_THE_AUTHOR = re.compile(r"test\.|\w+\.[^.]+\.art: ")


def judged(text):
    """The pack's content, or None if it is refused; loading and checking must agree."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "pack.toml").write_text(text, encoding="utf-8")
        verdict = check_packs([folder])
        for problem in verdict.problems:
            assert 1 <= problem.column <= len(problem.source) + 1
            assert str(problem).replace("\n", "").isprintable()
        errors = [each.message for each in verdict.problems if each.severity == "error"]
        assert verdict.ok == (not errors)
        if all(map(_FOR_THE_AUTHOR.match, errors)):
            return load_packs([folder])
        with pytest.raises(PackError):
            load_packs([folder])
    return None


def plays(content, seed):
    assert repr(content_from_data(content_to_data(content))) == repr(content)
    for game in ("adventure", *TAVERN_GAMES):
        try:
            played(content, game, seed=seed, moves=0)
        except Refused:
            continue
        played(content, game, seed=seed, moves=200 if game == "adventure" else 30)


MUTANTS = {"values": lambda rng: mutant(rng, False), "types": lambda rng: mutant(rng, True)}
MUTANTS["text"] = garbled


@pytest.mark.parametrize("what", MUTANTS)
@settings(max_examples=30)
@given(seed=SEEDS)
def test_a_mutated_pack_is_refused_cleanly_or_plays(what, seed):
    if content := judged(MUTANTS[what](Random(seed))):
        plays(content, seed)


def test_the_mutants_include_both_playable_and_refused_packs():
    assert judged(TEXT)
    assert {bool(judged(mutant(Random(seed), False))) for seed in range(12)} == {True, False}
