"""The one registry of games. Each is imported only when it is played.

A game's bots are `BOTS` in `realm.bots.NAME`, and its words are `PRESENTER` in
`realm.present.NAME.presenter`.
"""

from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from realm.core.game import AnyGame


class GameRecord(NamedTuple):
    title: str
    rules: str
    tavern: bool = True
    # For a duel, to which each seat brings a deck: the kinds of its cards and its ready decks.
    cards: str = ""
    decks: str = ""


RECORDS = {
    "adventure": GameRecord("Realm", "realm.adventure.game:Adventure", tavern=False),
    "fight": GameRecord("A fight", "realm.adventure.fights.skirmish:Skirmish", tavern=False),
    "gambit": GameRecord("Goblin Gambit", "realm.tavern.gambit.game:Gambit"),
    "lanes": GameRecord(
        "Lanes", "realm.tavern.lanes.game:Lanes", cards="lanes_card", decks="lanes_deck"
    ),
    "atlantis": GameRecord("Save Atlantis", "realm.tavern.atlantis.game:Atlantis"),
    "horde": GameRecord(
        "Monster Horde", "realm.tavern.horde.game:Horde", cards="horde_monster", decks="horde_deck"
    ),
}

GAMES = tuple(RECORDS)
TAVERN_GAMES = tuple(name for name, record in RECORDS.items() if record.tavern)
DUELS = {name: record for name, record in RECORDS.items() if record.cards}


@cache
def game_class(name: str) -> type[AnyGame]:
    found: type[AnyGame] = resolve_name(RECORDS[name].rules)
    return found
