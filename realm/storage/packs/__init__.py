"""Packs: folders of TOML that stack into one `Content`."""

from collections.abc import Sequence
from pathlib import Path

from realm.model.content import Content
from realm.storage.packs.data import content_from_data, content_to_data
from realm.storage.packs.decks import load_deck_file
from realm.storage.packs.loading import read_packs
from realm.storage.packs.problems import PackError

__all__ = ["PackError", "content_from_data", "content_to_data", "load_deck_file", "load_packs"]


def load_packs(packs: Sequence[str | Path] = ("base",)) -> Content:
    """Load these packs, by id or folder, on top of core and all that they require."""
    return read_packs([packs] if isinstance(packs, str | Path) else packs).playable()
