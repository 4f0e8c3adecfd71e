"""The faults of Lanes and Horde cards, as faults of a pack."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from realm.core.games import DUELS
from realm.model.content import Content
from realm.storage.faults import Fault, judged
from realm.storage.packs.playable import horde, lanes


def faults(content: Content) -> Iterator[Fault]:
    known: dict[str, Any] = {
        duel.decks: dict(judged(_known(content.table(duel.decks), content.table(duel.cards))))
        for duel in DUELS.values()
    }
    judgeable = evolve(content, **known)
    for game in (lanes, horde):
        for severity, path, message in judged(game.faults(judgeable)):
            yield Fault(path, message, severity=severity)


def _known(decks: dict[str, Any], cards: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A deck that names a card which does not exist has been reported for that."""
    return ((key, deck) for key, deck in decks.items() if all(map(cards.__contains__, deck.cards)))
