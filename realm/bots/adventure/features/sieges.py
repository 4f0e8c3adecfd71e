"""What a bot makes of the war with the nemesis, and of the ending."""

from collections.abc import Iterator

from realm.adventure.approaches.offers import closed, offers_to
from realm.adventure.campaigns import nemesis
from realm.adventure.sieges import regions, ways
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.answers import ANSWERS, FREE_MOVES
from realm.bots.adventure.evaluator import Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect

_SETTLED, _RELIEF, _REGION = 500.0, 40.0, 10.0
_FAIR_ODDS = 50


def _oust(evaluator: Evaluator, effect: Effect) -> float:
    post = evaluator.state.war.posts.get(effect.ref)
    if post is None:
        return 0.0
    reward = evaluator.content.lieutenant[effect.ref].reward
    worth = evaluator.effects(tuple(each for each in reward if each.verb != "oust"))
    return worth + (_RELIEF if post.day else _REGION)


def _liberate(evaluator: Evaluator, effect: Effect) -> float:
    return _REGION * min(effect.amount, len(regions.contested(evaluator.game)))


WORTHS.update(
    seize=lambda _evaluator, effect: -_REGION * effect.amount,
    liberate=_liberate,
    send=lambda _evaluator, _effect: -_RELIEF,
    oust=_oust,
    clue=lambda evaluator, effect: 15.0 * (effect.ref in ways.unheard(evaluator.game)),
    settle=lambda _evaluator, _effect: _SETTLED,
)


def _fronts(evaluator: Evaluator) -> Iterator[Aim]:
    """A held region is won back by meeting its patrol."""
    game = evaluator.game
    if not game.state.war.held:
        return
    worth = evaluator.effects((Effect("liberate", amount=1),))
    for region in regions.contested(game):
        for place in game.state.world.clearings_in(region):
            if not game.quiet(place) and (foes := regions.patrol(game, place)):
                practice = evaluator.sparring.practice(foes)
                fit = practice.won and 2 * practice.wounds < evaluator.hp
                if fit or not evaluator.strategy.fights:
                    yield Aim(place, worth)


def _audience(evaluator: Evaluator) -> Iterator[Aim]:
    """Go to the nemesis once a way is ready and a hearing is likely."""
    game, foe = evaluator.game, evaluator.state.nemesis
    if not (foe and foe.lair and ways.heard(game) and (den := nemesis.den(game))):
        return
    if evaluator.lingers:
        return
    offers = offers_to(game, [evaluator.hero], den.foes, foe.lair, den).values()
    if any(
        den.foes[0] in offer.foes and offer.chance >= _FAIR_ODDS and not closed(game, offer)
        for offer in offers
    ):
        worth = _SETTLED * (0.2 if evaluator.unmet else 1)
        yield Aim(foe.lair, worth, Move.of("raid", foe.card), evaluator.hp * 0.7)


AIMS.extend((_fronts, _audience))
FREE_MOVES["finish"] = lambda evaluator, _move: _SETTLED * (not evaluator.lingers)
ANSWERS["stand"] = lambda _evaluator, _move: 1.0
