"""The frozen saves, edited or damaged."""

import json
from functools import cache
from pathlib import Path

from realm.core.rng import Rng
from realm.present.playing import Playing
from realm.session.session import Session
from realm.storage.saves.errors import SaveError
from realm.storage.saves.listing import list_saves
from realm.storage.saves.reading import read_saved
from soak.frozen import frozen_saves
from soak.fuzz.noise import resaved, spoiled
from soak.mutant_saves import mutate
from soak.trials import Counts, expect, scratch


@cache
def _samples() -> list[Path]:
    """The small ones come up more often, since they take less time to read."""
    return [path for path in frozen_saves() for _ in range(1 + 300_000 // path.stat().st_size)]


def saves(seed: int, counts: Counts) -> None:
    rng = Rng(seed)
    data = rng.choice(_samples()).read_bytes()
    if rng.chance(75):
        save = json.loads(data)
        for _ in range(rng.between(1, 2)):
            mutate(save, rng)
        data = json.dumps(save).encode()
    else:
        data = spoiled(resaved(data.decode(), rng), rng)
    (path := scratch() / "mutant.json").write_bytes(data)
    [listed] = list_saves()
    expect(listed.summary or listed.problem, "the list of saves says nothing of it")
    try:
        session = Session(read_saved(path))
    except SaveError as refusal:
        expect(str(path) in str(refusal), f"the refusal does not name the file: {refusal}")
        expect(path.read_bytes() == data, "a refused save was changed")
        counts["saves refused"] += 1
        return
    screen = Playing(session)
    screen.greeting()
    screen.page(whole=True)
    for _ in range(10):
        expect(bool(session.legal()) != bool(session.outcome()), "no move and no outcome")
        if session.legal():
            session.game.apply(rng.choice(session.game.legal()))
    counts["saves read and played"] += 1
