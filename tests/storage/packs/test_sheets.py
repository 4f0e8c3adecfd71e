"""A sheet as people save it gives what a clean one does, or a message at its cell."""

import csv
import io
import os
import re
import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from realm.authoring.bundle import bundle
from realm.authoring.check import check_packs
from realm.model.content import ENTRY_CLASSES
from realm.storage.packs import cache
from realm.storage.packs.bundles import zipped
from realm.storage.packs.folders import Finder
from realm.storage.packs.hooks import PackHooks
from realm.storage.packs.loading import read_packs
from realm.storage.packs.problems import Report
from realm.storage.packs.sheets import grid, workbooks
from realm.storage.packs.sheets.notation import read_cell
from realm.storage.packs.sheets.reading import read_sheets
from realm.storage.scope import Scope
from realm.storage.shapes import fields_of
from tests.storage.packs.kit import FEN, RAT

ROWS = [
    ["id", "name", "danger", "max_danger", "damage", "hp", "plural", "tags"],
    ["big-rat", "Rat géant", 1, 3, 1, 2, True, "small, furry"],
    ["bat", "Bat", 2, None, 1, 3, None, None],
]
ENTRIES = {
    row[0]: {key: cell for key, cell in zip(ROWS[0][1:], row[1:], strict=True) if cell is not None}
    for row in ROWS[1:]
}
ENTRIES["big-rat"]["tags"] = ["small", "furry"]
HEAD = "id,name,danger,damage,hp"


def as_csv(rows=ROWS, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def as_xlsx(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in (sheets or {"Sheet1": ROWS}).items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def patched(raw, old, new):
    with zipfile.ZipFile(io.BytesIO(raw)) as file:
        return zipped({name: re.sub(old, new, file.read(name)) for name in file.namelist()})


def with_sheet(folder, data, sheets=None):
    raw = data.encode() if isinstance(data, str) else data
    name = "m.xlsx" if raw.startswith(b"PK") else "m.csv"
    pack = folder / "den"
    pack.mkdir(exist_ok=True)
    (pack / name).write_bytes(raw)
    sheets = sheets or f'monster = "{name}"'
    (pack / "pack.toml").write_text(f'[pack]\nid = "den"\nname = "Den"\nsheets = {{ {sheets} }}\n')
    return pack


def read(folder, data):
    """The entries as TOML would give them, and the problems of reading."""
    report = Report()
    pack = Finder(PackHooks(Scope({})), report)._read(with_sheet(folder, data), report)
    tables = [each.data.get("monster", {}) for each in read_sheets(pack, report)]
    return {name: entry for table in tables for name, entry in table.items()}, report.problems


CLEAN = as_csv()
SAVED = {
    "clean": CLEAN,
    "mark": CLEAN.encode("utf-8-sig"),
    "unicode text": as_csv(delimiter="\t").encode("utf-16"),
    "semicolons": as_csv(delimiter=";").replace(";3", ";3,0").replace("True", "WAHR"),
    "stated": "sep=;\r\n" + as_csv(delimiter=";"),
    "old mac": as_csv(lineterminator="\r"),
    "title": "Monsters; a list, by me\nid\n\n" + CLEAN,
    "empty rows and columns": as_csv([each for row in ROWS for each in ([""] * 9, ["", *row, ""])]),
    "headings": CLEAN.replace("max_danger", " Max\u00a0Danger").replace("id,", "ID ,"),
    "ids": CLEAN.replace("big-rat", "\u00a0Big Rat "),
    "spaces": as_csv(quoting=csv.QUOTE_ALL).replace('","', ' " , " '),
    "decimals": CLEAN.replace(",3", ",3.00").replace("True", "Yes"),
    "exponents": CLEAN.replace(",3", ",3.00E+00"),
    "notes": as_csv([[*ROWS[0], "Notes", "# cost"], ["# Vermin!"], [*ROWS[1], "a", "b"], ROWS[2]]),
    "header again": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "workbook": as_xlsx(),
    "worksheets": as_xlsx(
        Read_me=[["Hello"]], Items=[["id", "class"], ["axe", "1C"]], A=ROWS[:2], B=ROWS[::2]
    ),
    "hidden": as_xlsx(lambda book: setattr(book["B"], "sheet_state", "hidden"), A=ROWS, B=ROWS),
    "merged": as_xlsx(lambda book: book.active.merge_cells("E2:E3")),
    "formula": patched(as_xlsx(), b"<v>3</v>", b"<f>0.3/0.1</f><v>2.9999999999999996</v>"),
    "wrong size": patched(as_xlsx(), b'ref="A1:H3"', b'ref="A1:A1"'),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_is_the_same_however_it_was_saved(tmp_path, way):
    assert read(tmp_path, SAVED[way]) == (ENTRIES, [])


def test_a_sheet_that_is_not_unicode_is_named(tmp_path):
    entries, (doubt,) = read(tmp_path, CLEAN.encode("cp1252"))
    assert entries == ENTRIES
    assert (doubt.severity, doubt.line, doubt.column) == ("warning", 2, 2)
    assert "Windows-1252, which gives `géant`" in doubt.message


def hp_of(value):
    return as_xlsx(Beasts=[HEAD.split(","), ["rat", "Rat", 1, 1, value]])


@pytest.mark.parametrize(
    ("data", "cell", "words"),
    [
        (f"{HEAD}\nrat,Rat,1,1,3-Jan", "E2", "into a date or time, `3-Jan`; format the column as"),
        (f"{HEAD}\nrat,03.01.2031,1,1,2", "B2", "into a date"),
        (hp_of(datetime(2031, 1, 3)), "E2", "worksheet `Beasts`, row 2, column E: monster.rat.hp"),
        (hp_of("=1+1"), "E2", "no saved result"),
        (f"{HEAD}\nrat,#NAME?,1,1,2", "B2", "the spreadsheet's error"),
        (f"{HEAD}\n#VALUE!,Rat,1,1,2", "A2", "the spreadsheet's error"),
        (f"{HEAD}\nrat,Rat,1,1,2.5", "E2", "a whole number, not `2.5`"),
        (f"{HEAD}\nrat,Rat,1,1,1.000", "E2", "thousands or for decimals"),
        (f"{HEAD}\nrat,Rat,1,1,-4", "E2", "a number from"),
        (f"Title\n\n{HEAD}\nrat,Rat,1,1,", "E4", "`hp` is missing"),
        (f"{HEAD},plural\nrat,Rat,1,1,2,maybe", "F2", "`yes` or `no`"),
        (f"{HEAD},armour\nrat,Rat,1,1,2,1\nbat,Bat,1,1,2,1", "F1", "did you mean `armor`?"),
        (f"{HEAD},HP\nrat,Rat,1,1,2,2", "F1", "already heads column E"),
        (f"{HEAD},tags\nrat,Rat,1,1,2,a,b", "G2", "no heading"),
        (f"{HEAD}\n,Rat,1,1,2", "A2", "has no id"),
        (f"{HEAD}\nrat,Rat,1,1,2\nRAT,Rat,1,1,2", "A3", "already defined in row 2"),
        ("name,hp\nRat,2", "A1", "no column is headed `id`"),
        ("", "A1", "no header"),
        (f'{HEAD}\nrat,"Rat,1,1,2\nbat,"Bat",1,1,2', "A2", "a quote is not closed"),
        (f'{HEAD},text,terrains\na,A,1,1,2,"x\ny"\nb,B,1,1,2,,bog', "G3", "no terrain `bog`"),
        (f"{HEAD},rules\nrat,Rat,1,1,2,do: damage 1; hello", "F2", "at `hello`"),
        (f"{HEAD},rules\nrat,Rat,1,1,2,do: damagee 1", "F2", "did you mean `damage`?"),
        ("id,extends,add.tags,hp\nrat,mouse,small,2", "B2", "no monster `mouse` to extend"),
        (b"\xd0\xcf\x11\xe0", "A1", "old .xls"),
        (as_xlsx()[:-30], "A1", "damaged"),
        (patched(as_xlsx(), b"</row>", b""), "A1", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_fault_is_reported_once_at_its_cell(tmp_path, data, cell, words):
    (problem,) = read_packs([with_sheet(tmp_path, data)]).report.problems
    assert Path(problem.file).stem == "m"
    assert f"{grid.letters(problem.column)}{problem.line}" == cell
    assert words in problem.message


def test_warnings_and_clashes_name_the_row(tmp_path):
    pack = with_sheet(tmp_path, "name,id,art\n\nMoor,moor,no.png", 'terrain = "m.csv"')
    found = [each[:4] for each in check_packs([FEN, pack]).problems]
    assert {*found} == {
        ("warning", str(pack / "m.csv"), 3, 2),
        ("error", str(pack / "m.csv"), 3, 3),
    }
    with_sheet(tmp_path, f"{HEAD}\n\nrat,Rat,1,1,2")
    (pack / "rat.toml").write_text(RAT)
    (clash,) = read_packs([pack]).report.problems
    assert clash.line == 3 and "rat.toml:1" in clash.message


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        ('monstre = "m.csv"', "did you mean `monster`?"),
        ('monster = ["m.csv", "n.csv"]', "`n.csv` is not a file in the pack"),
        ('monster = "m.tsv"', "did you mean `m.csv`?"),
        ('monster = "../m.csv"', "outside"),
        ('monster = "m.ods"', "not one of .csv"),
        ("monster = 3", "expected text"),
    ],
)
def test_a_sheet_that_is_badly_named_is_reported_in_pack_toml(tmp_path, sheets, words):
    (problem,) = read_packs([with_sheet(tmp_path, CLEAN, sheets)]).report.problems
    assert problem.file.endswith("pack.toml") and problem.line == 4 and words in problem.message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (CLEAN + "x\n" * 40, "limit of 20 rows"),
        (CLEAN + "," * 300 + "x", "limit of 200 columns"),
        (CLEAN + "x" * 40_000, "limit of 32767 characters"),
        (as_xlsx(A=[[1] * 10] * 11), "limit of 300000 cells"),
        (patched(as_xlsx(), b'<row r="3"', b'<row r="99999999999"'), "limit of 300000 cells"),
        (patched(as_xlsx(), b"<sheetData>", b"<sheetData>" + b" " * 60_000), "unpacks to more"),
    ],
    ids=range(6),
)
def test_a_sheet_beyond_a_limit_is_refused(tmp_path, monkeypatch, data, words):
    monkeypatch.setattr(grid, "MOST_ROWS", 20)
    for name, limit in (("MOST_CELLS", 100), ("_MOST_PADDED", 1000), ("LARGEST_UNPACKED", 50_000)):
        monkeypatch.setattr(workbooks, name, limit)
    _, (problem,) = read(tmp_path, data)
    assert words in problem.message


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("monster.tags", '["a", "b"]', ["a", "b"]),
        ("monster.tags", "a,\n“b, c” , ", ["a", "b, c"]),
        ("monster.text", '"Who goes?"', '"Who goes?"'),
        (
            "monster.rules",
            "Do = a, b\n[if: c\ndo: d]",
            [{"do": ["a", "b"]}, {"if": ["c"], "do": ["d"]}],
        ),
        ("region.paths", "a, b\nb, c", [["a", "b"], ["b", "c"]]),
        ("region.clearings", "a: 1.0, b: [2, 4]", {"a": 1, "b": [2, 4]}),
        ("scene.text", "[A sign] says: no", "[A sign] says: no"),
        ("scene.choices", "go: text: Go, now\nstay: []", {"go": {"text": "Go, now"}, "stay": {}}),
    ],
)
def test_a_cell_may_be_typed_loosely(field, text, value):
    kind, key = field.split(".")
    assert read_cell(fields_of(ENTRY_CLASSES[kind])[key].type, text) == value


@pytest.mark.parametrize("data", [CLEAN, as_xlsx()], ids=["csv", "xlsx"])
def test_a_sheet_goes_into_a_bundle(tmp_path, data):
    pack, target = with_sheet(tmp_path, data), tmp_path / "den.zip"
    assert len(bundle(pack, target).files) == 2
    assert read_packs([target]).playable().monster["big-rat"].tags == ("small", "furry")


def test_the_cache_notices_a_changed_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SHIPPED", tmp_path / "content")
    monkeypatch.setenv("REALM_CACHE", str(tmp_path / "cache"))
    cache.SHIPPED.mkdir()
    for hp in (2, 12):
        pack = with_sheet(cache.SHIPPED, f"{HEAD}\nrat,Rat,1,1,{hp}")
        assert cache.cached(["den"], read_packs([pack]).playable).monster["rat"].hp == hp


@pytest.mark.parametrize("name", ["m.xlsx", "m.ods", "m.numbers"])
def test_edits_that_were_saved_under_another_ending_are_said_to_be_unread(tmp_path, name):
    pack = with_sheet(tmp_path, CLEAN)
    (pack / name).write_bytes(b"PK")

    def warned(seconds_later):
        os.utime(pack / name, (0, (pack / "m.csv").stat().st_mtime + seconds_later))
        return [p.message for p in check_packs([pack]).problems if p.file.endswith(name)]

    assert not warned(-9)
    (message,) = warned(9)
    assert "not read, though it is newer than `m.csv`" in message
    assert ("`sheets`" in message) == (name == "m.xlsx")
