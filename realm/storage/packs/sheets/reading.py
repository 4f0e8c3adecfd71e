"""Reads the sheets that a pack.toml names."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from realm.model.content import KINDS
from realm.prose.kinds import words_of
from realm.storage.faults import Fault, listed, quoted
from realm.storage.packs.files import LARGEST_PACK, Document, not_unicode, refuse, tidied
from realm.storage.packs.folders import Folder
from realm.storage.packs.named import NamedFile
from realm.storage.packs.problems import Place, Report, Source
from realm.storage.packs.sheets.delimited import read_csv
from realm.storage.packs.sheets.entries import header_of, read_grid
from realm.storage.packs.sheets.grid import LARGEST_SHEET, BadSheet, Grid
from realm.storage.packs.sheets.notation import field_key
from realm.storage.packs.sheets.source import SheetSource
from realm.storage.text import decode

MOST_SHEETS = 200


class Sheet(NamedFile):
    suffixes = (".csv", ".tsv", ".txt", ".xlsx")
    largest = LARGEST_SHEET


def sheets_of(folder: Folder) -> Iterator[tuple[str, Sheet, Place]]:
    """Each with its kind, and the place that names it."""
    for kind, names in folder.pack.sheets.items():
        place = folder.place.at("sheets", kind)
        if isinstance(names, str):
            yield kind, Sheet(folder.path, names, folder.archive), place
            continue
        for index, name in enumerate(names):
            yield kind, Sheet(folder.path, name, folder.archive), place.at(index)


def read_sheets(folder: Folder, report: Report) -> Iterator[Document]:
    sheets, lost = list(sheets_of(folder)), Document(folder.place, {}, None)
    if len(sheets) > MOST_SHEETS:
        report.error(folder.place.at("sheets"), f"the limit is {MOST_SHEETS} sheets")
        yield lost
        return
    # A workbook may serve several kinds.
    read: dict[Path, list[Grid]] = {}
    size = 0
    for kind, sheet, place in sheets:
        if fault := _fault(kind, sheet):
            report.fault(place, fault)
            yield lost
            continue
        path = sheet.path if folder.archive else folder.path / sheet.name
        try:
            grids = read[path] = read.get(path) or _grids(sheet.read(), path, report)
            size += sum(len(t) + 8 for g in grids for row in g.rows.values() for t in row.values())
            if size > LARGEST_PACK:
                raise BadSheet(f"the pack is beyond the limit of {LARGEST_PACK >> 20} MB of sheets")
            yield from _documents(kind, grids, path, report)
        except BadSheet as error:
            row = f"row {error.row}: " if error.row else ""
            report.add(Source(path).problem(error.row or 1, 1, f"{row}{error}"))
            yield lost
            if size > LARGEST_PACK:
                return
        except OSError as error:
            yield refuse(path, f"cannot be read: {error.strerror}", report)


def _fault(kind: str, sheet: Sheet) -> Fault | None:
    if kind not in KINDS:
        fix = f"the kinds are {listed(KINDS, 'and')}"
        return Fault((), f"no kind {quoted(kind)}", fix, (kind, KINDS), in_key=True)
    if cause := sheet.fault():
        fix = "give the path of a CSV or XLSX file, from the folder that holds pack.toml"
        return Fault((), f"{quoted(sheet.written)} {cause}", sheet.hint() or fix)
    return None


def _grids(raw: bytes, path: Path, report: Report) -> list[Grid]:
    if raw.startswith(b"PK\3\4"):
        if not find_spec("openpyxl"):
            raise BadSheet("this copy of Realm lacks openpyxl, which reads XLSX; save it as CSV")
        from realm.storage.packs.sheets.workbooks import read_workbook

        return read_workbook(raw)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadSheet("this is an old .xls file, or has a password; save it as .xlsx with none")
    decoded = decode(raw)
    if decoded is None or "\0" in decoded.text:
        raise BadSheet("the file is neither a workbook nor text in Unicode; save it as CSV UTF-8")
    grid = read_csv(tidied(decoded.text))
    if decoded.doubtful:
        word = decoded.doubtful[1]
        cells = ((r, c) for r, row in grid.rows.items() for c, text in row.items() if word in text)
        report.doubt(SheetSource(path).problem(*next(cells, (1, 1)), not_unicode(word), "warning"))
    return [grid]


def _documents(kind: str, grids: list[Grid], path: Path, report: Report) -> Iterator[Document]:
    """Every worksheet with a header, but for notes and those that are named for other kinds."""
    others = {name for each in KINDS if each != kind for name in _names(each)} - _names(kind)
    mine = [g for g in grids if field_key(g.name) not in others and not g.name.startswith("#")]
    headed = [(grid, row) for grid in mine if (row := header_of(kind, grid))]
    if not headed and len(mine) < len(grids):
        names = listed((grid.name for grid in grids), "and")
        raise BadSheet(f"no worksheet holds the kind `{kind}`; the workbook has {names}")
    if not headed:
        raise BadSheet(
            "the sheet has no header; its first row names the columns, "
            "each in a cell of its own: `id`, `name` and other fields"
        )
    for grid, header in headed:
        yield read_grid(kind, grid, header, path, report)


def _names(kind: str) -> set[str]:
    return {kind, f"{kind}s", field_key(words_of(kind).plural)}
