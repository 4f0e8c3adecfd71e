"""Brings a save of an older format to today's. A new field that has a default needs none of it."""

from collections.abc import Callable

from realm.core.game import AnyGame
from realm.storage.codec import stored
from realm.storage.faults import invalid
from realm.storage.saves.document import Document
from realm.storage.saves.history import History
from realm.storage.saves.migrations import format_1

# `MIGRATIONS[n]` turns a document of format n into one of format n + 1.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: format_1.migrate}


def migrated(document: Document) -> Document:
    """Its `format` is left as the file gave it."""
    version = document["format"]
    for older, migrate in MIGRATIONS.items():
        try:
            document = migrate(document) if older >= version else document
        except KeyError as error:
            raise invalid(f"`{error.args[0]}` is missing") from None
        except (AttributeError, IndexError, TypeError, ValueError):
            raise invalid(f"it is not laid out as a save of format {older}") from None
    return document


def settle(game: AnyGame, history: History) -> None:
    """The part of a migration that needs the rules. Undo stops here, and will play on from here."""
    if game.name == "adventure":
        from realm.adventure.upgrades.decks import mend

        mend(game)  # type: ignore[arg-type]
    history.undoable, history.migrated, history.origin = 0, len(history.moves), stored(game.state)
