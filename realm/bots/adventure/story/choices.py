"""Rating a choice, by following it a few scenes on in an imagined game."""

from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from realm.adventure.game import Adventure
from realm.adventure.rules.choices import offered
from realm.adventure.scenes.opening import Choosing, scene_asked
from realm.bots.adventure.evaluator import ENDING, Evaluator
from realm.bots.adventure.story.curiosity import NEW
from realm.bots.adventure.story.ends import winnable
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.encounters import Choice

# The choices that are tried in all to rate one, and how much less each later scene counts.
_TRIES, _LATER = 12, 0.8


class _Option(NamedTuple):
    """`worth` is that of the choice itself, whatever follows it."""

    worth: float
    move: Move
    choice: Choice

    def has(self, *verbs: str) -> bool:
        choice = self.choice
        return any(effect.verb in verbs for effect in choice.do + choice.then + choice.else_)


def best_choice(evaluator: Evaluator, moves: list[Move]) -> tuple[float, Move]:
    """The best of these answers to a scene or a traveller, with its worth."""
    return _best(evaluator, evaluator.game, moves, _TRIES * evaluator.strategy.plans)


def _best(
    evaluator: Evaluator, game: Adventure, moves: list[Move], tries: int
) -> tuple[float, Move]:
    """Of the choices that lead to no scene, only the best that does no harm need be played out."""
    rated, harmless = [], False
    for option in sorted((_option(evaluator, game, m) for m in moves), key=lambda o: -o.worth):
        leads_on = option.has("scene", "roll", "ending")
        if harmless and not leads_on:
            continue
        outcomes = _outcomes(game, option.move, option.choice) if tries else ()
        later = fsum(
            share * _sequel(evaluator, game, after, tries, option.has("ending"))
            for share, after in outcomes
        )
        harmless |= later >= 0 and not leads_on
        rated.append((option.worth + later, option.move))
    return max(rated, key=itemgetter(0))


def _option(evaluator: Evaluator, game: Adventure, move: Move) -> _Option:
    state = game.state
    in_scene = isinstance(game.task, Choosing)
    card = scene_asked(game) if in_scene else game.content.traveller[game.task.cards[0]]
    choice, key = offered(game, game.hero, card.choices[move.arg]), f"{card.id}.{move.arg}"
    today = takewhile(lambda each: each.turn == state.turn, state.story.decisions[:-51:-1])
    repeats = sum((each.card, each.choice) == (card.id, move.arg) for each in today)
    # Going round in a circle soon costs more than any way out.
    worth = evaluator.choice(choice) - 20.0 * ((1 << 2 * repeats) - 1)
    if key not in state.story.chosen:
        # What no game has tried is worth losing this one for.
        sought = evaluator.strategy.curiosity.get(("chose", key), 0)
        worth += 2.5 * ENDING if sought == NEW else sought
        worth += evaluator.plot.stakes.get(key, 0)
    return _Option(worth, move, choice)


def _outcomes(game: Adventure, move: Move, choice: Choice) -> Iterator[tuple[float, Adventure]]:
    """With luck and without, each with its chance."""
    for lucky, chance in ((True, choice.chance), (False, 100 - choice.chance)):
        if chance:
            after = game.clone()
            after.state.streams["story"] = Rng(_seed_for(choice.chance, lucky))
            after.play_listed(move)
            yield chance / 100, after


@cache
def _seed_for(chance: int, lucky: bool) -> int:
    return next(seed for seed in count() if Rng(seed).chance(chance) == lucky)


def _sequel(
    evaluator: Evaluator, game: Adventure, after: Adventure, tries: int, weighed: bool
) -> float:
    if ending := after.state.story.ending:
        # An ending among the choice's own effects has been weighed with them.
        return 0.0 if weighed else evaluator.ending(ending)
    if outcome := after.outcome(0):
        return ENDING if outcome == "won" else -ENDING
    if isinstance(after.task, Choosing) and after.state.turn == game.state.turn:
        moves = after.legal()
        if tries > len(moves) or tries == _TRIES:
            left = max(1, (tries - 1) // len(moves))
            return _LATER * _best(evaluator, after, moves, left)[0]
    fights = evaluator.strategy.fights
    # What follows a fight is not known until it is over.
    closed = not (after.state.battle or winnable(after, fights)) and winnable(game, fights)
    return -ENDING * closed


def closes_the_way(evaluator: Evaluator, place: str, move: Move) -> bool:
    """Whether a move that was made there for gain would lose the story."""
    game, fights = evaluator.game, evaluator.strategy.fights
    after = game.clone()
    after.hero.place = place
    if move not in after.legal():
        return False
    after.apply(move)
    if after.state.ending:
        ending = after.state.story.ending
        return ending is not None and evaluator.ending(ending) < 0
    return not (after.state.battle or winnable(after, fights)) and winnable(game, fights)
