"""A story's bookkeeping never reaches the player."""

import pytest

from realm.bots import choose
from realm.core.rng import Rng
from realm.present.text import spoken
from soak.games.secrets import secret_ids, secrets_in
from tests.present.adventure.watch import Watch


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
def test_no_mark_scene_id_or_hidden_counter_is_shown(base, seed, monkeypatch):
    monkeypatch.setenv("REALM_DEBUG", "1")
    watch = Watch.start(base, seed, heroes=(list(base.hero)[seed],))
    texts = list(shown(watch, Rng(seed)))
    assert secret_ids(base) and any(kind.__name__ == "SceneOpened" for kind in watch.types)
    assert [text for text in texts if secrets_in(text, base)] == []
