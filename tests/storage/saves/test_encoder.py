"""An autosave reuses bytes only where that gives just what encoding afresh would."""

import pytest
from attrs import define, frozen

from realm.core.rng import Rng
from realm.session.session import HUMAN, Session
from realm.storage.codec import to_json
from realm.storage.saves import encoder, writing
from realm.storage.saves.encoder import Encoder
from tests.storage.saves.samples import SAMPLES


@define
class Open:
    count: int


@define(eq=False)
class Unequal:
    count: int


@frozen
class Shut:
    part: object


@pytest.mark.parametrize("cls", [Open, Unequal])
@pytest.mark.parametrize("wrap", [lambda x: x, Shut, lambda x: (x,), lambda x: Shut([x])])
@pytest.mark.parametrize("build", [list, tuple, lambda xs: {str(n): x for n, x in enumerate(xs)}])
def test_a_change_within_an_item_is_written(cls, wrap, build):
    changing, coder = cls(0), Encoder()
    value = build([*[Shut(1)] * 40, wrap(changing), *[Shut(2)] * 40])
    coder.encode(value, "state")
    changing.count += 1
    assert coder.encode(value, "state") == to_json(value)


def test_a_list_and_a_table_are_right_after_any_change():
    rng, coder, cards, table = Rng(1), Encoder(), [], {}
    for step in range(600):
        at = rng.below(len(cards) + 1)
        cards[at : at + rng.below(2)] = [Shut(step)] * rng.below(3)
        table[str(rng.below(150))] = step
        table.pop(str(rng.below(150)), None)
        assert coder.encode(cards, "cards") == to_json(cards)
        assert coder.encode(table, "table") == to_json(table)


def test_an_adventure_is_right_after_each_move_and_undo(base):
    session, rng, coder = (
        Session.start("adventure", base, 2, seats=(HUMAN, HUMAN)),
        Rng(2),
        Encoder(),
    )
    while session.legal() and len(session.moves) < 150:
        if session.can_undo() and rng.chance(20):
            session.undo()
        else:
            session.play(rng.choice(session.legal()))
        assert coder.encode(session.game.state, "state") == to_json(session.game.state)
        assert coder.encode(session.history, "history") == to_json(session.history)


def test_a_move_encodes_neither_the_content_nor_the_map_nor_the_origin(tmp_path, monkeypatch):
    path = tmp_path / "old.json"
    path.write_bytes(SAMPLES["co-op"].read_bytes())
    encoded = []

    def noting(value):
        encoded.append(to_json(value))
        return encoded[-1]

    with Session.load(path) as session:
        session.save()
        monkeypatch.setattr(encoder, "to_json", noting)
        monkeypatch.delattr(writing, "content_json")
        session.play(next(move for move in session.legal() if move.startswith("unequip ")))
        assert session.save_error is None
    assert b'"terrain"' in to_json(session.history.origin)
    assert b'"equipped"' in b"".join(encoded) and b'"terrain"' not in b"".join(encoded)
