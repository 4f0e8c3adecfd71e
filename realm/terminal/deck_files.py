"""Decks as files."""

import json
import os.path
import re
from pathlib import Path

from realm.model.content import Content
from realm.present.menus.decks import DeckFiles
from realm.storage.disk import write_new
from realm.storage.packs import load_deck_file
from realm.terminal.pasting import realm_command


def _read(typed: str, content: Content, kind: str) -> dict[str, int] | None:
    named = any(mark in typed for mark in "./\\") or os.path.lexists(typed)
    return load_deck_file(_home_expanded(typed), content, kind) if named else None


def _write(file: str, cards: dict[str, int]) -> str:
    path = _home_expanded(file if file.endswith(".toml") else f"{file}.toml")
    lines = [f"{_key(card)} = {copies}\n" for card, copies in sorted(cards.items())]
    write_new(path, "".join(["[cards]\n", *lines]).encode())
    return f"Written. To use it again: {realm_command('play', '--deck', str(path))}"


def _key(card: str) -> str:
    return card if re.fullmatch(r"[A-Za-z0-9_-]+", card) else json.dumps(card, ensure_ascii=False)


def _home_expanded(typed: str) -> Path:
    """No shell has read a path that is typed at the prompt."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for an unknown ~user


DECK_FILES = DeckFiles(_read, _write)
