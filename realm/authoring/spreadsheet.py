"""The entries of one kind as a sheet, which can stand in for their TOML in the last pack."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from realm.storage.disk import Kind, NotWritten, write_file
from realm.storage.packs.drafts import Draft
from realm.storage.packs.loading import Loaded, read_packs
from realm.storage.packs.sheets.columns import STACKING, columns_of, fields_of_kind
from realm.storage.packs.sheets.delimited import write_csv
from realm.storage.packs.sheets.grid import LONGEST_CELL, MOST_ROWS, Cell, guarded
from realm.storage.packs.sheets.notation import is_text, write_cell
from realm.storage.words import folded

SUFFIXES = (".csv", ".xlsx")
_SHEET = Kind("a sheet", rb"(?i:\xef?\xbb?\xbf?\"?id\"?[,;\t])|PK\x03\x04.*xl/workbook\.xml")

Entries = dict[str, dict[str, Any]]


def entries_of(loaded: Loaded, kinds: Sequence[str], own: bool = False) -> dict[str, Entries]:
    """Each entry's fields as the last pack would write them. `own` skips what it leaves alone."""
    loaded.playable()
    earlier = [each.path for each in loaded.folders[:-1]]
    before = read_packs(earlier).stack.drafts if earlier else {}
    return {kind: _entries(loaded, kind, before.get(kind, {}), own) for kind in kinds}


def _entries(loaded: Loaded, kind: str, before: dict[str, Draft | None], own: bool) -> Entries:
    home = loaded.folders[-1]
    drafts = {name: draft for name, draft in loaded.stack.drafts[kind].items() if draft}
    entries: Entries = {}
    for name, draft in drafts.items():
        if own and loaded.folder_of(draft.place) is not home:
            continue
        fields, base = dict(draft.fields), before.get(name)
        if base:
            fields["change"] = True
        # Art is a path in the pack that wrote it, so another's can only be inherited.
        if "art" in fields and loaded.folder_of(art := draft.origin(("art",))) is not home:
            parent = folded(str(art.path[1]))
            if base or parent in drafts:
                del fields["art"]
            if not base and parent in drafts:
                fields["extends"], base = parent, drafts[parent]
        if base and (unset := [key for key in base.fields if key not in draft.fields]):
            fields["unset"] = unset
        entries[name] = fields
    return entries | {name: {"remove": True} for name in before if name not in drafts}


def rows_of(kind: str, entries: Entries) -> list[list[Cell]]:
    """The header has every field, so that an author sees what can be filled in."""
    used = [key for key in STACKING if any(key in fields for fields in entries.values())]
    header = [*used, *fields_of_kind(kind)]
    return [
        ["id", *header],
        *([guarded(name), *_cells(kind, header, fields)] for name, fields in entries.items()),
    ]


def _cells(kind: str, header: Sequence[str], fields: dict[str, Any]) -> Iterator[Cell]:
    known = fields_of_kind(kind)
    inherits = "change" in fields or "extends" in fields
    for key in header:
        value = fields.get(key)
        is_needless = value in ("", [], {}) and not inherits and known[key].default in ("", (), {})
        cell = "" if value is None or is_needless else write_cell(columns_of(kind)[key], value)
        yield guarded(cell) if isinstance(cell, str) else cell


def write_sheet(kind: str, entries: Entries, target: Path, replace: bool = False) -> None:
    """A sheet is there to be edited, so one that differs is replaced only when asked."""
    if len(entries) > MOST_ROWS:
        raise NotWritten(target, f"a sheet has at most {MOST_ROWS} rows")
    rows = rows_of(kind, entries)
    for row in rows:
        if any(len(str(cell)) > LONGEST_CELL for cell in row):
            cause = f"a field of {row[0]} is beyond a cell's limit of {LONGEST_CELL} characters"
            raise NotWritten(target, cause)
    if target.suffix.lower() == ".xlsx":
        from realm.storage.packs.sheets.workbooks import write_workbook

        data = write_workbook(kind, rows, [is_text(columns_of(kind)[str(key)]) for key in rows[0]])
    else:
        data = write_csv(rows)
    if not replace and target.is_file() and target.read_bytes() not in (b"", data):
        cause = "it exists, and may hold your work. Choose another name, or add --replace"
        raise NotWritten(target, cause)
    write_file(target, data, _SHEET)
