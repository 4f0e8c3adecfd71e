"""A save whose content is at hand already is opened without reading that again."""

import json

import pytest

from realm.storage.packs import load_packs
from realm.storage.saves.errors import Damaged
from realm.storage.saves.reading import decode, read_saved
from tests.storage.saves.kit import saved_duel, tavern


def test_the_content_at_hand_is_used_if_it_is_the_saves_own():
    path = saved_duel()
    quick, slow = read_saved(path, tavern()), read_saved(path)
    assert quick.game.content is tavern() and slow.game.content is not tavern()
    assert (quick.game.state, quick.history) == (slow.game.state, slow.history)


def test_a_save_with_other_content_keeps_it():
    saved = read_saved(saved_duel(), load_packs(["base"]))
    assert saved.game.content.packs == tavern().packs


def test_damage_is_told_in_the_same_words():
    path = saved_duel()
    data = path.read_bytes()
    state = json.dumps(json.loads(data)["state"], separators=(",", ":")).encode()
    for damaged in (data[:-40], data.replace(state, b"7"), data.replace(b'"state":', b'"state"')):
        causes = []
        for likely in (None, tavern()):
            with pytest.raises(Damaged) as caught:
                decode(damaged, path, likely)
            causes.append(str(caught.value))
        assert causes[0] == causes[1]
