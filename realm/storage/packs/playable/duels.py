"""The faults of Lanes and Horde cards, as faults of a pack."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from realm.core.games import DUELS, TAVERN_GAMES
from realm.model.content import Content
from realm.storage.faults import LOST, Fault, judged
from realm.storage.packs.playable import horde, lanes
from realm.tavern.variants import under


def faults(content: Content) -> Iterator[Fault]:
    known: dict[str, Any] = {
        duel.decks: dict(judged(_known(content.table(duel.decks), content.table(duel.cards))))
        for duel in DUELS.values()
    }
    judgeable = evolve(content, **known)
    for game in (lanes, horde):
        for severity, path, message in judged(game.faults(judgeable)):
            yield Fault(path, message, severity=severity)
    yield from judged(_house(judgeable))


def _house(content: Content) -> Iterator[Fault]:
    """What is wrong under house rules alone. A deck that they bar still serves the written game."""
    if any(getattr(content.settings, game) is LOST for game in TAVERN_GAMES):
        return
    housed = under(content, "house")
    for game in (lanes, horde):
        plain = {path for _, path, _ in judged(game.faults(content))}
        for severity, path, message in judged(game.faults(housed)):
            if path in plain:
                continue
            if path[0] == "settings":
                written = f"{path[1]}_house"
                yield Fault(("settings", written, *path[2:]), message, severity=severity)
            else:
                cause = f"house rules bar this deck, so taverns will not lend it. {message}"
                yield Fault(path, cause.removesuffix("."), severity="warning")


def _known(decks: dict[str, Any], cards: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A deck that names a card which does not exist has been reported for that."""
    return ((key, deck) for key, deck in decks.items() if all(map(cards.__contains__, deck.cards)))
