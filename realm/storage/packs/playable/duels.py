"""The faults of Lanes and Horde cards, as faults of a pack."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from realm.model.content import Content
from realm.storage.faults import Fault, judged
from realm.storage.packs.playable import horde, lanes


def faults(content: Content) -> Iterator[Fault]:
    known: dict[str, Any] = {
        decks: dict(judged(_known(content.table(decks), content.table(cards))))
        for decks, cards in (("lanes_deck", "lanes_card"), ("horde_deck", "horde_monster"))
    }
    judgeable = evolve(content, **known)
    for duel in (lanes, horde):
        for severity, path, message in judged(duel.faults(judgeable)):
            yield Fault(path, message, severity=severity)


def _known(decks: dict[str, Any], cards: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A deck that names a card which does not exist has been reported for that."""
    return ((key, deck) for key, deck in decks.items() if all(map(cards.__contains__, deck.cards)))
