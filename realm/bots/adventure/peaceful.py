"""The bot that never attacks: it tries approaches, and runs when they fail."""

from collections.abc import Iterator

from realm.adventure.approaches.offers import closed, offers_to
from realm.adventure.approaches.routs import rout_of
from realm.adventure.game import Adventure
from realm.adventure.state import Battle, Den
from realm.bots.adventure.aims import Aim
from realm.bots.adventure.answers import answer
from realm.bots.adventure.evaluator import Evaluator, Strategy
from realm.bots.adventure.fighting import way_out
from realm.bots.adventure.free_moves import free_move
from realm.bots.adventure.meetings import RETREAT, best_approach, gain
from realm.bots.adventure.practice import PracticeResult
from realm.bots.adventure.routes import Planner
from realm.bots.adventure.worth import WORTHS
from realm.bots.seat import Seat
from realm.combat.tactics import quick_move
from realm.core.moves import Move
from realm.core.rng import Rng

_STRATEGY = Strategy(fights=False)
_AMBUSH, _AVOID = Move("ambush"), Move("avoid")
# A den is not worth the walk at longer odds.
_LEAST_ODDS = 25


def peaceful_move(seat: Seat[Adventure], rng: Rng) -> Move:
    game = seat.imagine(rng)
    evaluator = Evaluator(game, seat.legal, _STRATEGY, WORTHS)
    if game.state.battle:
        return _meeting(evaluator, game.state.battle)
    if _AVOID in seat.legal:
        # To come out of hiding is not yet to strike.
        return _AMBUSH if _prospect(evaluator, game.task.cards) > 0 else _AVOID
    if game.task.kind != "move":
        return answer(evaluator)
    return free_move(evaluator) or _PeacefulPlanner(evaluator).best_move()


def _meeting(evaluator: Evaluator, battle: Battle) -> Move:
    legal = evaluator.legal
    if battle.fight.fleeing:
        return quick_move(battle.fight)
    move = best_approach(evaluator, battle, None) or way_out(evaluator.game, legal, _STRATEGY)
    return move or min(legal, key=lambda move: (move.verb != "take", move.verb == "attack"))


def _prospect(evaluator: Evaluator, foes: tuple[str, ...], den: Den | None = None) -> float:
    """The worth of meeting these foes with the best approach, and of running if it fails."""
    game, hero, best = evaluator.game, evaluator.hero, -RETREAT
    for offer in offers_to(game, [hero], foes, hero.place, den).values():
        if offer.card.outcome == "capture" or offer.chance < _LEAST_ODDS:
            continue
        success = gain(evaluator, offer, den) - RETREAT / 2 * bool(offer.rest)
        failure = evaluator.effects(offer.card.else_) - RETREAT
        worth = (offer.chance * success + (100 - offer.chance) * failure) / 100
        worth += evaluator.effects(offer.costs)
        if worth > best and not closed(game, offer):
            best = worth
    return best


class _PeacefulPlanner(Planner):
    def __init__(self, evaluator: Evaluator) -> None:
        super().__init__(evaluator)
        self._prospects: dict[tuple[str, ...], float] = {}

    def _fight(self, foes: tuple[str, ...], practice: PracticeResult, hp: int) -> float:
        if not foes or (practice.won and not practice.toll and rout_of(self.game, self.hero, foes)):
            return self.evaluator.spoils(foes)
        if foes not in self._prospects:
            self._prospects[foes] = _prospect(self.evaluator, foes)
        # A parting blow may be the last.
        worth = self._prospects[foes] - RETREAT * (2 * hp < self.evaluator.hp)
        return 2 * worth if worth <= -RETREAT else worth

    def _raid(self, place: str, den: Den, distance: int) -> Iterator[Aim]:
        if (worth := _prospect(self.evaluator, den.foes, den)) > 0:
            yield Aim(place, worth, Move.of("raid", den.card), self.evaluator.hp * 0.6)
