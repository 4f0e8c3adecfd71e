"""Whether a list of effects can be paid for in full, and delivered in full.

The effects are tried in order on a copy of the game, so each meets what the earlier ones left.
"""

from realm.adventure.base import BaseAdventure, Spent
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.sheet import active_rules, sized
from realm.adventure.rules import chains
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import NOTHING, WORLD_EFFECTS, Bill, steps
from realm.adventure.rules.running import run_out
from realm.core.errors import Refused
from realm.model.rules import Effects

# Every offer is tried before every move, so a trial gives up early on a long chain of rules.
_TRIAL_STEPS = 5000


def unaffordable(
    game: BaseAdventure, context: Context, effects: Effects, spent: Spent, gamble: bool
) -> Refused | None:
    try:
        return _refusal(Bill(game, context, effects), spent, gamble, tame=False)
    except chains.Overrun:
        return _refusal(Bill(game, context, effects), spent, gamble, tame=True)


def _refusal(bill: Bill, spent: Spent, gamble: bool, tame: bool) -> Refused | None:
    lacking = needless = None
    paid, gains, total, copied = spent in ("item", "charge"), gamble, 0, False
    for at, written in enumerate(bill.effects, 1):
        effect = sized(bill.game, bill.hero, written) if written.scale else written
        rule = WORLD_EFFECTS[effect.verb]
        if (total := total + steps(effect)) > chains.MOST_STEPS:
            return Refused("too_much")
        if rule.bars and (refused := rule.bars(bill, effect)):
            return refused
        if rule.is_cost(bill, effect):
            paid = True
        elif rule.needless and (idle := rule.needless(bill, effect)):
            needless = needless or idle
        else:
            gains = gains or not rule.hostile
            lacking = lacking or (rule.lacking and rule.lacking(bill, effect))
        bill.past.append(effect)
        if at == len(bill.effects) or not rule.tried:
            continue
        if not (lacking or _may_spoil(bill.effects[at:], gains)):
            continue
        # Most offers are a price and one thing, and need no copy unless a bonus may turn on gold.
        if rule.owes and not copied and not active_rules(bill.game, bill.hero).varying:
            bill.owed += effect.amount
        else:
            if not copied:
                copied = True
                _move_to_copy(bill, tame)
            depth = len(bill.game.state.agenda)
            bill.game.enact(bill.context, (effect,))
            run_out(bill.game, depth)
            fit_wounds(bill.game, bill.hero)
    if lacking and (paid or spent):
        return lacking
    # A turn may be idled away on a top-up, as it may on a rest.
    return needless if paid and not gains else None


def _may_spoil(rest: Effects, gains: bool) -> bool:
    """Whether the verdict could turn on the game as these effects will find it."""
    for effect in rest:
        rule = WORLD_EFFECTS[effect.verb]
        if effect.scale or rule.bars or rule.lacking:
            return True
        if not gains and rule.needless not in (None, NOTHING):
            return True
    return False


def _move_to_copy(bill: Bill, tame: bool) -> None:
    budget = chains.Budget(refused=None, last=True) if tame else chains.Budget(_TRIAL_STEPS)
    bill.game, bill.hero = bill.game.clone(), bill.hero.clone()
    bill.game.state.heroes[bill.game.number(bill.hero)] = bill.hero
    bill.game.state.tally["gold"] -= bill.owed
    bill.owed = 0
    bill.game.budget, bill.context = budget, bill.context._replace(hero=bill.hero)
