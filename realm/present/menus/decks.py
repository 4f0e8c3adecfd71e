"""Naming a deck: by a ready deck's id, or by a file."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from realm.core.deck import spread
from realm.core.errors import RealmError
from realm.core.games import DUELS
from realm.model.content import Content
from realm.present.input.nearest import unknown
from realm.present.presenters import worded

if TYPE_CHECKING:
    from realm.adventure.options import DeckChoice

OWN, DRAFT = "own", "draft"


class DeckFiles(NamedTuple):
    """How a front end keeps decks. Each call raises `RealmError` if it fails."""

    # The copies of each card of a kind in the named file; None if the word names no file.
    read: Callable[[str, Content, str], dict[str, int] | None]
    # Writes the cards under a name, and says how to use them again.
    write: Callable[[str, dict[str, int]], str]


def _cannot_write(*_: object) -> str:
    raise RealmError("A deck can be written to a file only in a terminal.")


NO_FILES = DeckFiles(lambda *_: None, _cannot_write)


class UnknownDeck(RealmError):
    """A word that is neither a deck nor a file."""


def gear_deck(content: Content, typed: str, files: DeckFiles) -> "DeckChoice":
    from realm.adventure.options import DeckChoice

    if typed in content.deck:
        return DeckChoice(ready=typed)
    if typed in (OWN, DRAFT):
        return DeckChoice(draft=typed == DRAFT)
    cards = _found(files.read(typed, content, "item"), typed, [OWN, DRAFT, *content.deck])
    _refuse(typed, gear_faults(content, cards))
    return DeckChoice(cards=cards)


def dealt(decks: "tuple[DeckChoice, ...]", heroes: tuple[str, ...]) -> "tuple[DeckChoice, ...]":
    """A deck for each hero: one serves them all, and of several the missing are the heroes' own."""
    from realm.adventure.options import DeckChoice

    if len(decks) <= 1:
        return decks * len(heroes)
    return (*decks, *[DeckChoice()] * len(heroes))[: len(heroes)]


def gear_faults(content: Content, cards: dict[str, int]) -> list[str]:
    from realm.adventure.items.decks import deck_faults

    return [worded("adventure", content, fault) for fault in deck_faults(content, cards)]


def duel_deck(game: str, content: Content, typed: str, files: DeckFiles) -> tuple[str, ...]:
    from realm.tavern.duels import duel_class

    ready = getattr(content, DUELS[game].decks)
    copies = ready[typed].cards if typed in ready else files.read(typed, content, DUELS[game].cards)
    cards = tuple(spread(_found(copies, typed, ready)))
    faults = duel_class(game).deck_faults(content, cards)
    _refuse(typed, [worded(game, content, fault) for fault in faults])
    return cards


def _found(cards: dict[str, int] | None, typed: str, ready: Collection[str]) -> dict[str, int]:
    if cards is None:
        raise UnknownDeck(unknown("deck", typed, ready))
    return cards


def _refuse(deck: str, faults: Sequence[str]) -> None:
    if faults:
        raise RealmError("\n".join(f"{deck}: {fault}" for fault in faults))
