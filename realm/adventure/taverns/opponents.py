"""What the heroes and their opponents know of each other, and whose luck comes next."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.taverns.events import TellLearned
from realm.adventure.taverns.state import Purse, Score
from realm.core.game import Outcome
from realm.core.rng import Rng

_NEVER_PLAYED, _FULL = Score(), Purse()


def score(game: BaseAdventure, opponent: str) -> Score:
    return game.state.taverns.scores.get(opponent, _NEVER_PLAYED)


def match_score(game: BaseAdventure, match: str) -> Score:
    return game.state.taverns.matches.get(match, _NEVER_PLAYED)


def after(before: Score, outcome: Outcome) -> Score:
    return Score(before.wins + (outcome == "won"), before.losses + (outcome == "lost"), outcome)


def champions_beaten(game: BaseAdventure) -> int:
    cards, scores = game.content.opponent, game.state.taverns.scores
    return sum(bool(own.wins and cards[key].champion) for key, own in scores.items())


def purse(game: BaseAdventure, opponent: str) -> int:
    """With no opponent, what all those who have no name will yet lose."""
    first = game.content.opponent[opponent].purse if opponent else game.settings.town.purse
    own = game.state.taverns.purses.get(opponent, _FULL)
    return max(0, first + own.refilled - own.taken)


def take_from(game: BaseAdventure, opponent: str, gold: int) -> None:
    purses = game.state.taverns.purses
    own = purses.get(opponent, _FULL)
    purses[opponent] = evolve(own, taken=own.taken + gold)


def refill_purses(game: BaseAdventure) -> None:
    purses = game.state.taverns.purses
    for key, own in purses.items():
        if card := game.content.opponent.get(key):
            gold = min(card.refill, card.savings - own.refilled, own.taken - own.refilled)
            purses[key] = evolve(own, refilled=own.refilled + max(0, gold))


def learn_tell(game: BaseAdventure, opponent: str) -> None:
    taverns = game.state.taverns
    if game.content.opponent[opponent].leanings and opponent not in taverns.tells:
        taverns.tells += (opponent,)
        game.say(TellLearned(opponent))


def next_luck(game: BaseAdventure, name: str) -> Rng:
    """It hangs only on how often it has been asked for, so no other choice can change it."""
    draws = game.state.taverns.draws
    draws[name] = draws.get(name, 0) + 1
    return Rng.stream(game.state.streams["cards"].state, f"{name} {draws[name]}")
