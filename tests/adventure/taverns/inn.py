"""A Town with card players in it."""

from functools import cache

from realm.adventure.rules.context import Context
from realm.adventure.turn.agenda import advance
from realm.bots import choose
from realm.core.rng import Rng
from realm.storage.phrases import parse_effect
from tests.adventure.vale import CARDS, LAND, Story
from tests.helpers import content_from

INN = """
[settlement.town]
name = "Town"

[person.ada]
name = "Ada Quill"
home = "town"

[opponent.ada]
name = "Ada"
person = "ada"
games = ["atlantis", "lanes", "horde", "gambit"]
champion = "town"
leanings = ["timid"]
tell = "She flinches."
stake = 4
purse = 6
savings = 3
refill = 2
first_won = ["regard ada -1"]
first_lost = ["regard ada 2"]

[opponent.ada.talk]
start = ["Sit."]
after_winning = ["Again?"]
after_losing = ["Revenge."]
broke = ["For love."]
ahead = ["Hum."]
behind = ["Oh."]
big_play = ["There."]
stung = ["Ow."]
gloats = ["Mine."]
sulks = ["Yours."]

[match.bow]
name = "The Bow"
opponent = "ada"
offered = true
won = ["item star-bow", "mark archer"]
lost = ["give vest"]
declined = ["fame 1"]
success = "She unstrings it."

[opponent.ogre]
name = "The ogre"
games = ["atlantis"]

[match.toll]
name = "The Toll"
opponent = "ogre"
repeat = true
stake = 2
prize = "safe passage"

[approach.cards]
name = "Deal"
monsters = ["ogre"]
do = ["play toll"]
then = ["fame 2"]
else = ["notoriety 1"]
success = "It nods."
failure = "It rises."

[approach.beg]
name = "Beg"
success = "It sighs."
monsters = ["ogre"]
"""


@cache
def inn(extra=""):
    return content_from(LAND + CARDS + INN + extra, ("tavern",))


def at_inn(extra="", seed=0, heroes=("dancer",)):
    return Story.start(inn(extra), seed, Story.options_class(heroes=heroes))[0]


def enact(game, *effects):

    game.events = []
    game.enact(Context(game.hero), tuple(parse_effect(each) for each in effects))
    advance(game)
    return game.changed()


def play_out(game, bots=("greedy", "greedy")):
    rng, events = Rng(0), []
    while game.inner():
        events += game.apply(choose(game, bots[game.seat()], rng))
    return events


def win(game):
    """The events of a game of Atlantis that the hero wins: the first that they can."""
    for seed in range(40):
        trial, rng, moves = game.clone(), Rng(seed), []
        while trial.inner():
            moves.append(choose(trial, ("greedy", "random")[trial.seat()], rng))
            events = trial.apply(moves[-1])
        if any(event.type == "wager_end" and event.outcome == "won" for event in events):
            return [event for move in moves for event in game.apply(move)]
    raise AssertionError("greedy never beat random")


def lose(game):
    while game.seat():
        game.apply(choose(game, "greedy", Rng(0)))
    return game.do("concede")
