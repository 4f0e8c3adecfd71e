"""Out to a sheet and in again changes nothing."""

import csv
import io
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from realm.authoring.show import as_toml
from realm.authoring.spreadsheet import entries_of, rows_of, write_sheet
from realm.model.content import KINDS
from realm.storage.codec import as_written
from realm.storage.disk import NotWritten
from realm.storage.packs import content_to_data, load_packs
from realm.storage.packs.art import gallery
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.data import content_json
from realm.storage.packs.loading import read_packs
from realm.storage.packs.problems import Report
from realm.storage.packs.sheets.columns import columns_of
from realm.storage.packs.sheets.delimited import read_csv, write_csv
from realm.storage.packs.sheets.entries import read_grid
from realm.storage.packs.sheets.notation import read_cell, write_cell
from realm.storage.words import as_prose
from tests.helpers import ROOT, write_pack
from tests.storage.packs.kit import FEN, RAT, on_fen

PACKS = sorted(path.parent for path in SHIPPED.rglob("pack.toml"))


def as_sheets(loaded, folder, suffix=".csv", own=False):
    """A copy of the last pack in which every entry is in a sheet, and only settings are TOML."""
    folder.mkdir()
    pack, sheets = loaded.folders[-1].pack, {}
    for kind, entries in entries_of(loaded, KINDS, own).items():
        if entries:
            sheets[kind] = kind + suffix
            write_sheet(kind, entries, folder / sheets[kind])
    head = as_written(pack) | {"sheets": sheets}
    rules = {name: draft.fields for name, draft in loaded.stack.drafts["settings"].items()}
    (folder / "pack.toml").write_text(
        f"pack = {as_toml(head)}\nsettings = {as_toml(rules)}\n", encoding="utf-8"
    )
    return folder


@pytest.mark.parametrize("pack", PACKS, ids=lambda path: path.name)
def test_every_kind_of_a_shipped_pack_comes_back_the_same(tmp_path, pack):
    loaded = read_packs([pack], with_tests=True)
    if pack.name == "core":
        # It cannot be replaced, so its entries come back as changes to themselves.
        loaded = read_packs([write_pack(tmp_path / "bare", "", [], "bare")], with_tests=True)
    again = read_packs([as_sheets(loaded, tmp_path / "sheets")], with_tests=True)
    assert content_json(again.playable()) == content_json(loaded.playable())


def test_a_pack_comes_back_the_same_from_workbooks(tmp_path):
    loaded = read_packs([FEN])
    again = load_packs([as_sheets(loaded, tmp_path / "sheets", ".xlsx", own=True)])
    assert content_json(again) == content_json(loaded.playable())


@pytest.mark.parametrize("own", [False, True])
def test_what_an_add_on_changes_inherits_and_removes_comes_back(tmp_path, own):
    mice = RAT.replace("rat", "mouse") + RAT + 'art = "rat.png"\narmor = 1\ntags = ["small"]\n'
    under = on_fen(tmp_path, mice, "under")
    (under[1] / "rat.png").write_bytes(b"png")
    changes = (
        '[monster.rat]\nchange = true\nunset = ["armor"]\ntags = []\n'
        '[monster.mouse]\nremove = true\n[monster.king]\nextends = "rat"\nhp = 9\n'
    )
    loaded = read_packs([*under, write_pack(tmp_path / "over", changes, ["under"], "over")])
    again = read_packs([*under, as_sheets(loaded, tmp_path / "sheets", own=own)])
    assert content_to_data(again.playable()) == content_to_data(loaded.playable())
    assert gallery(again)["monster", "king"].read() == b"png"


def test_a_row_that_repeats_another_packs_entry_leaves_it_theirs(tmp_path):
    loaded = read_packs(on_fen(tmp_path, ""))
    again = read_packs([FEN, as_sheets(loaded, tmp_path / "sheets")])
    assert content_json(again.playable()) == content_json(loaded.playable())
    assert not any(
        again.author((kind, key)).id == "test"
        for kind in KINDS
        for key in again.content.table(kind)
    )


def test_the_cells_in_the_manual_are_read_and_written_as_shown():
    page = (ROOT / "docs" / "spreadsheets.md").read_text("utf-8")
    examples = re.findall(r"\| `(\w+)\.(\w+)` \| `(.*)` \|", page)
    assert len(examples) > 10
    for kind, key, text in examples:
        form = columns_of(kind)[key]
        written = write_cell(form, read_cell(form, text))
        assert str(written).replace("\n", ", ") == text.replace("yes", "True")


PIECES = [*"\"'“”„[],;:=+-@#\n a1é", "\n\n", '""', "[]", "text: ", "3-Jan", "#REF!", "TRUE", "1/2"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join).map(as_prose)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS)
@example("[text: a]", '""')
@example("=1+1", "a;=1")
def test_any_text_comes_back_from_any_depth_and_is_never_a_formula(one, two):
    choices = {"go": {"text": one, "do": [two, one]}, "stay": {}}
    samples = {
        "scene": {
            "a": {"name": one or "A", "text": two or "A", "choices": choices},
            "b": {"text": [{"text": one, "one_of": [two]}, {}]},
        },
        "person": {"a": {"answers": {"x": one, "y": {"text": two}}, "rival": {"warns": [one]}}},
        "monster": {"a": {"tags": [one, two], "rules": [{"says": one}, {}, {"says": two}]}},
    }
    for kind, entries in samples.items():
        text = write_csv(rows_of(kind, entries)).decode("utf-8-sig").replace("\r\n", "\n")
        for delimiter in ",;":
            cells = [c for row in csv.reader(io.StringIO(text), delimiter=delimiter) for c in row]
            assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
        assert read_grid(kind, read_csv(text), 1, Path(), Report()).data == {kind: entries}


def test_a_workbook_holds_no_formula_and_an_edited_sheet_is_not_replaced_unasked(tmp_path):
    target, entries = tmp_path / "m.xlsx", {"rat": {"name": "=1+1", "text": "#N/A", "hp": 2}}
    write_sheet("monster", entries, target)
    write_sheet("monster", entries, target)
    assert {cell.data_type for cell in openpyxl.load_workbook(target).active[2]} == {"s", "n"}
    with pytest.raises(NotWritten, match="--replace"):
        write_sheet("monster", {}, target)
    write_sheet("monster", {}, target, replace=True)
    assert openpyxl.load_workbook(target).active.max_row == 1
    (tmp_path / "tax.csv").write_text("year,sum\n")
    with pytest.raises(NotWritten, match="not a sheet of ours"):
        write_sheet("monster", {}, tmp_path / "tax.csv", replace=True)
