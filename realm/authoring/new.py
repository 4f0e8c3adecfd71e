"""Starts a pack: a small story with a sheet, a picture and a test."""

import json
import re
from pathlib import Path

from realm.authoring.schema import pack_schema
from realm.authoring.show import as_toml
from realm.core.errors import RealmError
from realm.storage.disk import write_folder
from realm.storage.faults import printable
from realm.storage.packs.files import is_clutter
from realm.storage.packs.folders import shipped_ids
from realm.storage.words import folded

SCHEMA_FILE = "pack.schema.json"

_STARTERS = Path(__file__).parent / "starters"


def _manifest(folder: Path, on_base: bool) -> str:
    words = re.findall(r"[^\W_]+", folded(folder.resolve().name)[:50]) or ["my", "pack"]
    if "-".join(words) in shipped_ids():
        words.insert(0, "my")
    requires = '["base"]  # adds to the shipped realm' if on_base else "[]  # stands alone"
    return (
        "# A pack is this file and any other .toml files in this folder, arranged as you like.\n"
        "# `realm schema --markdown` lists every field.\n\n"
        "[pack]\n"
        f"id = {as_toml('-'.join(words))}\n"
        f"name = {as_toml(' '.join(words).title())}\n"
        'version = "1.0"\n'
        f"requires = {requires}\n"
        'sheets = { monster = "monsters.csv" }  # each row of it is a monster\n'
    )


def new_pack(folder: Path, on_base: bool) -> list[Path]:
    """Write the files and return them. Nothing that exists is overwritten."""
    if folder.exists() and (
        not folder.is_dir() or any(not is_clutter(each.name) for each in folder.iterdir())
    ):
        raise RealmError(printable(f"{folder} already exists; name a new or empty folder"))
    texts = {"pack.toml": _manifest(folder, on_base)}
    starter = _STARTERS / ("addition" if on_base else "alone")
    for file in sorted(starter.rglob("[!.]*.*")):
        texts[file.relative_to(starter).as_posix()] = file.read_text(encoding="utf-8")
    link = f"#:schema ./{SCHEMA_FILE}\n\n"
    texts = {name: link * name.endswith(".toml") + text for name, text in texts.items()}
    texts[SCHEMA_FILE] = json.dumps(pack_schema(), indent=1) + "\n"
    write_folder(folder, {name: text.encode() for name, text in texts.items()})
    return [folder / name for name in texts]
