"""The functions that the package offers by name."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from realm.model.content import Content
from realm.session.session import Session, rules_of
from realm.storage.packs import load_packs
from realm.storage.strict import strict_converter


def start(
    game: str = "adventure",
    content: Content | None = None,
    *,
    seed: int,
    seats: Sequence[str] = (),
    ironman: bool = False,
    **options: Any,
) -> Session:
    """A new game, by default on the `base` packs. It is not saved until `save` is called."""
    chosen: Any = strict_converter().structure(options, rules_of(game).options_class)
    return Session.start(game, content or load_packs(), seed, chosen, seats, ironman)


def load(name_or_file: str | Path, *, previous: bool = False) -> Session:
    """Resume a save, or its previous copy. It autosaves, and is locked until `close`."""
    return Session.load(name_or_file, previous)
