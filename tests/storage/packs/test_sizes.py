"""Whatever `check` passes fits in a save."""

import json

import pytest

from realm.storage.packs import content_from_data, content_to_data, sizes
from realm.storage.packs.loading import read_packs
from realm.storage.saves import document
from tests.storage.packs.kit import RAT, loaded, on_fen, problems


def heirs(count, more=""):
    return "".join(f'[monster.m{n}]\nextends = "rat"\n{more}\n' for n in range(count))


def test_a_save_has_as_much_room_again_for_the_game():
    assert document.LARGEST >= 2 * sizes.LARGEST_CONTENT


def test_the_measure_is_close_to_what_a_save_holds(tmp_path):
    read = read_packs(on_fen(tmp_path, RAT + f'text = "{"é🐀 " * 99}."\n' + heirs(50)))
    held = len(json.dumps(content_to_data(read.playable()), separators=(",", ":")))
    assert 0.95 * held < read.stack.sizes.size < 1.1 * held


def test_text_that_tidying_changes_comes_back_from_a_save_as_it_was(tmp_path):
    long = "\u0958" * 4000
    data = content_to_data(loaded(tmp_path, RAT + f'text = "{long}"\ntags = ["J\u030c"]'))
    assert content_to_data(content_from_data(data)) == data


def test_text_that_inheritance_multiplies_is_refused_at_the_entry_that_passes_the_limit(tmp_path):
    (problem,) = problems(tmp_path, RAT + f'text = "{"🐀" * 4000}"\n' + heirs(800))
    assert problem.severity == "error"
    assert problem.message.startswith("monster.m69") and "limit of 32 MB" in problem.message


def test_lists_that_inheritance_multiplies_are_refused(tmp_path):
    (problem,) = problems(tmp_path, RAT + f"tags = {['a'] * 1000}\n" + heirs(2100))
    assert "limit of 2000000 values" in problem.message


@pytest.mark.parametrize(("copies", "refused"), [(1, False), (1000, True)])
def test_each_copy_counts(tmp_path, monkeypatch, copies, refused):
    monkeypatch.setattr(sizes, "LARGEST_CONTENT", 50_000)
    found = problems(tmp_path, RAT + heirs(20, f"copies = {copies}"))
    assert ["for a save" in problem.message for problem in found] == [True] * refused
