"""Stacked games of Goblin Gambit."""

from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import SPELLS, WORLD
from realm.tavern.gambit.state import GambitOptions, GambitState
from tests.helpers import content_from


def dealt(seed=0, limit=None, settings=""):
    return Gambit.start(content_from(settings), seed, GambitOptions(limit))[0]


def stacked(spells, cards, *, limit=30, penalty=0, casts=12):
    """The hand and then the spell deck; the grid by rows and then the world deck.

    Whatever is not named lies beneath, or was discarded if only `casts` spells are left.
    """
    spells, cards = _completed(spells, SPELLS), _completed(cards, WORLD)
    spent = spells[casts:] + cards[6 + 3 * casts :]
    spells, cards = spells[:casts], cards[: 6 + 3 * casts]
    state = GambitState(limit, cards[:9], spells[:2], spells[:1:-1], cards[:8:-1], spent, penalty)
    game = Gambit(content_from(""), state)
    game.verify()
    return game


def _completed(named, deck):
    rest = list(deck)
    for card in named.split():
        rest.remove(card)
    return named.split() + rest
