"""A story's bookkeeping never reaches the player."""

import re

import pytest

from realm.authoring.lint.survey import PLAYED, Survey
from realm.bots import choose
from realm.core.rng import Rng
from realm.present.text import spoken
from tests.present.adventure.watch import Watch

HYPHENATED = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+")


@pytest.fixture(scope="module")
def secrets(base):
    """Only ids with a hyphen can be told from English, and only if no open card has them too."""
    marks = {effect.ref for effect in Survey(base).effects["mark"]}
    hidden = {key for key, counter in base.counter.items() if not counter.shown}
    open_ids = {key for k in PLAYED if k not in ("scene", "counter") for key in base.table(k)}
    entries = [entry for kind in PLAYED for entry in base.table(kind).values()]
    english = " ".join(f"{entry.name} {entry.text}" for entry in entries).casefold()
    ids = set(filter(HYPHENATED.fullmatch, marks | hidden | base.scene.keys()))
    return ids - open_ids - set(HYPHENATED.findall(english))


def shown(watch, rng):
    """All that a player reads in a bot's game."""
    yield watch.opening
    for number in range(120):
        if not watch.game.legal():
            break
        yield watch.status()
        if not watch.state.battle:
            yield from (f"{a.label} {spoken(a.detail)} {a.closed}" for a in watch.page().actions)
        if number % 20 == 0:
            yield from map(watch.type, ("journal", "sheet"))
        yield watch.type(str(choose(watch.game, "greedy", rng)))
    yield watch.type("journal")


@pytest.mark.parametrize("seed", range(2))
def test_no_mark_scene_id_or_hidden_counter_is_shown(base, secrets, seed, monkeypatch):
    monkeypatch.setenv("REALM_DEBUG", "1")
    watch = Watch.start(base, seed, heroes=(list(base.hero)[seed],))
    texts = list(shown(watch, Rng(seed)))
    assert secrets and any(kind.__name__ == "SceneOpened" for kind in watch.types)
    assert [text for text in texts if secrets.intersection(HYPHENATED.findall(text))] == []
