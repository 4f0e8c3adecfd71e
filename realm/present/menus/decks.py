"""Naming a deck: by a ready deck's id, or by a file."""

import os.path
from collections.abc import Collection, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from realm.core.deck import spread
from realm.core.errors import RealmError
from realm.model.content import Content
from realm.present.input.nearest import unknown
from realm.present.presenters import worded

if TYPE_CHECKING:
    from realm.adventure.options import DeckChoice

OWN, DRAFT = "own", "draft"
# For each duel, the kinds of its ready decks and of their cards.
DUELS = {"lanes": ("lanes_deck", "lanes_card"), "horde": ("horde_deck", "horde_monster")}


class UnknownDeck(RealmError):
    """A word that is neither a deck nor a file."""


def home_expanded(typed: str) -> Path:
    """No shell has read a path that is typed at the prompt."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for an unknown ~user


def gear_deck(content: Content, typed: str) -> "DeckChoice":
    from realm.adventure.options import DeckChoice

    if typed in content.deck:
        return DeckChoice(ready=typed)
    if typed in (OWN, DRAFT):
        return DeckChoice(draft=typed == DRAFT)
    cards = _read(content, typed, "item", [OWN, DRAFT, *content.deck])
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


def duel_deck(game: str, content: Content, typed: str) -> tuple[str, ...]:
    deck_kind, card_kind = DUELS[game]
    ready = getattr(content, deck_kind)
    copies = ready[typed].cards if typed in ready else _read(content, typed, card_kind, ready)
    cards = tuple(spread(copies))
    faults = import_module(f"realm.tavern.{game}.decks").deck_faults(content, cards)
    _refuse(typed, [worded(game, content, fault) for fault in faults])
    return cards


def _read(content: Content, typed: str, kind: str, ready: Collection[str]) -> dict[str, int]:
    from realm.storage.packs import load_deck_file

    if not any(mark in typed for mark in "./\\") and not os.path.lexists(typed):
        raise UnknownDeck(unknown("deck", typed, ready))
    return load_deck_file(home_expanded(typed), content, kind)


def _refuse(deck: str, faults: Sequence[str]) -> None:
    if faults:
        raise RealmError("\n".join(f"{deck}: {fault}" for fault in faults))
