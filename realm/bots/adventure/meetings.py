"""Weighing approaches against a fight, or against running."""

from math import fsum

from realm.adventure.approaches.offers import Offer, offers, spoils_of
from realm.adventure.state import Battle, Den
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.combat.outlook import Forecast
from realm.core.moves import Move
from realm.model.rules import Effect

# What it costs to leave foes behind, and to start a fight at a disadvantage.
RETREAT, _HAMPERED = 2.5 * TURN, 2
_FINALE = 60.0
_TOO_RISKY = 0.12


def prize(evaluator: Evaluator, den: Den | None) -> float:
    if den is None:
        return 0.0
    content, stake = evaluator.content, evaluator.plot.stakes.get(den.card, 0)
    if den.kind == "site":
        return max(stake, evaluator.effects(content.site[den.card].hoard))
    if den.kind == "lieutenant":
        return max(stake, evaluator.effects((Effect("oust", ref=den.card),)))
    return evaluator.quest(den.card) if den.kind == "quest" else _FINALE


def gain(evaluator: Evaluator, offer: Offer, den: Den | None) -> float:
    """The worth of its success."""
    spoils, monsters = spoils_of(evaluator.game, offer), evaluator.content.monster
    worth = evaluator.xp * spoils.xp(evaluator.game, offer.hero)
    worth += evaluator.effects(offer.card.then)
    worth += evaluator.effects(tuple(e for foe in spoils.rewards for e in monsters[foe].reward))
    worth += fsum(1 + loot.treasure / 3 for foe in spoils.drops if (loot := monsters[foe].loot))
    worth -= TURN * (offer.card.outcome in ("slip", "steal"))
    return worth + (0 if offer.rest else prize(evaluator, den))


def best_approach(evaluator: Evaluator, battle: Battle, outlook: Forecast | None) -> Move | None:
    """The approach that beats going without one. With no `outlook`, the bot will not fight."""
    known, band = offers(evaluator.game), [foe.card for foe in battle.fight.foes]
    fights = outlook is not None and outlook.won > 0 and outlook.hero_death <= _TOO_RISKY
    otherwise, toll = -RETREAT, 0.0
    if outlook and fights:
        toll = float(outlook.hero_wounds + outlook.ally_wounds / 2) * evaluator.wound
        toll += float(sum(outlook.tricks.values()) * 2 + sum(outlook.deaths.values()) * 2 * TURN)
        otherwise = evaluator.spoils(band) + prize(evaluator, battle.den) - toll
    left = evaluator.hp - evaluator.hero.wounds

    def worth(move: Move) -> float:
        offer = known[move.arg]
        card, chance = offer.card, offer.chance / 100
        # A fight that is close, or a flight, is no time to give anything away.
        close = not (outlook and fights) or left - outlook.hero_wounds < 5
        hamper = bool(card.rules) * (_HAMPERED * evaluator.wound + toll / 3) * (1 + 2 * close)
        if card.outcome == "capture":
            bounty = chance * evaluator.effects(card.then) + evaluator.effects(offer.costs)
            return otherwise - (RETREAT if close else hamper - bounty)
        success = gain(evaluator, offer, battle.den)
        if offer.rest:
            share = len(offer.rest) / len(band)
            success += otherwise * share + prize(evaluator, battle.den) * (1 - share) * fights
        failure = otherwise + evaluator.effects(card.else_) - hamper
        return evaluator.effects(offer.costs) + chance * success + (1 - chance) * failure

    worths = {move: worth(move) for move in evaluator.legal if move.verb == "try"}
    best = max(worths, key=worths.__getitem__, default=None)
    return best if best and worths[best] > otherwise else None
