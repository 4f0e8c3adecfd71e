"""What `check` says of a sheet whose edits were saved under another ending, and so are not read."""

from realm.storage.faults import quoted
from realm.storage.packs.loading import Loaded
from realm.storage.packs.problems import Source
from realm.storage.packs.sheets.reading import Sheet, sheets_of

# What Excel, LibreOffice and Numbers offer to save a sheet as.
SAVED_AS = (".csv", ".xlsx", ".xls", ".ods", ".numbers")


def inspect_sheets(loaded: Loaded) -> None:
    """An older one is no slip: the sheet may well be exported from it."""
    for folder in loaded.folders:
        sheets = [sheet for _, sheet, _ in sheets_of(folder) if not folder.archive]
        sheets = [sheet for sheet in sheets if not sheet.fault()]
        named = {sheet.path for sheet in sheets}
        for sheet in sheets:
            for suffix in SAVED_AS:
                other = sheet.path.with_suffix(suffix)
                if other in named or not other.is_file():
                    continue
                if other.stat().st_mtime > sheet.path.stat().st_mtime:
                    source = Source((folder.path / sheet.name).with_suffix(suffix))
                    loaded.report.add(source.problem(1, 1, _unread(sheet, suffix), "warning"))


def _unread(sheet: Sheet, suffix: str) -> str:
    fix = "save or export it as that file"
    if suffix in Sheet.suffixes:
        fix += ", or name this one under `sheets` in pack.toml"
    return f"this file is not read, though it is newer than {quoted(sheet.name)}; {fix}"
