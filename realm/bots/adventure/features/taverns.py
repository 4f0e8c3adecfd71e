"""Bots take a match as an even chance, and sit down only for what the story needs."""

from collections.abc import Iterator

from realm.adventure.people.directory import whereabouts
from realm.adventure.taverns import invitations, opponents, stakes
from realm.adventure.taverns.invitations import Invitation
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.answers import ANSWERS, FREE_MOVES
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.story.steps import OPENING, Change
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect, Effects

# What a game must promise, for a bot to go out of its way for it.
_WORTH_A_TURN = 4 * TURN


def _shallow(evaluator: Evaluator, effects: Effects) -> float:
    """Without what leads on, and may lead back."""
    return evaluator.effects(tuple(e for e in effects if e.verb not in ("play", "roll", "scene")))


def _in_story(evaluator: Evaluator, terms: Invitation) -> float:
    """What the result may do for the conditions that the plot waits on."""
    game, key = evaluator.game, terms.opponent
    first = bool(key) and not opponents.score(game, key).wins
    changes = [Change(("won", terms.match)), Change(("beaten", key)), Change(("won_last", key))]
    changes += [Change(("wins", key), 1, adds=True)]
    if first and game.content.opponent[key].champion:
        changes += [Change(("champions", ""), 1, adds=True)]
    either = stakes.effects(game, terms, "won") + stakes.effects(game, terms, "lost")
    changes += [Change((OPENING, effect.ref)) for effect in either if effect.verb == "scene"]
    return sum(map(evaluator.plot.worth, changes))


def _played(evaluator: Evaluator, terms: Invitation) -> float:
    won, lost = (stakes.effects(evaluator.game, terms, each) for each in ("won", "lost"))
    return (_shallow(evaluator, won) + _in_story(evaluator, terms) + _shallow(evaluator, lost)) / 2


def _declined(evaluator: Evaluator, terms: Invitation) -> float:
    if terms.sought or not terms.match:
        return 0.0
    return _shallow(evaluator, evaluator.content.match[terms.match].declined)


def _play(evaluator: Evaluator, effect: Effect) -> float:
    return _played(evaluator, invitations.to_match(evaluator.game, evaluator.hero, effect.ref)) - 1


def _sit(evaluator: Evaluator, _move: Move) -> float:
    """Having come so far, it plays rather than goes round again."""
    terms = evaluator.game.question(Invitation)
    if terms.sought or any(task.kind == "verdict" for task in evaluator.state.agenda):
        return float("inf")
    return _played(evaluator, terms) + (TURN if terms.match else -TURN)


def _challenge(evaluator: Evaluator, move: Move) -> float:
    terms = invitations.sought_by(evaluator.game, move)
    return max(0.0, _played(evaluator, terms) - _WORTH_A_TURN)


def _aims(evaluator: Evaluator) -> Iterator[Aim]:
    """Going to those whom the story needs beaten."""
    game, content = evaluator.game, evaluator.content
    for step, errand in evaluator.plot.errands.items():
        if step.how != "challenge" or not (place := whereabouts(game, step.about)):
            continue
        match = step.card if step.kind == "match" else None
        who = content.match[match].opponent if match else step.card
        move = Move.of("challenge", who, for_=match)
        if stakes.closed(game, invitations.sought_by(game, move)):
            continue
        if _challenge(evaluator, move):
            here = place == evaluator.hero.place
            yield Aim(place, errand.worth, Move("rest")) if here else Aim(place, errand.worth)


AIMS.append(_aims)
WORTHS.update(
    play=_play,
    tell=lambda _evaluator, _effect: 0.1,
    lanes_card=lambda _evaluator, _effect: 0.2,
    horde_card=lambda _evaluator, _effect: 0.2,
    lanes_cards=lambda _evaluator, effect: 0.1 * effect.amount,
    horde_cards=lambda _evaluator, effect: 0.1 * effect.amount,
)
ANSWERS.update(
    sit=_sit,
    autoplay=lambda _evaluator, _move: float("-inf"),
    decline=lambda evaluator, _move: _declined(evaluator, evaluator.game.question(Invitation)),
)
FREE_MOVES["challenge"] = _challenge
