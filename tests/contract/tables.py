"""The set-ups that the contract is checked on, and seeded random play through them."""

import json
import zlib
from functools import cache

from realm.bots import choose
from realm.core.games import GAMES, game_class
from realm.core.rng import Rng
from realm.storage.codec import to_json
from realm.storage.packs import load_packs
from realm.storage.strict import strict_converter

MOVE_LIMIT = 20_000
TABLES = [*GAMES, "adventure party", "adventure wagers", "atlantis four", "horde sudden"]


@cache
def content():
    return load_packs(["base", "tavern"])


def options_for(table):
    heroes, allies = list(content().hero), list(content().ally)
    foes = [foe.id for foe in content().monster.values() if foe.danger == 2]
    chosen = {
        "fight": {"heroes": heroes[:1], "allies": allies[:1], "foes": foes[:1] + foes[:2]},
        "adventure party": {"heroes": heroes[1:3], "decks": [{}, {"draft": True}]},
        "atlantis four": {"players": 4},
        "horde sudden": {"sudden_death": True},
    }.get(table, {})
    return strict_converter().structure(chosen, rules_for(table).options_class)


def rules_for(table):
    return game_class(table.split()[0])


@cache
def positions(table, seed):
    """Each position of one random game, with the move played from it; the last has none."""
    game, _ = rules_for(table).start(content(), seed, options_for(table))
    rng, found = Rng(seed), []
    while game.legal() and len(found) < MOVE_LIMIT:
        move = rng.choice(_favoured(table, game) or game.legal())
        found.append((game.clone(), move))
        game.apply(move)
    return [*found, (game, None)]


def _favoured(table, game):
    """Chance alone seldom sits down to a wager, and never sees one through."""
    if table != "adventure wagers" or game.view(0)["day"] > 2:
        return None
    return game.inner().legal() if game.inner() else [m for m in game.legal() if m.verb == "wager"]


def spaced(table, seed, count):
    """Positions from all through a game, each a copy with a move still to play."""
    playable = positions(table, seed)[:-1]
    return [(game.clone(), move) for game, move in playable[:: len(playable) // count + 1]]


def told(events):
    return [event.to_json() for event in events]


def fingerprint(table):
    """Of all that a short game says and holds, with the expert making its first move."""
    game, events = rules_for(table).start(content(), 1, options_for(table))
    rng, story = Rng(1), [told(events)]
    for number in range(150):
        if game.legal():
            events = game.apply(choose(game, "random" if number else "expert", rng))
            story += [told(events), game.legal(), game.view(0)]
    return zlib.crc32(json.dumps(story).encode() + to_json(game.state))


if __name__ == "__main__":
    print(json.dumps({table: fingerprint(table) for table in TABLES}))
