"""Stacked games of Save Atlantis."""

from realm.core.rng import Rng
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.atlantis.state import AtlantisOptions, AtlantisState, Diver
from realm.tavern.cards import PACK
from tests.helpers import content_from
from tests.tavern.duels import play


def dealt(players=2, seed=0, settings=""):
    return Atlantis.start(content_from(settings), seed, AtlantisOptions(players))


def dive(hands, *moves, power=(4, 4, 4, 4), down="", up="", deck=None, settings="", start="e5"):
    """Seat 0 has drawn and laid its card, and then these moves were made.

    Slashes divide the hands. Everyone stands on the ace of hearts, face down. `down` and `up` are
    like `e4=7D`. `deck` is the whole deck, top first; without it, the deck is all the other cards.
    """
    divers = [Diver(power[n], start, hand.split()) for n, hand in enumerate(hands.split("/"))]
    down, up = (dict(pair.split("=") for pair in laid.split()) for laid in (down, up))
    down[start] = "AH"
    named = [*hands.replace("/", " ").split(), *down.values(), *up.values(), *(deck or "").split()]
    rest = [card for card in PACK if card not in named]
    pile, spent = (rest, []) if deck is None else (deck.split()[::-1], rest)
    state = AtlantisState(divers, pile, down, up, 0, 0, 0, discards=spent)
    game = Atlantis(content_from(settings), state)
    game.verify()
    play(game, *moves)
    game.verify()
    return game


def powers(game):
    return [diver.power for diver in game.state.divers]


def hand(game, seat=0):
    return " ".join(game.view(seat)["hand"])


def random_game(players, seed, settings=""):
    """Each position, with the events that led to it. It is the same game object throughout."""
    game, events = dealt(players, seed, settings)
    rng = Rng(seed)
    yield game, events
    while game.legal():
        yield game, game.apply(rng.choice(game.legal()))
