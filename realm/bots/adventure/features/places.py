"""What bots make of named places, things to look at, and weather."""

from realm.adventure.places.effects import mapped
from realm.bots.adventure.answers import FREE_MOVES
from realm.bots.adventure.worth import WORTHS

WORTHS |= {
    "reveal": lambda evaluator, effect: 0.0 if mapped(evaluator.game, effect.ref) else 4.0,
    "carry": lambda _evaluator, _effect: 0.0,
    "weather": lambda _evaluator, _effect: 0.0,
}
# A bot is as curious as a player, and knows no more of what a look will bring.
FREE_MOVES["examine"] = lambda _evaluator, _move: 0.5
