"""Packs: folders of TOML that stack into one `Content`.

The readers are imported when they are needed, because a game of the shipped packs needs none.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from realm.model.content import Content
from realm.storage.packs.data import content_to_data
from realm.storage.packs.problems import PackError

__all__ = ["PackError", "content_from_data", "content_to_data", "load_deck_file", "load_packs"]


def load_packs(packs: Sequence[str | Path] = ("base",)) -> Content:
    """Load these packs, by id or folder, on top of core and all that they require."""
    from realm.storage.packs.cache import cached

    names = [packs] if isinstance(packs, str | Path) else list(packs)

    def read() -> Content:
        from realm.storage.packs.loading import read_packs

        return read_packs(names).playable()

    return cached(names, read)


def content_from_data(data: Any, as_pack: bool = True) -> Content:
    """The content that a save carries; raises `Invalid`. `as_pack` adds all of a pack's checks."""
    from realm.storage.packs.embedded import read_embedded

    return read_embedded(data, as_pack)


def load_deck_file(path: str | Path, content: Content, kind: str) -> dict[str, int]:
    """Copies of each card of this kind. Whether the deck is legal is for its game to say."""
    from realm.storage.packs.decks import read_deck

    return read_deck(Path(path), content, kind)
